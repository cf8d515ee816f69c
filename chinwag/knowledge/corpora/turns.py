"""What every form of corpus is read into."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

Dialogue = list[str]
Said = tuple[object, str]  # a speaker, and their words

SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can spell half an emoji, which nothing can store


def tidied(turns: Iterable[str]) -> Dialogue:
    """Each turn on one line, and none empty."""
    lines = (" ".join(SURROGATE.sub("", turn).split()) for turn in turns)
    return [line for line in lines if line]


def by_speaker(messages: Iterable[Said]) -> Dialogue:
    """One speaker's messages in a row are one turn. Those of an unknown speaker stay apart."""
    spoken = ((speaker or object(), text) for speaker, text in messages if text.strip())
    return [" ".join(text for _, text in run) for _, run in groupby(spoken, itemgetter(0))]
