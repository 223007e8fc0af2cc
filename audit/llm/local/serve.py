"""Serves the model on loopback, prints its address, and ends when standard input closes."""

import os
import sys

import xllamacpp

from audit.llm.local import DEADLINE_SECONDS, KEY_CACHE, MODELS, LocalModel


def main(weights: str, model: LocalModel, threads: int) -> None:
    params = xllamacpp.CommonParams()
    params.model.path = weights
    params.model_alias = {model.repository}
    params.hostnames, params.port = ["127.0.0.1"], 0
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    params.n_parallel = 1
    params.n_ctx = model.context
    if model.is_stretched:
        params.rope_scaling_type = xllamacpp.llama_rope_scaling_type.LLAMA_ROPE_SCALING_TYPE_YARN
        params.yarn_orig_ctx = model.trained_context
        params.rope_freq_scale = model.trained_context / model.context
    # On a CPU, this writes several times faster after a long prompt than the defaults do.
    params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.cache_type_k = xllamacpp.ggml_type[f"GGML_TYPE_{KEY_CACHE}"]
    params.cache_ram_mib = 3072  # keeps the prefixes of prompts that take turns
    params.timeout_read = params.timeout_write = DEADLINE_SECONDS
    params.verbosity = 1
    params.ui = False
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)  # without waiting for a reply in progress


if __name__ == "__main__":
    main(sys.argv[1], MODELS[sys.argv[2]], int(sys.argv[3]))
