"""Counts that take a sum: "2 adults and 2 kids" in one slot, "4 of us, 2 are kids" in two."""

import re
from contextlib import suppress

from chinwag.skills.task.agenda import Update, Verbatim
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.kinds import UnclearError, read_number
from chinwag.skills.task.kinds.number import COMPANION, DOERS, PEOPLE
from chinwag.skills.task.kinds.numerals import SMALL
from chinwag.skills.task.words import stem

FEW = rf"(?:\d\d?|{SMALL})"
YOUNG = r"kids?|child(?:ren)?|bab(?:y|ies)|toddlers?|infants?"
PARTY = re.compile(
    rf"\b({FEW})(?: adults?| grown ?ups?)?,?(?: and| plus| \+| &)? (an?|{FEW}) (?:{YOUNG})\b"
    rf"|\b({FEW}) (?:{YOUNG}),? (?:and|plus|\+|&) (?:[a-z]+ )?({FEW}) (?:adult|parent|grown)"
)
FAMILY = re.compile(
    rf"\bme,? (?:and )?my (?:{COMPANION}),? and (?:(?:our|my|the) )?({FEW}) (?:{YOUNG})"
)
OF_THEM = re.compile(
    rf"\b({FEW}) (?:of (?:them|us|which|whom)(?: are| is)?|are|is an?) (?:{YOUNG})"
)
THINGS = "items?|pieces?|things|in (?:all|total)|altogether"
ONE_KIND = re.compile(rf"\b(an?|{FEW}) (?:pairs? of )?([a-z]{{3,}})\b")
SEVERAL_KINDS = re.compile(
    rf"{ONE_KIND.pattern}(?:,? {ONE_KIND.pattern})*,? (?:and|plus|&|\+|n) {ONE_KIND.pattern}"
)
NONE_OR_ONE = re.compile(r"\b(?:no|without(?: any)?|(?:and|plus) (an?)) ([a-z]+)")


def with_head_counts(text: str, clues: Clues, update: Update) -> Update:
    catalogue, text = clues.catalogue, text.lower()
    counts = [slot for slot, spec in catalogue.slots.items() if spec.type == "number"]
    young, grown = (
        [slot for slot in counts if name in clues.slots[slot].names] for name in ("child", "adult")
    )
    everyone = [slot for slot in counts if catalogue.kinds[slot].is_about(f"{PEOPLE}|{DOERS}")]
    with suppress(UnclearError):
        if (party := PARTY.search(text)) and len(everyone) == 1 and not (young or grown):
            _set(update, everyone[0], sum(map(_count, filter(None, party.groups()))))
        elif (family := FAMILY.search(text)) and len(everyone) == 1 and not (young or grown):
            _set(update, everyone[0], 2 + _count(family[1]))
        elif (part := OF_THEM.search(text)) and young and grown and grown[0] in update.values:
            _set(update, young[0], read_number(part[1]))
            _set(update, grown[0], read_number(update.values[grown[0]]) - read_number(part[1]))
    for found in NONE_OR_ONE.finditer(text):
        for slot in counts:
            if stem(found[2]) in clues.slots[slot].names and slot not in update.values:
                _set(update, slot, int(bool(found[1])))
    return update


def with_total(text: str, clues: Clues, update: Update) -> Update:
    """ "2 suits and 5 shirts", in a task with one number, which counts things of any kind."""
    catalogue, text = clues.catalogue, text.lower()
    counts = [slot for slot, spec in catalogue.slots.items() if spec.type == "number"]
    if len(counts) != 1 or not catalogue.kinds[counts[0]].is_about(THINGS):
        return update
    said = list[str]()
    if lists := [slot for slot in update.more if catalogue.slots[slot].many]:
        items = (re.escape(item.lower()) for item in update.words_for(lists[0]))
        found = [re.search(rf"\b(an?|{FEW}) {item}", text) for item in items]
        said = [one[1] for one in found if one] if all(found) and not lists[1:] else []
    elif (several := SEVERAL_KINDS.search(text)) and not re.search(THINGS, several[0]):
        others = " ".join(words for slot, words in update.values.items() if slot not in counts)
        kinds = ONE_KIND.findall(several[0])
        is_counted = counts[0] in update.values
        said = [count for count, thing in kinds if is_counted and thing not in others.lower()]
    if said[1:] and {*said} - {"a", "an"}:
        _set(update, counts[0], sum(map(_count, said)))
    return update


def _count(words: str) -> int:
    return 1 if words in ("a", "an") else read_number(words)


def _set(update: Update, slot: str, number: int) -> None:
    update.values[slot] = Verbatim(number)
    update.more.pop(slot, None)
