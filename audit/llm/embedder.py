"""The one embedding model that every system gets."""

import os
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from audit.llm.hub import model_file

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model.onnx"
MAX_TOKENS = 256


class Embedder:
    def __init__(self) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the texts are short, and trials supply the parallelism
        self._network = onnxruntime.InferenceSession(
            model_file(MODEL, WEIGHTS, "90 MB"), options, ["CPUExecutionProvider"]
        )
        tokenizer = Tokenizer.from_file(str(model_file(MODEL, "tokenizer.json")))
        tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self.embed = lru_cache(maxsize=4096)(self._embed)

    def _embed(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text).ids])
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean: NDArray[np.float32] = self._network.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)
