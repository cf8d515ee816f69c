"""What an assertion is, and how a concept is spelled and keyed."""

import re
import threading
import unicodedata
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
from Stemmer import Stemmer

from chinwag.models.adapter import Array

LONGEST_CONCEPT = 5  # words
# Indexes and trained weights refer to these by position, so add only at the end.
RELATIONS = (
    "RelatedTo", "FormOf", "IsA", "PartOf", "HasA", "UsedFor", "CapableOf", "AtLocation", "Causes",
    "HasSubevent", "HasFirstSubevent", "HasLastSubevent", "HasPrerequisite", "HasProperty",
    "MotivatedByGoal", "ObstructedBy", "Desires", "CreatedBy", "Synonym", "Antonym", "DistinctFrom",
    "DerivedFrom", "SymbolOf", "DefinedAs", "MannerOf", "LocatedNear", "HasContext", "SimilarTo",
    "EtymologicallyRelatedTo", "EtymologicallyDerivedFrom", "CausesDesire", "MadeOf",
    "ReceivesAction", "InstanceOf", "Entails", "NotDesires", "NotUsedFor", "NotCapableOf",
    "NotHasProperty", "NotIsA", "NotHasA", "NotMadeOf",
)  # fmt: skip
KEY = np.dtype("<i8")
MIXER = 6364136223846793005  # odd, so that overflow loses nothing
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
ACCENT = re.compile("[\u0300-\u036f]")

_stemmer, _stemming = Stemmer("english", 0), threading.Lock()  # it is not thread-safe


class Assertion(NamedTuple):
    head: str
    relation: str
    tail: str
    weight: float
    source: str


def words_of(text: str) -> list[str]:
    """In lower case and without accents."""
    if not text.isascii():
        text = ACCENT.sub("", unicodedata.normalize("NFKD", text)).replace("\u2019", "'")
    return WORD.findall(text.lower())


def keys_of(words: list[str]) -> Array:
    """(n - 1, start, is stemmed) -> the key of that n-gram. One that runs off the end has 0."""
    hashes = np.frombuffer(b"".join(map(_hashes, words)), KEY).reshape(-1, 2)
    keys = np.zeros((LONGEST_CONCEPT, *hashes.shape), KEY)
    keys[0] = hashes
    for n in range(1, min(LONGEST_CONCEPT, len(words))):
        keys[n, :-n] = keys[n - 1, :-n] * MIXER + hashes[n:]
    return keys


@lru_cache(8192)
def _hashes(word: str) -> bytes:
    with _stemming:
        forms = word, f"~{_stemmer.stemWord(word)}"
    return b"".join([blake2b(form.encode(), digest_size=8).digest() for form in forms])
