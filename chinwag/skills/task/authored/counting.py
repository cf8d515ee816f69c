"""Counts that take a sum: "2 adults and 2 kids" in one slot, "4 of us, 2 are kids" in two."""

import re
from contextlib import suppress

from chinwag.skills.task.agenda import Update, Verbatim
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.kinds import UnclearError, read_number
from chinwag.skills.task.kinds.number import PEOPLE
from chinwag.skills.task.kinds.numerals import SMALL
from chinwag.skills.task.words import stem

FEW = rf"(?:\d\d?|{SMALL})"
YOUNG = r"kids?|child(?:ren)?|bab(?:y|ies)|toddlers?|infants?"
PARTY = re.compile(
    rf"\b({FEW})(?: adults?| grown ?ups?)?,?(?: and| plus| \+| &)? (an?|{FEW}) (?:{YOUNG})\b"
)
OF_THEM = re.compile(
    rf"\b({FEW}) (?:of (?:them|us|which|whom)(?: are| is)?|are|is an?) (?:{YOUNG})"
)
THINGS = "items?|pieces?|things|in (?:all|total)|altogether"
NONE_OR_ONE = re.compile(r"\b(?:no|without(?: any)?|(?:and|plus) (an?)) ([a-z]+)")


def with_head_counts(text: str, clues: Clues, update: Update) -> Update:
    catalogue, text = clues.catalogue, text.lower()
    counts = [slot for slot, spec in catalogue.slots.items() if spec.type == "number"]
    young, grown = (
        [slot for slot in counts if name in clues.slots[slot].names] for name in ("child", "adult")
    )
    everyone = [slot for slot in counts if catalogue.kinds[slot].is_about(PEOPLE)]
    with suppress(UnclearError):
        if (party := PARTY.search(text)) and len(everyone) == 1 and not (young or grown):
            _set(update, everyone[0], sum(map(_count, party.groups())))
        elif (part := OF_THEM.search(text)) and young and grown and grown[0] in update.values:
            _set(update, young[0], read_number(part[1]))
            _set(update, grown[0], read_number(update.values[grown[0]]) - read_number(part[1]))
    for found in NONE_OR_ONE.finditer(text):
        for slot in counts:
            if stem(found[2]) in clues.slots[slot].names and slot not in update.values:
                _set(update, slot, int(bool(found[1])))
    return update


def with_total(text: str, clues: Clues, update: Update) -> Update:
    """ "2 suits and 5 shirts", in a task with a list of things and one number to count them."""
    catalogue = clues.catalogue
    counts = [slot for slot, spec in catalogue.slots.items() if spec.type == "number"]
    lists = [slot for slot in update.more if catalogue.slots[slot].many]
    if len(counts) == len(lists) == 1 and catalogue.kinds[counts[0]].is_about(THINGS):
        items = map(re.escape, update.words_for(lists[0]))
        found = [re.search(rf"\b(an?|{FEW}) {item}", text, re.IGNORECASE) for item in items]
        said = [one[1].lower() for one in found if one]
        if len(said) == len(found) and {*said} - {"a", "an"}:
            _set(update, counts[0], sum(map(_count, said)))
    return update


def _count(words: str) -> int:
    return 1 if words in ("a", "an") else read_number(words)


def _set(update: Update, slot: str, number: int) -> None:
    update.values[slot] = Verbatim(number)
    update.more.pop(slot, None)
