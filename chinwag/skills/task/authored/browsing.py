"""What a message asks of a search: a row's detail, another order, or a row by a part-name."""

import re

from chinwag.knowledge.spelling import is_common
from chinwag.models.reader import Reading
from chinwag.skills.task.agenda import UNLISTED, Frame, Update, Verbatim
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.details import asked_details, wanted_order
from chinwag.skills.task.authored.hearing import Hearing
from chinwag.skills.task.words import content_words, stem

ABOUT_IT = re.compile(r"\b(it|its|they|their|them|this|that|one)\b", re.IGNORECASE)
IS_IT = re.compile(r"\W*(is|are) (it|that|this|they|those)\b", re.IGNORECASE)
ASKS_OF_IT = re.compile(r"\W*(what|where|who)(?!.*\byou).* (it|that|they)\b", re.IGNORECASE)
PLACE = re.compile(r"\b(first|second|third|last)\b")
AFTER_A_DETERMINER = re.compile(
    r"\b(?:the|any|an?|some|about|for|have|got|sell) (?=([^\W\d]{3,}))", re.I
)


def browsing(hearing: Hearing, clues: Clues, frame: Frame, found: Update) -> Update | None:
    """None if the message only gives wishes, or is not about the search."""
    text, catalogue, key = hearing.text, clues.catalogue, clues.catalogue.key_slot
    if order := wanted_order(text, catalogue):
        found.order = order
        return found
    is_question = hearing.chance("question", "status", "why") >= 0.4
    is_question |= bool(IS_IT.match(text))
    is_question |= hearing.cue == "chat" and bool(ASKS_OF_IT.match(text))
    is_seeking = hearing.guess is not None and hearing.guess.intent == frame.task
    if is_seeking and not frame.booking:
        add_unknown_row(text, clues, hearing.reading, found)
    is_terse = len(content_words(text)) <= 2 and not (found.has_values or frame.asking)
    has_row = frame.focus or frame.listed or key in found.values
    asks = asked_details(text, catalogue) if is_question or is_terse else []
    if is_question and IS_IT.match(text):  # "is that an audiobook?"
        asks = asks or [slot for slot in found.values if slot in catalogue.details]
    answer = {slot: words for slot, words in found.values.items() if slot == frame.asking}
    answer = {slot: words for slot, words in answer.items() if slot in catalogue.extras}
    has_wishes = any(slot not in (key, *answer) for slot in found.values)
    if not has_row or (has_wishes and not (asks and ABOUT_IT.search(text))):
        return None
    if not asks and (hearing.cue != "question" or hearing.guess or key in found.values):
        return None
    place = PLACE.search(text.lower()) if frame.listed else None
    named = {slot: words for slot, words in found.values.items() if slot == key}
    cues = [place[1].replace("last", "third")] if place else []
    return Update(frame.task, named | answer, asks or [UNLISTED], cues)


def add_unknown_row(text: str, clues: Clues, reading: Reading, found: Update) -> None:
    """With no wish at all, "got any benzene?" names a row, to be completed or else refused."""
    key, names = clues.catalogue.key_slot, clues.catalogue.row_names
    if found.has_values or not (key and names) or ABOUT_IT.search(text):
        return
    for noun in AFTER_A_DETERMINER.finditer(text):
        word = noun[1].lower()
        is_name = not is_common(word) or reading.is_value(noun.span(1)) >= 0.5
        is_new = is_name and len(word) > 3 and stem(word) not in clues.vocabulary
        is_part = stem(word) not in clues.title and names.candidates(word)
        if content_words(word) and (is_new or is_part):
            found.values[key] = Verbatim(noun[1])
            return
