"""What every form of corpus is read into."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby, takewhile
from operator import itemgetter

Dialogue = list[str]
Said = tuple[object, str]  # a speaker, and their words

# A terminal's colours, other control characters, and the half emoji that JSON can spell.
UNPRINTABLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")
NAMED = re.compile(r"([^\W\d][\w.' -]{0,23}?) ?: (.+)")


def tidied(turns: Iterable[str]) -> Dialogue:
    """Each turn on one line, and none empty."""
    lines = (" ".join(UNPRINTABLE.sub("", turn).split()) for turn in turns)
    return [unicodedata.normalize("NFC", line) for line in lines if line]


def without_names(turns: Dialogue) -> Dialogue:
    """If every turn begins as in "Ann: hello". A bot must not say the name with the reply."""
    named = list(takewhile(bool, map(NAMED.fullmatch, turns)))
    if len(named) < max(len(turns), 2):
        return turns
    return by_speaker((one[1].casefold(), one[2]) for one in named if one)


def by_speaker(messages: Iterable[Said]) -> Dialogue:
    """One speaker's messages in a row are one turn. Those of an unknown speaker stay apart."""
    spoken = ((speaker or object(), text) for speaker, text in messages if text.strip())
    return [" ".join(text for _, text in run) for _, run in groupby(spoken, itemgetter(0))]
