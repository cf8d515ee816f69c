"""Why a reply that nobody wrote for this bot may not answer this message."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from chinwag.models.reader import shipped_reader
from chinwag.records import Message
from chinwag.skills.chat.claims import invents
from chinwag.skills.chat.tact import is_tactless
from chinwag.skills.chat.tone import tone_of

ALIKE = 80  # out of 100
MAY_BE_BUSINESS, PLAINLY_A_REQUEST = 0.5, 0.95
SENTENCE_END = re.compile(r"(?<=[.!?]) ")
QUESTION = re.compile(r"\?\s*$|^(who|why|whats|what's|which|do you|have you|can you)\b", re.I)
PERSONAL = re.compile(
    r"(?i)\b(any (tips|advice)|what (should|do) i (say|do)|how do i (stop|cope|tell|get over)"
    r"|do (you|u) (ever (get|feel|wish|think)|like|play|watch|think i)"
    r"|your favou?rite|who do (you|u) support)\b"
)
OF_ONESELF = re.compile(r"(?i)\S+ .*\b(i|my|we|our)\b.* \S")
WISHES = re.compile(
    r"(?i)\?|\b(please|pls|need|want|(would|'?d) like|looking for|(can|could|will) (you|u|i|we))\b"
    r"|(^|[.,!] )(book|find|get|order|send|call|ring|cancel|change|check|pay|tell|show|give)\b"
)
VERDICT = re.compile(r"(?i)(yes|yeah|yep|no|nope|sure|of course)\W+(there|it|they|we|you can)\b")
SORRY = re.compile(r"(?i)\b(sorry|oh no|shame|upset|worried|nervous|annoying|awful|terrible)\b")
CHEER = re.compile(
    r"(?i)\b(great news|wonderful|lovely|exciting|fantastic|awesome|amazing|congrat\w+|fun"
    r"|delicious|relaxing|enjoy|that's great|what a (relief|surprise)|good luck"
    r"|glad|happy|nice|great|well done|proud|good (that|way))\b"
)
FOREIGN = re.compile(r"[^\W\x00-\u024f]")  # the guards read only English


def may_ask_about_the_business(message: Message, at_least: float = MAY_BE_BUSINESS) -> bool:
    """The "you" of "do you deliver?" is the shop, for which only its author may speak."""
    return shipped_reader().read("", message.text).cues["question"] >= at_least


def may_be_a_request(message: Message) -> bool:
    """After "What do you play?", the name of a game is none. Nor is a story, well into a chat."""
    if message.conversation.is_deep_in_chat and _is_a_story(message.text):
        return False
    alone, as_a_reply = (
        shipped_reader().read(said, message.text).cues["request"]
        for said in ("", SENTENCE_END.split(message.last_reply)[-1])
    )
    return alone >= PLAINLY_A_REQUEST or as_a_reply >= MAY_BE_BUSINESS


def _is_a_story(text: str) -> bool:
    return bool(OF_ONESELF.search(text) and not (WISHES.search(text) or QUESTION.search(text)))


def asks_as_a_friend(message: Message) -> bool:
    """Well into a chat, these are about the user or the bot, and not about the business."""
    return message.conversation.is_deep_in_chat and bool(PERSONAL.search(message.text))


def misfit_of(text: str, heard: Sequence[str], message: Message) -> str | None:
    if FOREIGN.search(text):
        return "language"
    if repeats(text, message):
        return "repeated"
    if invents(text, " ".join(heard)) or (VERDICT.match(text) and QUESTION.search(message.text)):
        return "invented"
    if is_tactless(text, heard):
        return "tactless"
    if text.count('"') % 2:
        return "unfinished"
    return "cheerful" if is_cheerful(text) and tone_of(message) == "bad" else None


def is_cheerful(text: str) -> bool:
    return bool(CHEER.search(text) and not SORRY.search(text))


def repeats(text: str, message: Message) -> bool:
    """A sentence of it has been said, by the bot, by the user or in the reply itself."""
    recent = " ".join(exchange.bot for exchange in message.conversation.recent)
    said = [*SENTENCE_END.split(recent.lower()), message.text.lower()]
    for sentence in SENTENCE_END.split(text.lower()):
        if any(fuzz.ratio(sentence, one, score_cutoff=ALIKE) for one in said):
            return True
        said.append(sentence)
    return False
