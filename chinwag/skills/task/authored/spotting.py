"""Every stretch of a message that could be a value for one of a task's slots."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from chinwag.models.reader import Reading, Span
from chinwag.skills.task.agenda import Frame
from chinwag.skills.task.authored.clues import Clues, evidence
from chinwag.skills.task.kinds.base import BARE, CERTAIN, LIKELY
from chinwag.skills.task.words import content_words, stem

QUOTED = re.compile(r"""(?<!\w)(?:"([^"]+)"|“([^”]+)”|'((?:[^']|(?<=\w)'(?=\w))+)'(?!\w))""")
DICTATED = re.compile(
    r"\b(\w+)(?::| (?:to|should|must) (?:say|read|be)| (?:to|is|says|saying))[: ]+(?=\S)", re.I
)
FITS_A_NAME = 0.0  # log odds from the reader
FITS_BEYOND_DOUBT = 3.0


@dataclass
class Spot:
    slot: str
    start: int
    end: int
    words: str
    strength: float  # from 1, for words that can only be a value of this type
    score: float = 0.0
    is_stray: bool = False  # it stands where a value would, but is none that the slot can take

    @property
    def span(self) -> Span:
        return self.start, self.end

    def overlaps(self, other: "Spot") -> bool:
        return self.start < other.end and other.start < self.end


def typed_spots(text: str, clues: Clues, frame: Frame | None, asked: str | None) -> list[Spot]:
    """Those that a pattern or a list of choices can find."""
    spots = []
    for slot in clues.slots:
        kind = clues.catalogue.kind(slot, frame)
        spots += [
            Spot(slot, found.start, found.end, found.words, kind.strength(found))
            for found in kind.find(text, slot == asked)
        ]
    return spots


def read_spots(
    text: str, clues: Clues, reading: Reading, asked: str | None, typed: list[Spot]
) -> Iterator[Spot]:
    """Names, free text, and words that stand in the place of a choice."""
    catalogue = clues.catalogue
    yield from _set_apart(text, clues, reading)
    for start, end in reading.spans():
        fits = dict(zip(clues.slots, reading.fit((start, end), clues.vectors), strict=True))
        span = Spot("", start, end, text[start:end], BARE)
        known = [spot for spot in typed if spot.overlaps(span)]
        is_typed = any(s.strength >= LIKELY and s.end - s.start >= end - start - 4 for s in known)
        for slot, fit in fits.items():
            spec, is_best = catalogue.slots[slot], fit == max(fits.values())
            tie = evidence(clues.slots[slot], text[:start], text[end:])
            if spec.type == "name" and (slot == asked or fit + tie >= FITS_A_NAME):
                yield Spot(slot, start, end, span.words, BARE if is_typed else LIKELY)
            elif spec.type == "text" and not is_typed:
                is_invited = tie >= 1.5 or clues.slots[slot].marked
                if slot == asked or (is_invited and fit + tie >= FITS_A_NAME):
                    yield Spot(slot, start, end, span.words, LIKELY)
            elif spec.type == "choice" and not known and content_words(span.words):
                lexicon = catalogue.lexicons[slot]
                is_part = slot == catalogue.key_slot and lexicon.candidates(span.words)
                if slot == asked or is_part or (is_best and fit >= FITS_BEYOND_DOUBT):
                    yield Spot(slot, start, end, span.words, LIKELY, is_stray=not is_part)


def _set_apart(text: str, clues: Clues, reading: Reading) -> Iterator[Spot]:
    """Free text in quotation marks, after its slot's name, or as the author's examples have it."""
    slots = {slot: spec.type for slot, spec in clues.catalogue.slots.items()}
    free = [slot for slot, kind in slots.items() if kind in ("text", "name")]
    for slot in free:
        for quoted in QUOTED.finditer(text):
            yield Spot(
                slot, *quoted.span(quoted.lastindex or 0), quoted[quoted.lastindex or 0], CERTAIN
            )
        for value in clues.slots[slot].marked:
            if found := re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE):
                yield Spot(slot, *found.span(), found[0], LIKELY)
        leads = DICTATED.finditer(text) if slots[slot] == "text" and not QUOTED.search(text) else ()
        for lead in leads:
            is_named = stem(lead[1].lower()) in clues.slots[slot].names
            if is_named and (":" in lead[0] or reading.is_value((lead.end(), len(text))) >= 0.5):
                yield Spot(slot, lead.end(), len(text), text[lead.end() :], 2 * CERTAIN)
                break
