"""How well each spot suits its slot, by its form, its neighbours, the question and the reader."""

import re

from rapidfuzz import fuzz

from chinwag.models.reader import Reading
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.task.agenda import Frame
from chinwag.skills.task.authored.clues import Clues, evidence
from chinwag.skills.task.authored.counting import THINGS
from chinwag.skills.task.authored.naming import is_announced
from chinwag.skills.task.authored.spotting import Spot
from chinwag.skills.task.kinds.base import LIKELY
from chinwag.skills.task.kinds.number import PEOPLE
from chinwag.skills.task.words import STOP_WORDS, stem

FORM = 4.0
ASKED = 2.5
JUST_GIVEN = 1.2
RULED_OUT = -20.0
SURER_NOUN = 0.08  # how much nearer a counted noun must be to one slot's name than to the next
ALIKE = 0.35
MISSPELT = 80  # how alike, out of 100, a word is to the one that was meant
UNIT = re.compile(
    r"[ -]?((?:year|month|week|day|night|hour|minute|min|hr|yr|way|star|mile|percent"
    r"|quid|buck|bed(?:room)?|seater|berth|storey|m|met(?:re|er)|kg|kilo)s?\b)",
    re.I,
)
NOUN = re.compile(r" ?([a-z]+(?: [a-z]+)?)", re.IGNORECASE)
QUANTITY = r"quantity|qty|count|how many(?= ?\W| would| do| shall)"
PROPOSING = re.compile(r"\b(do|say|make (it|that)|try|to) $", re.IGNORECASE)
SETTLES_ON = re.compile(
    r"([,.] (so |let'?s )?say|\bmake it(?= the)|(what|how) about) (the )?$", re.IGNORECASE
)
DESCRIBES_A_DATE = re.compile(r"(\d(st|nd|rd|th)|\bthat)( is|'?s| falls on) a $", re.IGNORECASE)
IS_A_RATE = re.compile(r" (a|an|per) (hour|day|night|week|month|year|head)\b| (tops|max)\b", re.I)
FOR_EACH = re.compile(r" (?:apiece|(?:an?|per) (\w+))\b", re.IGNORECASE)
OF_US = re.compile(r" of (us|them)\b", re.IGNORECASE)
AFTER_A_TIME = {"tomorrow", "tonight", "today", "sharp", "works", "til", "till", "until", "instead"}
MEASURES = {
    **dict.fromkeys(("year", "yr"), "age|old|year"),
    "hr": "hour",
    **dict.fromkeys(("m", "metre", "meter"), "metre|meter"),
    **dict.fromkeys(("kg", "kilo"), "kg|kilo|weigh"),
    **dict.fromkeys(("night", "day"), "night|stay|day|long"),
    **dict.fromkeys(("quid", "buck"), "price|budget|cost|spend|amount"),
}


def scored(
    spots: list[Spot],
    text: str,
    clues: Clues,
    frame: Frame | None,
    asked: str | None,
    reading: Reading | None,
    correcting: bool,
) -> list[Spot]:
    """Best first."""
    order = list(clues.slots)
    for spot in spots:
        spot.score = FORM * spot.strength + 0.1 * len(spot.words.split())
        spot.score += evidence(clues.slots[spot.slot], text[: spot.start], text[spot.end :])
        spot.score += _from_the_state(spot.slot, clues, frame, asked, correcting)
        spot.score += _from_its_noun(spot, text, clues, asked) - 0.02 * order.index(spot.slot)
        spot.score += _as_a_respelling(spot, clues, frame) + _as_a_count(spot, spots, clues)
        spot.score += 1.5 * (correcting and _is_put_forward(spot, text))
        is_a_name = clues.catalogue.slots[spot.slot].type == "name"
        spot.score += 4 * (is_a_name and is_announced(text, spot.start))
        spot.score += 4 * bool(SETTLES_ON.search(text[: spot.start]))
        spot.score -= 4 * bool(DESCRIBES_A_DATE.search(text[: spot.start]))
        if reading:
            fit = reading.fit(spot.span, clues.vectors)[order.index(spot.slot)]
            spot.score += 0.5 * max(-5, min(fit, 5)) + 3 * (reading.is_value(spot.span) - 0.7)
    if reading:
        _settle_counts(spots, text, clues)
        _doubt_other_counts(spots, text, clues, asked)
    return sorted(spots, key=lambda spot: -spot.score)


def _from_the_state(
    slot: str, clues: Clues, frame: Frame | None, asked: str | None, correcting: bool
) -> float:
    """A new value is for an empty slot, a start before its end. A correction is for a full one."""
    held = [s for s in frame.slots if s not in frame.assumed] if frame else []
    if slot == asked:
        is_retry = frame and (frame.misses or slot in frame.slots)  # "sorry, the 18th"
        return ASKED * (1.4 if correcting and is_retry else 0.2 if correcting else 1)
    if slot in held:
        return 1 + JUST_GIVEN * bool(asked and slot == held[-1]) if correcting else -1
    start = clues.catalogue.follows(slot)
    is_idle = clues.catalogue.applies(frame.slots if frame else {}, slot) is False
    return -1.0 * is_idle - 1.5 * bool(start and start not in held)


def _as_a_respelling(spot: Spot, clues: Clues, frame: Frame | None) -> float:
    """ "Marie Lopez" is for the slot that holds "Maria Lopez"."""
    held = frame.slots.get(spot.slot) if frame else None
    is_name = clues.catalogue.slots[spot.slot].type == "name" and isinstance(held, str)
    return 3.0 * (is_name and 65 <= fuzz.partial_ratio(spot.words.lower(), str(held).lower()) < 100)


def _as_a_count(spot: Spot, spots: list[Spot], clues: Clues) -> float:
    """The 2 of "2 cold brews", in a task with one number to count its choices."""
    slots = clues.catalogue.slots
    counts = [slot for slot, spec in slots.items() if spec.type == "number"]
    follow = (s for s in spots if slots[s.slot].type == "choice" and s.start == spot.end + 1)
    # A count that is never asked for, such as `machines`, goes by the name of its things.
    is_of_things = spot.slot.endswith("s") and not slots[spot.slot].ask
    is_quantity = is_of_things or clues.catalogue.kinds[spot.slot].is_about(QUANTITY)
    return 3.0 * (counts == [spot.slot] and is_quantity and any(follow))


def _is_put_forward(spot: Spot, text: str) -> bool:
    """In "can we do 1 instead", even a bare number is meant as a value."""
    is_last = re.match(r" ?($|[.,!?]|instead|then|please|pls)", text[spot.end :])
    return bool(spot.words.isdigit() and is_last and PROPOSING.search(text[: spot.start]))


def _from_its_noun(spot: Spot, text: str, clues: Clues, asked: str | None) -> float:
    """The 7 of "7 nights" is no price, and the 5 of "a 5 year old" no number of children."""
    catalogue = clues.catalogue
    kind = catalogue.slots[spot.slot].type
    if kind not in ("number", "money", "time", "duration") or spot.strength >= LIKELY:
        return 0
    each = FOR_EACH.match(text, spot.end)
    is_a_price = each and (not each[1] or stem(each[1].lower()) in clues.title)
    if kind == "money" and (is_a_price or IS_A_RATE.match(text, spot.end)):
        return 3.0
    if kind == "number" and is_a_price and any(s.type == "money" for s in catalogue.slots.values()):
        return -4.0
    if unit := UNIT.match(text, spot.end):
        name = unit[1].lower().removesuffix("s")
        # After the question may come examples in other units: "A one bed flat needs 50."
        question = catalogue.kinds[spot.slot].topic.partition("?")[0]
        is_own = kind == "number" and re.search(rf"\b(?:{MEASURES.get(name, name[:4])})", question)
        return 2.0 if is_own else RULED_OUT
    is_a_length = catalogue.kinds[spot.slot].is_about("nights|days|weeks|months|hours")
    has_heads = any(one.is_about(PEOPLE) for one in catalogue.kinds.values())
    is_for_so_many = text[: spot.start].lower().endswith("for ") and spot.slot != asked
    if is_a_length and has_heads and is_for_so_many:  # "a cabin for 5"
        return -3.0
    if OF_US.match(text, spot.end):
        return 3.0 if kind == "number" and not is_a_length else RULED_OUT
    noun = NOUN.match(text, spot.end)
    word = noun[1].lower().split()[0] if noun else ""
    is_counted = word.endswith("s") and word not in STOP_WORDS | AFTER_A_TIME
    is_counted |= stem(word) in ("people", "peopl", "child", "adult") or word == "plus"
    counts_nothing = kind != "number" or is_a_length
    return -4.0 * (counts_nothing and is_counted and stem(word) not in clues.slots[spot.slot].names)


def _doubt_other_counts(spots: list[Spot], text: str, clues: Clues, asked: str | None) -> None:
    """The 2 of "2 bags" counts no passengers."""
    catalogue, starts = clues.catalogue, {spot.start for spot in spots}
    for spot in spots:
        noun = NOUN.match(text, spot.end) if catalogue.slots[spot.slot].type == "number" else None
        word = noun[1].lower().split()[0] if noun and noun.start(1) not in starts else ""
        is_noun = word not in STOP_WORDS and (word.endswith("s") or spot.words in ("1", "one"))
        known = (
            clues.slots[spot.slot].names | clues.vocabulary | {"people", "peopl", "thing", "piec"}
        )
        is_known = catalogue.kinds[spot.slot].is_about(THINGS) or any(
            fuzz.ratio(stem(word), one) >= MISSPELT for one in known
        )
        if word and is_noun and spot.slot != asked and not is_known:
            vector = sentence_encoder().vector
            is_heads = catalogue.kinds[spot.slot].is_about(f"{PEOPLE}|seats|tickets")
            names = [catalogue.labels[spot.slot], *["people"] * is_heads]
            spot.score -= 4 * all(vector(word) @ vector(name) < ALIKE for name in names)


def _settle_counts(spots: list[Spot], text: str, clues: Clues) -> None:
    """Gives "4 little ones" to the count whose name is nearest in meaning."""
    catalogue = clues.catalogue
    counts = [spot for spot in spots if catalogue.slots[spot.slot].type == "number"]
    for span in {spot.span for spot in counts}:
        rivals, noun = [spot for spot in counts if spot.span == span], NOUN.match(text, span[1])
        words = [word for word in noun[1].lower().split() if word != "and"] if noun else []
        is_known = words and any(stem(words[0]) in clues.slots[s.slot].names for s in rivals)
        if len(rivals) < 2 or not words or words[0] in STOP_WORDS or is_known:
            continue
        vector = sentence_encoder().vector
        nearness = {
            spot.slot: float(vector(" ".join(words)) @ vector(catalogue.labels[spot.slot]))
            for spot in rivals
        }
        best, second, *_ = sorted(rivals, key=lambda spot: -nearness[spot.slot])
        best.score += 3 * (nearness[best.slot] - nearness[second.slot] >= SURER_NOUN)
