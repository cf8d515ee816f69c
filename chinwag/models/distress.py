"""Whether a message may be about suicide or self-harm: one linear layer on the sentence encoder."""

import math
from functools import cache

from chinwag.models.adapter import SHIPPED, Adapter, Array
from chinwag.models.sentences import sentence_encoder


def chance_of_distress(text: str) -> float:
    weight, bias = _head()
    return 1 / (1 + math.exp(-(weight @ sentence_encoder().layers(text).ravel() + bias).item()))


@cache
def _head() -> tuple[Array, Array]:
    adapter = Adapter.read(SHIPPED / "distress.safetensors")
    return adapter.tensor("weight"), adapter.tensor("bias")
