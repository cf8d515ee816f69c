"""The dual encoder's arithmetic, over the frozen sentence encoder's layers.

Each turn is read once, and then serves both as a reply and in the contexts that follow it. These
functions take numpy's arrays in a chat and torch's tensors in training.
"""

from collections.abc import Callable, Mapping
from typing import Any

HISTORY = 6  # turns in a context
SPREAD = 20  # brings a unit vector's values to about 1

Tensor = Any
Weights = Mapping[str, Tensor]


def turn_parts(
    weights: Weights, layers: Tensor, dropout: Callable[[Tensor], Tensor] = lambda x: x
) -> tuple[Tensor, list[Tensor]]:
    """Turns' vectors as replies (N, C), and what each adds to a context at each age."""
    layers = layers - weights["centre"]  # (N, layers, C)
    topic = layers[:, -1] @ weights["topic"] + layers[:, 0] @ weights["wording"]
    inputs = dropout(SPREAD * layers.reshape(len(layers), -1))
    hidden = dropout((inputs @ weights["hidden"] + weights["hidden_bias"]).clip(min=0))
    moves = (hidden @ weights["moves"] + weights["moves_bias"]).reshape(len(layers), 4, -1)
    reply, last, previous, earlier = (moves[:, part] for part in range(4))
    by_age = [last, previous, *(earlier / age for age in range(2, HISTORY))]
    gates = weights["gates"] * (SPREAD / 2)
    shares = [topic * gates[age] + move for age, move in enumerate(by_age)]
    return unit(topic * gates[-1] + reply), shares


def contexts_of(shares: list[Tensor], places: Tensor) -> Tensor:
    """For turns in order, the context that ends on each. `places` count from a dialogue's start."""
    total = shares[0] * 1
    for age, share in enumerate(shares[1:], 1):
        total[age:] += share[:-age] * (places[age:, None] >= age)
    return unit(total)


def assertion_vectors(
    weights: Weights, pieces: Tensor, found: Tensor, other: Tensor, kinds: Tensor
) -> Tensor:
    """An assertion is a bag of its concepts' word pieces (A, 4), and its relation as one more."""
    pieces = pieces @ weights["assertion_pieces"]
    return (
        unit(pieces[found].sum(1)) @ weights["assertion_found"]
        + unit(pieces[other].sum(1)) @ weights["assertion_other"]
        + weights["assertion_kinds"][kinds]
    )


def unit(vectors: Tensor) -> Tensor:
    return vectors / ((vectors * vectors).sum(-1)[..., None] + 1e-12) ** 0.5
