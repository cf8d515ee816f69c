"""Lets the speaker's likely motive and the listener's likely reaction count in ranking."""

from collections.abc import Sequence

import numpy as np

from chinwag.knowledge.explanations.live import Explanations
from chinwag.models.adapter import Array
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.chat.fitness import GOOD_ENOUGH, Candidate
from chinwag.skills.chat.history import CONTEXT_TURNS
from chinwag.skills.chat.tone import gloom_of, sympathy_of

MOOD, MOTIVE = 0.24, 0.24  # from benchmarks/explained_ranking.py
CLOSE, SETTLED = 0.02, 0.8  # of fitness


def support(turns: Sequence[str], replies: Sequence[str], explanations: Explanations) -> Array:
    """What to add to the ranker's score for each reply."""
    turns, encoder = turns[-CONTEXT_TURNS:], sentence_encoder()
    mood = np.tanh(gloom_of(turns, explanations) / 2) * sympathy_of(replies)
    motive = explanations.about(turns, ["motivation"]).get("motivation")
    aptness = encoder.vectors(replies) @ encoder.vector(motive) if motive else 0
    return np.asarray(MOOD * mood + MOTIVE * aptness)


def fittest_first(
    found: Sequence[Candidate], turns: Sequence[str], explanations: Explanations
) -> list[Candidate]:
    """Explanations are slow, so they only settle a close call."""
    found = sorted(found, key=lambda one: -one.fitness)
    is_close = len(found) > 1 and found[0].fitness - found[1].fitness < CLOSE
    if not (is_close and GOOD_ENOUGH <= found[0].fitness < SETTLED and explanations.is_on):
        return found
    terms = support(turns, [one.text for one in found], explanations)
    # Less their mean, since fitness was fitted without them.
    found = [
        one._replace(evidence=one.evidence | {"match": one.evidence["match"] + term})
        for one, term in zip(found, (terms - terms.mean()).tolist(), strict=True)
    ]
    return sorted(found, key=lambda one: -one.fitness)
