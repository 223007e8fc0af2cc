"""Turns the makers' own SmolLM2 weights into the 4-bit GGUF file that llama.cpp serves."""

import json
from pathlib import Path

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from numpy.typing import NDArray

Quantisation = gguf.GGMLQuantizationType


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, source, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with SafetensorsLocal(source / "model.safetensors") as tensors:
        for name, tensor in tensors.items():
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


def _describe_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, int]) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    settings = json.loads((source / "tokenizer_config.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(settings["chat_template"])
