"""Corrections that are said in terms of what the task already holds."""

import re

from rapidfuzz import fuzz, process

from chinwag.skills.task.agenda import Frame, Update, Verbatim
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.kinds import Mention
from chinwag.skills.task.kinds.duration import STANDING, read_minutes
from chinwag.skills.task.kinds.numerals import SMALL, read_quantity
from chinwag.skills.task.kinds.text import folded, spans

SWAP = re.compile(
    r"\b((other|wrong) way a?round|swap (them|those|the \w+ (a?round|over))|reversed?)\b"
)
PIECE = r"([\w'-]+(?:[.@][\w-]+)*)"  # a word, or a part of an email address
NOT_THAT = re.compile(rf"\b{PIECE},? not {PIECE}\b|\bnot {PIECE}, {PIECE}\b", re.IGNORECASE)
ECHO = re.compile(r"((?: [a-z]+)+)(,? not \S+)\1\b", re.IGNORECASE)  # "162 Pine, not 126 Pine"
DOMAIN = re.compile(r"\b[a-z][\w-]+(?:\.[a-z]{2,})+\b")
THE_OTHER = re.compile(r"\bthe other( one)?\b(?! way)")
COUNT = rf"(?:\d{{1,6}}(?:\.\d\d?)?|{SMALL})"
MORE = re.compile(
    rf"\b(?:(?:add )?(?:another|an extra) [£$€]?(?P<added>{COUNT})\b"
    r"|add (?:another|an extra) (?!night|day|hour)(?=[a-z])"
    rf"|(?P<count>{COUNT})(?: [a-z]+)? (?P<way>more|extra|higher|fewer|less|lower)\b(?! than))"
)
EARLIER, LATER = r"\b(earlier|sooner|forward)\b", r"\b(later|push\b.*\bback|longer|extra)\b"
ONE_MORE_DAY = r"\b(?:an extra|another|one more) (?:night|day)\b"
NEXT_DOOR = re.compile(r"\bthe day (after|before)(?: that| then| instead|\W*$)")
IS_RELATIVE = re.compile(r"\b(earlier|sooner|later|longer|more|less|day (after|before))\b", re.I)
ADDITION = re.compile(r"(?:oh,? )?(?:add that|also|and also|plus),? (\S+ \S+ .+)", re.IGNORECASE)
ADD_TO = re.compile(r"\badd [\"“'](.+)[\"”'] to (?:the|my) (\w+)", re.IGNORECASE)
OF_TIME = re.compile(r" (night|day|week|hour)s?\b")
RESPELT = 70  # how alike, out of 100, a word must be to the one that it corrects
DAY = 24 * 60


def edited(text: str, clues: Clues, frame: Frame, update: Update, correcting: bool) -> Update:
    """`update` as it was, or with what the message says about an old value worked out."""
    plain = folded(text)
    if SWAP.search(plain) and not update.values:
        return _swapped(clues, frame) or update
    if rewritten := _rewritten(text, clues, frame, update):
        asked = update.values.get(frame.asking or "", "")  # "07700 900123, and it's 24 not 22"
        if asked and asked not in "".join(found[0] for found in NOT_THAT.finditer(text)):
            rewritten.values.setdefault(frame.asking or "", asked)
        return rewritten
    if longer := _appended(text, clues, frame):
        return longer
    if correcting and not update.has_values and (longer := _added_to(text, clues, frame)):
        return longer
    if correcting and not update.values:
        _at_another_domain(plain, clues, frame, update)
    _the_other(plain, clues, frame, update)
    _counted_on(plain, clues, frame, update)
    _moved(plain, clues, frame, update)
    _respelt(clues, frame, update)
    return update


def with_length(text: str, clues: Clues, frame: Frame | None, update: Update) -> Update:
    """ "From Friday for a week" gives an end, in a task that has no slot for the length."""
    catalogue, known = clues.catalogue, {*update.values, *(frame.slots if frame else ())}
    for end in catalogue.slots:
        start = catalogue.follows(end)
        if start in known and end not in update.values and start:
            for length in _lengths(folded(text), catalogue.slots[end].type):
                is_taken = any(words.lower() in length.words for words in update.values.values())
                is_said = (frame and frame.asking == end) or f"for {length.words}" in folded(text)
                if is_said and not is_taken:
                    # Three nights end on the fourth day, and three days off on the third.
                    is_inclusive = catalogue.kinds[end].is_about("(last|final) (day|date)")
                    spare = DAY * (is_inclusive and "night" not in length.words)
                    update.shifts[end] = (start, float(read_minutes(length.words)) - spare)
    return update


def _lengths(text: str, kind: str) -> list[Mention]:
    """Whole days for a date, and less than one for a time."""
    found = spans(STANDING, text) if kind in ("date", "time") else []
    return [length for length in found if (read_minutes(length.words) >= DAY) == (kind == "date")]


def _swapped(clues: Clues, frame: Frame) -> Update | None:
    ends = [
        slot
        for slot, spec in clues.catalogue.slots.items()
        if clues.slots[slot].heading and spec.type in ("choice", "name", "text") and not spec.many
    ]
    names = [slot for slot, spec in clues.catalogue.slots.items() if spec.type == "name"]
    ends = ends if len(ends) == 2 else names
    if len(ends) != 2 or not all(slot in frame.slots for slot in ends):
        return None
    swapped = zip(ends, reversed(ends), strict=True)
    return Update(frame.task, {slot: Verbatim(frame.slots[other]) for slot, other in swapped})


def _rewritten(text: str, clues: Clues, frame: Frame, update: Update) -> Update | None:
    """ "18, not 8" mends a part of the text, name, phone number or date that holds it."""
    found = NOT_THAT.search(ECHO.sub(r"\2", text))
    if not found or any(_is_held(frame, slot, words) for slot, words in update.dropped.items()):
        return None
    new, old = (found[1], found[2]) if found[1] else (found[4], found[3])
    for slot, held in reversed(frame.slots.items()):
        word = re.compile(rf"(?<![\w'-]){re.escape(old)}(?![\w'-])", re.IGNORECASE)
        kind = clues.catalogue.slots[slot].type
        if kind == "date" and len(new) == 4 and new.isdigit() and str(held).startswith(f"{old}-"):
            return Update(frame.task, {slot: Verbatim(new + str(held)[4:])})
        is_digits = kind == "phone" and f"{old}{new}".isdigit() and len(old) == len(new) > 1
        if is_digits and str(held).count(old) == 1:
            return Update(frame.task, {slot: Verbatim(str(held).replace(old, new))})
        is_the_last = kind == "phone" and "last digit" in text.lower() and new.isdigit()
        if is_the_last and str(held).endswith(old):
            return Update(frame.task, {slot: Verbatim(str(held).removesuffix(old) + new)})
        is_wordy = kind in ("text", "name", "email") and isinstance(held, str)
        is_word = new.lower() not in ("no", "its", "it's", "is", "sorry", "actually")
        if is_wordy and is_word and len(word.findall(str(held))) == 1:
            mended = new.title() if str(held).istitle() and new.islower() else new
            before, after = word.split(str(held))
            if kind == "email":
                before, after = _uncovered(before, after, old, new)
            return Update(frame.task, {slot: Verbatim(before + mended + after)})
    return None


def _uncovered(before: str, after: str, old: str, new: str) -> tuple[str, str]:
    """In "gmail.com, not gmial", the new piece reaches further than the old one."""
    if "@" in new and "@" not in old:
        return "", ""
    is_domain = "@" in before and new.count(".") > old.count(".")
    return before, "" if is_domain else after


def _added_to(text: str, clues: Clues, frame: Frame) -> Update | None:
    """ "Also the vase was cracked" goes on the end of the task's only free text."""
    slots = [slot for slot, spec in clues.catalogue.slots.items() if spec.type == "text"]
    found, held = ADDITION.fullmatch(text), frame.slots.get(slots[0]) if len(slots) == 1 else None
    if not (found and isinstance(held, str) and frame.stage == "confirming"):
        return None
    return Update(frame.task, {slots[0]: Verbatim(f"{held.rstrip('.')}. {found[1]}")})


def _appended(text: str, clues: Clues, frame: Frame) -> Update | None:
    """'Add "love from Sam" to the card'."""
    found = ADD_TO.search(text)
    for slot in clues.named_in(found[2]) if found else ():
        held = frame.slots.get(slot)
        if found and clues.catalogue.slots[slot].type == "text" and isinstance(held, str):
            joint = " " if held.endswith((".", "!", "?")) else ", "
            return Update(frame.task, {slot: Verbatim(held + joint + found[1])})
    return None


def _is_held(frame: Frame, slot: str, several: list[str]) -> bool:
    held = frame.slots.get(slot)
    return not isinstance(held, str) and str(held) in several


def _at_another_domain(text: str, clues: Clues, frame: Frame, update: Update) -> None:
    """ "Oops, it's gmail.com"."""
    emails = [slot for slot in frame.slots if clues.catalogue.slots[slot].type == "email"]
    if len(emails) == 1 and (domain := DOMAIN.search(text)):
        person, _, old = str(frame.slots[emails[0]]).partition("@")
        if fuzz.ratio(old, domain[0]) >= RESPELT:
            update.values[emails[0]] = Verbatim(f"{person}@{domain[0]}")


def _the_other(text: str, clues: Clues, frame: Frame, update: Update) -> None:
    for slot in update.dropped.keys() - update.values.keys() if THE_OTHER.search(text) else ():
        rest = [v for v in clues.catalogue.slots[slot].values if v != frame.slots.get(slot)]
        if len(rest) == 1:
            update.values[slot] = Verbatim(rest[0])


def _counted_on(text: str, clues: Clues, frame: Frame, update: Update) -> None:
    """ "One more adult", "add another 50"."""
    if not (found := MORE.search(text)):
        return
    words = found["added"] or found["count"] or "one"
    counts = [s for s in frame.slots if clues.catalogue.slots[s].type in ("number", "money")]
    given = [slot for slot in counts if words in update.values.get(slot, "").lower()]
    named = [slot for slot in clues.named_in(text[found.start() :]) if slot in counts]
    # "Add another topping" may count nothing, and "one more night" counts no guests.
    is_counted = (found["added"] or found["count"]) and not OF_TIME.match(text, found.end())
    if len(slots := (named or given or counts) if is_counted else named) == 1:
        amount = float(read_quantity(words)) * (
            -1 if found["way"] in ("fewer", "less", "lower") else 1
        )
        update.values = {s: w for s, w in update.values.items() if words not in w.lower()}
        update.shifts[slots[0]], update.unplaced, update.about = (slots[0], amount), None, []
        update.cues.clear()


def _moved(text: str, clues: Clues, frame: Frame, update: Update) -> None:
    """ "Half an hour earlier" moves every time, and "an extra night" only the end."""
    catalogue = clues.catalogue
    sign = -1 if re.search(EARLIER, text) else 1 if re.search(LATER, text) else 0
    if frame.asking and (start := catalogue.follows(frame.asking)) in frame.slots and sign > 0:
        # To "When do you want it back?", "2 days later" is an answer.
        for length in _lengths(text, catalogue.slots[frame.asking].type)[:1]:
            update.shifts[frame.asking] = (str(start), float(read_minutes(length.words)))
            update.values.pop(str(start), None)
            return
    extends = bool(re.search(rf"{ONE_MORE_DAY}|\blonger\b", text))
    if next_door := NEXT_DOOR.search(text):
        dates = {slot for slot, spec in catalogue.slots.items() if spec.type == "date"}
        for slot in dates & frame.refused.keys():
            update.shifts[slot] = (slot, -DAY if next_door[1] == "before" else DAY)
            update.values.pop(slot, None)
    known = frame.slots | frame.refused
    for slot in [slot for slot in catalogue.slots if slot in known and (sign or extends)]:
        kind = catalogue.slots[slot].type
        lengths = [float(read_minutes(length.words)) for length in _lengths(text, kind)]
        lengths += [DAY] * bool(kind == "date" and re.search(ONE_MORE_DAY, text))
        if lengths and (catalogue.follows(slot) or not extends) and not catalogue.slots[slot].many:
            update.shifts[slot] = (slot, (sign or 1) * lengths[0])
            said = [length.words for length in _lengths(text, kind)]
            update.values = {
                other: words
                for other, words in update.values.items()
                if other != slot and words.lower() not in said
            }


def _respelt(clues: Clues, frame: Frame, update: Update) -> None:
    """One word that is nearly a part of the name corrects that part."""
    for slot, words in list(update.values.items()):
        parts = str(frame.slots.get(slot, "")).split()
        is_possessive = re.sub("'?s$", "", words.lower()) in map(str.lower, parts[:1])
        if is_possessive and words.lower().endswith("s") and len(update.values) > 1:
            del update.values[slot]  # "move Olivers appointment to 3pm"
        elif clues.catalogue.slots[slot].type == "name" and len(parts) > 1 and " " not in words:
            near = process.extractOne(words, parts, scorer=fuzz.ratio, processor=str.lower)
            if near and RESPELT <= near[1] < 100:
                parts[near[2]] = words.title() if words.islower() else words
                update.values[slot] = Verbatim(" ".join(parts))
