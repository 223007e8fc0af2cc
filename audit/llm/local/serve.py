"""Serves the model on loopback, prints its address, and ends when standard input closes."""

import os
import sys

import xllamacpp

from audit.llm.local import DEADLINE_SECONDS, MODEL, SETTINGS

TRAINED_CONTEXT = 8192


def main(weights: str, threads: int) -> None:
    params = xllamacpp.CommonParams()
    params.model.path = weights
    params.model_alias = {MODEL}
    params.hostnames, params.port = ["127.0.0.1"], 0
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    params.n_parallel = 1
    params.n_ctx = SETTINGS["context"]
    params.rope_scaling_type = xllamacpp.llama_rope_scaling_type.LLAMA_ROPE_SCALING_TYPE_YARN
    params.yarn_orig_ctx = TRAINED_CONTEXT
    params.rope_freq_scale = TRAINED_CONTEXT / params.n_ctx
    # On a CPU, this writes several times faster after a long prompt than the defaults do.
    params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.cache_type_k = xllamacpp.ggml_type[f"GGML_TYPE_{SETTINGS['key_cache']}"]
    params.cache_ram_mib = 3072  # keeps the prefixes of prompts that take turns
    params.timeout_read = params.timeout_write = DEADLINE_SECONDS
    params.verbosity = 1
    params.ui = False
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)  # without waiting for a reply in progress


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
