"""An adapter: what training adds to a base model, in one safetensors file."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from chinwag.errors import ModelError

SHIPPED = Path(__file__).parent / "shipped"
SUFFIXES = (".safetensors", ".bin")

Array = NDArray[Any]


@dataclass(frozen=True)
class Adapter:
    """For each linear layer `L`, `L.down` (in, rank) and `L.up` (rank, out) hold the change to
    its weights, and `L.smooth` (in) evens out its inputs for int8. Other tensors are heads.
    """

    base: str
    tensors: dict[str, Array]
    settings: dict[str, Any]

    @classmethod
    def read(cls, path: Path) -> "Adapter":
        try:
            with safe_open(path, "np") as file:
                about, names = file.metadata() or {}, file.keys()
                tensors = {name: file.get_tensor(name) for name in names}
            return cls(about["base"], tensors, json.loads(about["settings"]))
        except (OSError, SafetensorError, KeyError) as error:
            raise ModelError(f"{path} is not a chinwag adapter ({error}).") from None

    @classmethod
    def plain(cls, name: str | Path, folder: Path, **settings: Any) -> "Adapter":
        """A model as it is, from its name on the hub or its folder, relative to `folder`."""
        path = (folder / Path(name).expanduser()).resolve()
        if path.is_dir():
            files = sorted([*path.glob("*.safetensors"), *path.glob("*.bin")])
            return cls(str(path), {}, settings | {"saved": [one.stat().st_mtime for one in files]})
        if isinstance(name, Path) or name.startswith((".", "/", "~")) or path.suffix in SUFFIXES:
            raise ModelError(f"There is no model at {path}.")
        return cls(name, {}, settings)

    def write(self, path: Path) -> None:
        halved = {
            name: np.ascontiguousarray(tensor, np.float16 if tensor.dtype.kind == "f" else None)
            for name, tensor in self.tensors.items()
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        save_file(halved, partial, {"base": self.base, "settings": json.dumps(self.settings)})
        partial.chmod(0o644)
        partial.replace(path)

    def only_heads(self) -> "Adapter":
        """The rest is in the graph, once that is built."""
        kept = {n: t for n, t in self.tensors.items() if not n.endswith((".down", ".up"))}
        return Adapter(self.base, kept, self.settings)

    def tensor(self, name: str) -> Array:
        return self.tensors[name].astype(np.float32)

    def merged(self, layer: str, weight: Array) -> Array:
        """The base's (in, out) `weight` with this adapter's change, if it makes one."""
        if f"{layer}.down" not in self.tensors:
            return weight
        change: Array = self.tensor(f"{layer}.down") @ self.tensor(f"{layer}.up")
        return change + weight
