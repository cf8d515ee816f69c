"""The vectors of replies, which the audio representation learns to match."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from chinwag.errors import ModelError
from chinwag.models.adapter import Array
from chinwag.models.sentences import sentence_encoder

OURS = "chinwag"
ADDRESSES = {"use": "https://tfhub.dev/google/universal-sentence-encoder/4"}
AT_ONCE = 256


@cache
def response_encoder(name: str) -> Callable[[Sequence[str]], Array]:
    """Ours, `use` for the Universal Sentence Encoder, or a SavedModel's folder or address."""
    if name == OURS:
        return sentence_encoder().vectors
    import tensorflow_hub

    try:
        model = tensorflow_hub.load(ADDRESSES.get(name, name))
    except (OSError, ValueError) as error:
        raise ModelError(f"Cannot load the response encoder {name}: {error}") from None
    return lambda texts: np.concatenate(
        [model(list(texts[at : at + AT_ONCE])).numpy() for at in range(0, len(texts), AT_ONCE)]
    )
