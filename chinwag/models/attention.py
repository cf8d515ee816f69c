"""What a decoder remembers of the tokens that it has read."""

from typing import Any

import numpy as np

from chinwag.models.adapter import Array


class KeyValueCache:
    """Keys and values go in and out through the same buffers, so a step copies none of them."""

    def __init__(self, session: Any, room: int, texts: int = 1) -> None:
        self._session, self._binding = session, session.io_binding()
        ports = [port for port in session.get_inputs() if port.name.startswith("past_")]
        _, heads, _, width = ports[0].shape
        self._buffers = np.zeros((len(ports), texts, heads, room, width), np.float32)
        for port, buffer in zip(ports, self._buffers, strict=True):
            self._binding.bind_input(port.name, *_place(buffer))
            self._binding.bind_output(port.name.replace("past", "present"), *_place(buffer))

    def forked(self, room: int, texts: int = 1) -> "KeyValueCache":
        """For texts that all begin with this one."""
        fork = KeyValueCache(self._session, room, texts)
        fork._buffers[..., : self._buffers.shape[3], :] = self._buffers
        return fork

    def give(self, inputs: dict[str, Array]) -> None:
        """They hold for every later run."""
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)

    def run(self, embedded: Array, start: int, output: Array, **other_outputs: Array) -> Array:
        """Reads `embedded` (B, T, C) in place of whatever stood from position `start` on."""
        length = start + embedded.shape[1]
        inputs = {
            "embedded": embedded,
            "last": np.full(len(embedded), length - 1, np.int32),
            "length": np.array(length, np.int32),
        }
        self.give(inputs)
        for name, buffer in {"states": output, **other_outputs}.items():
            self._binding.bind_output(name, *_place(buffer))
        self._session.run_with_iobinding(self._binding)
        return output


def _place(buffer: Array) -> tuple[Any, ...]:
    return "cpu", 0, np.float32, buffer.shape, buffer.ctypes.data
