"""Turns the makers' own SmolLM weights into the 4-bit GGUF file that llama.cpp serves."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

from audit.errors import AuditError

Quantisation = gguf.GGMLQuantizationType

_WORD_SPLITTERS = {"llama": "smollm", "smollm3": "llama-bpe"}
_TOOL_CALLS = """{%- for call in message.tool_calls or [] -%}
{{- '<tool_call>\n{"name": "' + call.function.name + '", "arguments": ' -}}
{{- call.function.arguments | tojson + '}\n</tool_call>' -}}
{%- endfor -%}"""
_TEMPLATE_EDITS = (
    # Whether the model is told the date is the framework's doing, and is being measured.
    (r".*Today Date.*\n", ""),
    # Thinking would use up the reply's tokens.
    (r"\A", "{%- set enable_thinking = false -%}"),
    # It leaves out the model's earlier calls, from which llama.cpp also learns their form.
    (
        r'(\{\{- content.lstrip\("\\n"\)) \+ ("<\|im_end\|>\\n" -\}\})',
        rf"\1 -}}}}{_TOOL_CALLS}{{{{- \2",
    ),
)


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, config["model_type"])
    _describe_network(writer, config)
    _describe_tokenizer(writer, source, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in _tensors(source):
        weights = gguf.dequantize(tensor.mmap_bytes(), Quantisation.BF16).reshape(tensor.shape)
        gguf_name = str(names.get_name(name, try_suffixes=(".weight",)))
        if weights.ndim == 1:
            writer.add_tensor(gguf_name, weights)
            continue
        if ".q_proj." in name:
            weights = _interleave_rotary_halves(weights, config["num_attention_heads"])
        elif ".k_proj." in name:
            weights = _interleave_rotary_halves(weights, config["num_key_value_heads"])
        # The embeddings double as the output layer, which suffers most from rounding.
        kind = Quantisation.Q8_0 if "embed_tokens" in name else Quantisation.Q4_0
        writer.add_tensor(gguf_name, gguf.quantize(weights, kind), raw_dtype=kind)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _tensors(source: Path) -> Iterator[tuple[str, LocalTensor]]:
    for file in sorted(source.glob("model*.safetensors")):
        with SafetensorsLocal(file) as tensors:
            yield from tensors.items()


def _interleave_rotary_halves(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """llama.cpp rotates neighbouring rows; the original rotates each row with one a half away."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, int]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    added = {token["content"]: token for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | {text: each["id"] for text, each in added.items()}
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {
        text: gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
        for text, token in added.items()
    }
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_WORD_SPLITTERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges([each if isinstance(each, str) else " ".join(each) for each in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_chat_template(source))


def _chat_template(source: Path) -> str:
    if not (file := source / "chat_template.jinja").exists():
        return str(json.loads((source / "tokenizer_config.json").read_bytes())["chat_template"])
    template = file.read_text(encoding="utf-8")
    for pattern, replacement in _TEMPLATE_EDITS:
        template, edits = re.subn(pattern, replacement, template)
        if not edits:
            raise AuditError("SmolLM3's chat template has changed, so audit cannot prepare it.")
    return template
