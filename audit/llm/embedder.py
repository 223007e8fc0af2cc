"""The one embedding model that every system gets."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from audit.llm.hub import model_file

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model.onnx"
MAX_TOKENS = 256


class Embedder:
    def __init__(self) -> None:
        files = model_file(MODEL, WEIGHTS, "90 MB"), model_file(MODEL, "tokenizer.json")
        loader = ThreadPoolExecutor(1)
        self._loaded = loader.submit(_load, *files)  # while the frameworks start
        loader.shutdown(wait=False)
        self.embed = lru_cache(maxsize=4096)(self._embed)

    def _embed(self, text: str) -> NDArray[np.float32]:
        network, tokenizer = self._loaded.result()
        ids = np.array([tokenizer.encode(text).ids])
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean: NDArray[np.float32] = network.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@lru_cache(maxsize=1)  # A program may make many runs, and each copy takes over 100 MB.
def _load(weights: Path, vocabulary: Path) -> tuple[Any, Any]:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the texts are short, and trials supply the parallelism
    network = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(vocabulary))
    tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
    return network, tokenizer.compile()
