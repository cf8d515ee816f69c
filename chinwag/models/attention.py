"""What a decoder remembers of the tokens that it has read."""

import numpy as np

from chinwag.models.adapter import Array
from chinwag.models.runtime import Runtime


class KeyValueCache:
    """Keys and values go in and out through the same buffers, so a step copies none of them."""

    def __init__(self, model: Runtime, room: int, texts: int = 1) -> None:
        self._model, self._binding = model, model.session.io_binding()
        ports = [port for port in model.session.get_inputs() if port.name.startswith("past_")]
        _, heads, _, width = ports[0].shape
        self._buffers = np.zeros((len(ports), texts, heads, room, width), np.float32)
        for port, buffer in zip(ports, self._buffers, strict=True):
            place = ("cpu", 0, np.float32, buffer.shape, buffer.ctypes.data)
            self._binding.bind_input(port.name, *place)
            self._binding.bind_output(port.name.replace("past", "present"), *place)

    def forked(self, room: int, texts: int = 1) -> "KeyValueCache":
        """For texts that all begin with this one."""
        fork = KeyValueCache(self._model, room, texts)
        fork._buffers[..., : self._buffers.shape[3], :] = self._buffers
        return fork

    def run(self, embedded: Array, start: int, output: Array) -> Array:
        """Reads `embedded` (B, T, C) in place of whatever stood from position `start` on."""
        length = start + embedded.shape[1]
        inputs = {
            "embedded": embedded,
            "last": np.full(len(embedded), length - 1, np.int32),
            "length": np.array(length, np.int32),
        }
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)
        self._binding.bind_output("states", "cpu", 0, np.float32, output.shape, output.ctypes.data)
        self._model.session.run_with_iobinding(self._binding)
        return output
