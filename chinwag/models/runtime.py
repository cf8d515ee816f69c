"""An adapted model, ready to run on onnxruntime."""

import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from chinwag.models.adapter import Adapter, Array
from chinwag.models.cache import cached

GRAPH_VERSION = 3  # raise it when a graph or building.py would write something different
MOST_THREADS = 4  # one short sequence gains little from more


class Runtime:
    """`fingerprint` names this exact model, for keying anything that is made with it."""

    # Then each conversation's encoder gets a core, which is faster than sharing them all.
    serves_many: ClassVar[bool] = False

    def __init__(self, source: Path | Adapter) -> None:
        self.adapter = (
            source if isinstance(source, Adapter) else Adapter.read(source)
        ).only_heads()
        self._folder = prepared(source)
        self.fingerprint = self._folder.name
        self.config: dict[str, Any] = json.loads((self._folder / "config.json").read_bytes())
        self.tokenizer = Tokenizer.from_file(str(self._folder / "tokenizer.json"))
        self.tokens, self.positions = (
            self.table("tokens"),
            self.table("positions").astype(np.float32),
        )
        self.session = self.open_session("model")

    def open_session(self, graph: str) -> Any:
        options = onnxruntime.SessionOptions()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        is_alone = self.config["model_type"] != "bert" or not Runtime.serves_many
        usual = min(cores or 1, MOST_THREADS) if is_alone else 1
        options.intra_op_num_threads = int(os.environ.get("CHINWAG_THREADS") or usual)
        options.enable_mem_pattern = False  # it would keep a plan for every length of input
        # Several models take turns on the same cores, so none may spin once its run is over.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.log_severity_level = 3
        return onnxruntime.InferenceSession(
            self._folder / f"{graph}.onnx", options, providers=["CPUExecutionProvider"]
        )

    def table(self, name: str) -> Array:
        return np.asarray(np.load(self._folder / f"{name}.npy", mmap_mode="r"))

    def embed(self, ids: Sequence[Sequence[int]], start: int = 0) -> Array:
        """(B, T, C), for texts of one length."""
        return np.asarray(self.tokens[np.array(ids)] + self.positions[start : start + len(ids[0])])


def prepared(source: Path | Adapter, check: bool = True) -> Path:
    """The cached files of an adapter's file, or of a base that has no changes to merge."""
    if isinstance(source, Adapter):
        name, content = Path(source.base).name, repr(source).encode()
    else:
        name, content = source.stem, source.read_bytes()

    def build(folder: Path) -> None:
        from chinwag.models import building  # onnx and the hub are slow to import

        building.build(source if isinstance(source, Adapter) else Adapter.read(source), folder)

    digest = hashlib.sha256(content).hexdigest()[:16]
    return cached(f"{name}-{digest}-v{GRAPH_VERSION}", build, check)


def softmax(scores: Array) -> Array:
    weights: Array = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(weights / weights.sum(-1, keepdims=True))
