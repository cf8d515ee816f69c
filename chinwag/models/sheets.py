"""Several prompts about one dialogue, laid out as a single sequence for T5.

The words that they share are read once. Each prompt's own words see those and each other, from
the distances that they would have alone, so no prompt's answer depends on its neighbours.
Training and inference both lay out their input here.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from chinwag.models.adapter import Array

START, END = 0, 1  # T5's tokens
VERDICTS = ("yes", "no")  # what a judge of a choice answers
SHARED = -1  # as an owner
END_GAP = 40  # the one end token stands beyond every prompt's own words
BUCKETS, FARTHEST = 32, 128  # of T5's relative positions
UNSEEN = -1e9
SEPARATORS = re.compile(r" (?:\\n|<utt>)(?= )")
SPACED = re.compile(r" (?=[.,!?;%]|n't\b|'(?:s|m|d|re|ve|ll)\b)")
APOSTROPHE = re.compile(r" ?\u2019 ?(?=(?:s|t|m|d|re|ve|ll)\b)")


class Sheet(NamedTuple):
    tokens: Array
    places: Array
    owners: Array  # the number of each token's prompt

    @classmethod
    def of(cls, parts: Sequence[tuple[int, int, Sequence[int]]]) -> "Sheet":
        """From each part's owner, first place and tokens."""
        cells = [
            (token, place, owner)
            for owner, start, tokens in parts
            for place, token in enumerate(tokens, start)
        ]
        return cls(*np.array(cells, np.int64).reshape(-1, 3).T)

    def followed_by(self, other: "Sheet") -> "Sheet":
        return Sheet(*map(np.concatenate, zip(self, other, strict=True)))


def compact(text: str) -> str:
    """T5 spells each of the paper's separators with several tokens, and a spaced comma with two."""
    return SPACED.sub("", APOSTROPHE.sub("'", SEPARATORS.sub(" |", text)))


def tokens_of(tokenizer: Tokenizer, text: str) -> list[int]:
    return list(tokenizer.encode(text.strip(), add_special_tokens=False).ids)


def prompts_sheet(tokenizer: Tokenizer, shared: str, prompts: Sequence[str]) -> Sheet:
    """Each of `prompts` contains `shared`."""
    trunk = tokens_of(tokenizer, compact(shared))
    parts = [(SHARED, 0, trunk), (SHARED, len(trunk) + END_GAP, [END])]
    for owner, prompt in enumerate(prompts):
        before, after = (tokens_of(tokenizer, compact(part)) for part in prompt.split(shared, 1))
        parts += [(owner, -len(before), before), (owner, len(trunk), after)]
    return Sheet.of(parts)


def hidden(queries: Sheet, keys: Sheet) -> Array:
    """(Q, K): what to add to the attention, so that each token sees only what it may."""
    is_seen = (keys.owners == SHARED) | (keys.owners == queries.owners[:, None])
    return np.where(is_seen, np.float32(0), np.float32(UNSEEN))


def attention_bias(table: Array, queries: Sheet, keys: Sheet, is_causal: bool) -> Array:
    """(1, heads, Q, K), from a stack's (buckets, heads) `table`."""
    ahead = np.arange(-FARTHEST, FARTHEST + 1)
    count = BUCKETS if is_causal else BUCKETS // 2
    distance, exact = np.abs(ahead), count // 2
    far = np.log(np.maximum(distance, exact) / exact) / np.log(FARTHEST / exact) * (count - exact)
    buckets = np.minimum(np.minimum(distance, exact) + (far + 1e-6).astype(int), count - 1)
    by_distance = table[buckets + (0 if is_causal else count * (ahead > 0))].T.astype(np.float32)
    if is_causal:
        by_distance[:, ahead > 0] = UNSEEN
    offsets = (keys.places - queries.places[:, None]).clip(-FARTHEST, FARTHEST) + FARTHEST
    return np.asarray(by_distance.take(offsets, axis=1) + hidden(queries, keys))[None]
