"""Whether a message brings good news or bad."""

from collections.abc import Sequence

import numpy as np

from chinwag.knowledge.explanations.live import Explanations
from chinwag.models.adapter import Array
from chinwag.models.encoder import shipped_encoder
from chinwag.models.sentences import sentence_encoder
from chinwag.records import Message

SURE = 0.8
REACTIONS = ("The listener is sorry to hear it.", "The listener is glad to hear it.")
SORRY = ("I'm so sorry to hear that.", "Oh no, that's awful.", "That must be hard.", "How scary!")
GLAD = ("That's great, congratulations!", "That sounds like fun.", "How nice!", "I'm glad.")
MAY_BE_BAD, SURELY_BAD = 0.5, 2.5  # of `gloom_of`


def tones_of(message: Message) -> dict[str, float]:
    return shipped_encoder("router").chances(message.turns, "tone")


def tone_of(message: Message) -> str:
    """At a glance, which catches only news that is put plainly."""
    return next((tone for tone, chance in tones_of(message).items() if chance >= SURE), "neutral")


def gloom_of(turns: Sequence[str], explanations: Explanations) -> float:
    """The log-odds that a listener would be sorry and not glad. It takes the explainer."""
    sorry, glad = explanations.odds(turns, "reaction", REACTIONS) or (0, 0)
    return float(sorry - glad)


def sympathy_of(replies: Sequence[str]) -> Array:
    """Above 0 for one that is sorry, and below for one that is glad."""
    vectors = sentence_encoder().vectors
    return np.asarray(vectors(replies) @ (vectors(SORRY).mean(axis=0) - vectors(GLAD).mean(axis=0)))
