"""An adapted model, ready to run on onnxruntime."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from chinwag.models.adapter import Adapter, Array
from chinwag.models.cache import cached

GRAPH_VERSION = 2  # raise it when graphs.py or building.py would write something different
MOST_THREADS = 4  # one short sequence gains little from more


class Runtime:
    """`fingerprint` names this exact model, for keying anything that is made with it."""

    # Then each conversation's encoder gets a core, which is faster than sharing them all.
    serves_many: ClassVar[bool] = False

    def __init__(self, path: Path) -> None:
        self.adapter = Adapter.read(path)
        self.fingerprint = f"{hashlib.sha256(path.read_bytes()).hexdigest()[:16]}-v{GRAPH_VERSION}"
        self._folder = cached(f"{path.stem}-{self.fingerprint}", self._build)
        self.adapter = self.adapter.only_heads()
        self.config: dict[str, Any] = json.loads((self._folder / "config.json").read_bytes())
        self.tokenizer = Tokenizer.from_file(str(self._folder / "tokenizer.json"))
        self.tokens, self.positions = (
            self.table("tokens"),
            self.table("positions").astype(np.float32),
        )
        options = onnxruntime.SessionOptions()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        is_alone = self.config["model_type"] != "bert" or not Runtime.serves_many
        usual = min(cores or 1, MOST_THREADS) if is_alone else 1
        options.intra_op_num_threads = int(os.environ.get("CHINWAG_THREADS") or usual)
        options.enable_mem_pattern = False  # it would keep a plan for every length of input
        # Several models take turns on the same cores, so none may spin once its run is over.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.log_severity_level = 3
        self.session = onnxruntime.InferenceSession(
            self._folder / "model.onnx", options, providers=["CPUExecutionProvider"]
        )

    def table(self, name: str) -> Array:
        return np.asarray(np.load(self._folder / f"{name}.npy", mmap_mode="r"))

    def embed(self, ids: list[int], start: int = 0) -> Array:
        embedded: Array = self.tokens[ids] + self.positions[start : start + len(ids)]
        return embedded[None]  # (1, T, C)

    def _build(self, folder: Path) -> None:
        from chinwag.models.building import build  # onnx and the hub are slow to import

        build(self.adapter, folder)


def softmax(scores: Array) -> Array:
    weights: Array = np.exp(scores - scores.max())
    return np.asarray(weights / weights.sum())
