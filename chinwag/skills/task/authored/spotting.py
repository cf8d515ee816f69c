"""Every stretch of a message that could be a value for one of a task's slots."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from chinwag.config.templates import placeholders
from chinwag.models.reader import Reading, Span
from chinwag.skills.task.agenda import Frame
from chinwag.skills.task.authored.clues import Clues, evidence
from chinwag.skills.task.kinds.base import BARE, CERTAIN, LIKELY
from chinwag.skills.task.words import content_words, stem, stems

QUOTED = re.compile(r"""(?<!\w)(?:"([^"]+)"|“([^”]+)”|'((?:[^']|(?<=\w)'(?=\w))+)'(?!\w))""")
DICTATED = re.compile(
    r"\b(\w+)(?::| (?:to|should|must) (?:just |only )?(?:say|read|be)| is(?: just| actually)?"
    r"| (?:to|says|saying))[: ]+(?=\S)",
    re.I,
)
REST_OF_WORD = re.compile(r"(?<=')\w+|")  # "o'dowd"
REST_OF_NAME = re.compile(r"(?:'s\b)?(?: [A-Z][a-z]+(?:'s)?\b)*")
STREET = re.compile(
    r"\b\d+[a-z]? (?!at |on |to |from |for |in )(?:[a-z']+ ){1,2}"
    r"(?:road|rd|street|st|lane|avenue|ave|close|drive|crescent|terrace|gardens|view|grove|parade"
    r"|mews|boulevard|blvd|(?-i:Way|Place|Court|Square|Row|Hill|Walk|Green|Park))\b",
    re.I,
)
ON_A_DAY = "Mon|Tue|Wed|Thu|Fri|Sat|Sun|To(?:day|morrow)|Please|Thanks"
ADDRESS = re.compile(
    r"(?:\b(?:flat|unit|apt|apartment|suite) \w{1,4},? |(?:(?<=work, )|(?<=office, ))[^,.]+, )?"
    rf"{STREET.pattern}(?:(?:,? [a-z]+){{0,2}},? (?:[a-z]{{1,2}}\d\w? ?\d[a-z]{{2}}|\d{{5}})\b"
    rf"|(?-i:,(?: [A-Z][a-z]+)+|(?: (?!{ON_A_DAY})[A-Z][a-z]+)+(?=[.!]|$)))?",
    re.I,
)
MODEL_YEAR = re.compile(r"([a-z]+ )?(19[5-9]|20[0-3])\d", re.IGNORECASE)
GREETING = re.compile(r"\bgood (morning|afternoon|evening)\b", re.IGNORECASE)
SENTENCE_END = re.compile(r"\w{4}[.!?] ")
IN_A_LIST = re.compile(r"\s*(?:,|,? ?(?:and|&|n|plus))\s*")
FITS_A_NAME = 0.0  # log odds from the reader
FITS_BEYOND_DOUBT = 3.0
FITS_IF_READ_BACK = {"name": -2.0, "text": 1.0}
SURE_OF_VALUE = 0.85
SHORT_OF_DICTATION = 4  # words, as in "the note is not quite right"
DICTATION = 2 * CERTAIN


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

    def is_joined(self, other: "Spot", text: str, by: re.Pattern[str]) -> bool:
        first, second = sorted((self, other), key=lambda spot: spot.start)
        return first.end <= second.start and bool(
            by.fullmatch(text[first.end : second.start].lower())
        )


def typed_spots(text: str, clues: Clues, frame: Frame | None, asked: str | None) -> list[Spot]:
    """Those that a pattern or a list of choices can find."""
    spots, text = [], GREETING.sub(lambda greeting: " " * len(greeting[0]), text)
    for slot in clues.slots:
        kind = clues.catalogue.kind(slot, frame)
        spots += [
            Spot(slot, found.start, found.end, found.words, kind.strength(found))
            for found in kind.find(text, slot == asked)
        ]
    # "Stata" is no slip for "stats" if it is a row's very name.
    key = clues.catalogue.key_slot if clues.catalogue.row_names else None
    named = {spot.span for spot in spots if spot.slot == key and _is_exact(spot, clues)}
    spots = [spot for spot in spots if spot.span not in named or _is_exact(spot, clues)]
    streets = [Spot("", *found.span(), "", BARE) for found in STREET.finditer(text)]
    types = {slot: spec.type for slot, spec in clues.catalogue.slots.items()}
    return [
        spot
        for spot in spots
        if types[spot.slot] in ("choice", "pattern")
        or not any(map(spot.overlaps, streets))
        or clues.catalogue.kinds[spot.slot].is_about("(house|door) number")
    ]


def _is_exact(spot: Spot, clues: Clues) -> bool:
    """Whether it spells a choice to the letter, if its slot has any."""
    lexicon = clues.catalogue.lexicons.get(spot.slot)
    return not lexicon or (lexicon.spelt(spot.words) or "").lower() == spot.words.lower()


def read_spots(
    text: str, clues: Clues, reading: Reading, asked: str | None, typed: list[Spot]
) -> Iterator[Spot]:
    """Names, free text, and words that stand in the place of a choice."""
    yield from _set_apart(text, clues, reading)
    specs = clues.catalogue.slots
    sure = [
        s for s in typed if s.strength >= LIKELY and specs[s.slot].type not in ("choice", "bool")
    ]
    phrases = _phrases(text, reading, sure)
    all_fits = [
        dict(zip(specs, reading.fit(span.span, clues.vectors).tolist(), strict=True))
        for span in phrases
    ]
    likeliest = [max(fits, key=fits.__getitem__, default="") for fits in all_fits]
    for span, fits, best in zip(phrases, all_fits, likeliest, strict=True):
        known = [spot for spot in typed if spot.overlaps(span)]
        is_typed = any(s.strength >= LIKELY and len(s.words) >= len(span.words) - 4 for s in known)
        # In "a cosy Mexican place", the word before the choice makes no name of the two.
        qualifies = span.words[0].islower() and any(
            s.strength >= CERTAIN and s.end == span.end and specs[s.slot].type == "choice"
            for s in known
        )
        for slot, fit in fits.items():
            tie = evidence(clues.slots[slot], text[: span.start], text[span.end :])
            spot = Spot(slot, span.start, span.end, span.words, BARE if is_typed else LIKELY)
            is_plain = slot == best and likeliest.count(slot) == 1 and not known
            is_plain = is_plain and _is_worth_guessing(spot, fit, clues, reading)
            is_wanted = slot == asked or is_plain or (fit + tie >= FITS_A_NAME and not qualifies)
            is_invited = slot == asked or tie >= 1.5 or is_plain or clues.slots[slot].marked
            if specs[slot].type == "choice" and not known:
                is_likeliest = slot == best and fit >= FITS_BEYOND_DOUBT
                is_listed = specs[slot].many and any(
                    other.slot == slot and spot.is_joined(other, text, IN_A_LIST) for other in typed
                )
                is_placed = slot == asked or is_likeliest or is_listed or (tie >= 3 and fit >= 0)
                yield from _as_choice(spot, clues, is_placed, fit)
            elif is_wanted and specs[slot].type == "name" and (slot == asked or _has_a_word(spot)):
                yield spot
            elif is_wanted and specs[slot].type == "text" and is_invited and not is_typed:
                yield _from_its_label(spot, text, clues)


def _has_a_word(spot: Spot) -> bool:
    return any(not word.isdigit() for word in stems(spot.words))


def _is_worth_guessing(spot: Spot, fit: float, clues: Clues, reading: Reading) -> bool:
    """A name or free text that nothing points to. A wrong guess is seen when it is read back."""
    catalogue = clues.catalogue
    return (
        fit >= FITS_IF_READ_BACK.get(catalogue.slots[spot.slot].type, math.inf)
        and spot.slot in placeholders(catalogue.task.confirm or "")
        and reading.is_value(spot.span) >= SURE_OF_VALUE
        and not stems(spot.words) <= clues.title
        and (" " in spot.words or not spot.words.islower())
    )


def _from_its_label(spot: Spot, text: str, clues: Clues) -> Spot:
    """In "ref rent jan", the value begins right after the word that names its slot."""
    label = re.search(r"\b(\w+) (?=\w+ $)", text[: spot.start])
    if label and stem(label[1].lower()) in clues.slots[spot.slot].names:
        start = label.end() if content_words(text[label.end() : spot.start]) else spot.start
        spot.start, spot.words = start, text[start : spot.end]
    return spot


def _phrases(text: str, reading: Reading, sure: list[Spot]) -> list[Spot]:
    """The reader's spans, with capitalised names made whole and any date or number cut off."""
    found: list[Spot] = []
    for start, end in reading.spans():
        if found and start < found[-1].end:
            continue
        rest = (REST_OF_NAME if text[start].isupper() else REST_OF_WORD).match(text, end)
        end = rest.end() if rest else end
        if found and text[found[-1].end : start] == " " and _is_one_name(text, found[-1], end):
            start = found.pop().start
        if stop := SENTENCE_END.search(text, start, end):
            end = stop.end() - 2
        for spot in sure:
            if start < spot.start < end <= spot.end + 1:
                end = len(text[: spot.start].rstrip(" ,"))
            elif spot.start <= start < spot.end < end and not spot.words.isdigit():
                start = len(text) - len(text[spot.end :].lstrip(" ,"))
        if start < end:
            found.append(Spot("", start, end, text[start:end], BARE))
    return found


def _is_one_name(text: str, first: Spot, end: int) -> bool:
    """As in "heathrow t5" or "2015 honda accord", and not "kim 07700900321" or "lemon friday"."""
    rest = text[first.end : end].lower()
    if MODEL_YEAR.fullmatch(first.words):
        return bool(re.match(" [a-z]", rest))
    return first.words.isalpha() and bool(re.fullmatch(r" [a-z]\d", rest))


def _as_choice(spot: Spot, clues: Clues, is_placed: bool, fit: float) -> Iterator[Spot]:
    """Words that spell no choice may be a part of one, or one that the bot does not have."""
    catalogue = clues.catalogue
    if not content_words(spot.words) or stems(spot.words) <= clues.title:
        return
    is_telling = is_placed or not stems(spot.words) <= clues.trade  # "tire", in a tire shop
    is_part = (
        is_telling and fit >= -2 and bool(catalogue.lexicons[spot.slot].candidates(spot.words))
    )
    if is_part or is_placed:
        spot.is_stray = not is_part
        yield spot


def _set_apart(text: str, clues: Clues, reading: Reading) -> Iterator[Spot]:
    """Free text in quotation marks, after its slot's name, or as the author's examples have it."""
    quotes = [(found.span(found.lastindex or 0)) for found in QUOTED.finditer(text)]
    for slot, spec in clues.catalogue.slots.items():
        if spec.type not in ("text", "name"):
            continue
        yield from (Spot(slot, start, end, text[start:end], CERTAIN) for start, end in quotes)
        if spec.type == "text" and clues.catalogue.kinds[slot].is_about("address|street"):
            has_postcode = any(k.is_about("post ?code|zip") for k in clues.catalogue.kinds.values())
            for at in (STREET if has_postcode else ADDRESS).finditer(text):
                yield Spot(slot, *at.span(), at[0], CERTAIN)
        for value in clues.slots[slot].marked:
            if found := re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE):
                yield Spot(slot, *found.span(), found[0], LIKELY)
        for lead in DICTATED.finditer(text) if spec.type == "text" and not quotes else ():
            is_named = stem(lead[1].lower()) in clues.slots[slot].names
            is_long = len(text[lead.end() :].split()) > SHORT_OF_DICTATION
            if is_named and (
                ":" in lead[0] or is_long or reading.is_value((lead.end(), len(text))) >= 0.5
            ):
                yield Spot(slot, lead.end(), len(text), text[lead.end() :], DICTATION)
                break
