"""Tells from a stored turn whether the bot failed to understand it, and in what way."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from chinwag.agent.store.archive import StoredTurn
from chinwag.config.phrasing import built_in_phrases
from chinwag.config.schema import Bot
from chinwag.config.templates import CLOSING_QUESTION, OPTIONAL_PART, PLACEHOLDER
from chinwag.masking import MASK
from chinwag.records import Turn
from chinwag.skills.task.catalogue import Catalogue, catalogues
from chinwag.skills.task.moves import question_for

LONGEST_WORDING = 200
MOST_VALUES = 200  # of a slot, to compare a refused one with

Kind = Literal["request", "chat", "value", "answer", "detail"]
# Small talk that only says that the bot cannot help, unless the author has reworded it.
TURNED_DOWN = {"general_knowledge", "weather", "gibberish", "other_language"}
COMPLAINT = "wrong_answer"  # the user says that the message before was misread
SIGNS = {
    "out_of_scope", "which", "invite", "generate", "unknown", "refuse", "no_match", "pardon",
    COMPLAINT, *TURNED_DOWN,
}  # fmt: skip
ASKS = {"request", "narrow", "confirm", "propose", "which", "no_match", "resume", "out_of_scope"}
UNKNOWN_VALUE = ("choice_unknown", "no_value", "no_row")


class Topic(NamedTuple):
    """Only misses of one topic can share a group, since each topic needs its own fix."""

    kind: Kind
    task: str | None = None
    slot: str | None = None


class Miss(NamedTuple):
    at: datetime
    place: tuple[str, int]  # the conversation and the turn, so no two misses compare equal
    topic: Topic
    words: str  # the message, or the value in it that was refused
    question: str | None


class Finder:
    """One act can stand for a miss or for a plain no, so the reply's phrase tells them apart."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self._tasks = bot, bot.shared(catalogues)
        self._turned_down = {"out_of_scope", *(TURNED_DOWN - bot.small_talk.keys())}
        hints = [name for name in built_in_phrases() if name.endswith("_hint")]
        self._unknown_value = _patterns(bot, UNKNOWN_VALUE)
        self._which_intent = _patterns(bot, ("which_task", "maybe_task"))
        self._unreadable = _patterns(bot, (*hints, "which_slot"))

    def miss(self, run: Sequence[StoredTurn]) -> Miss | None:
        """The one that the last of these turns shows."""
        last, turns = run[-1], [stored.turn for stored in run]
        seen = self._read(turns[-1])
        if COMPLAINT in turns[-1].acts and len(turns) > 1:
            turns.pop()
            is_new = turns[-1].replies and not self._read(turns[-1])
            seen = (Topic("request"), turns[-1].text) if is_new else None
        if not (seen and seen[1]) or self._is_secret(turns[-2:]):
            return None
        question = _open_question(turns[-2]) if len(turns) > 1 else None
        place = (last.conversation, last.turn.number)
        return Miss(last.stored_at, place, seen[0], seen[1][:LONGEST_WORDING], question)

    def _read(self, turn: Turn) -> tuple[Topic, str] | None:
        acts, task = set(turn.acts), turn.task or next(reversed(turn.state), None)
        if acts & self._turned_down or ("which" in acts and _says(turn, self._which_intent)):
            return Topic("request"), turn.text
        if acts & {"invite", "generate"}:
            return Topic("request" if "?" in turn.text else "chat"), turn.text
        if "unknown" in acts:
            return Topic("detail", task), turn.text
        if acts & {"refuse", "no_match"} and (said := _says(turn, self._unknown_value)):
            words = said.groupdict().get("words") or turn.text
            if words.casefold() not in turn.text.casefold():
                return None  # a search goes on refusing an earlier message's value
            return Topic("value", task, self._refused_slot(task, turn.reply)), words
        if "pardon" in acts or (acts & {"refuse", "which"} and _says(turn, self._unreadable)):
            return Topic("answer", task, self._asked_slot(turn)), turn.text
        return None

    def _asked_slot(self, turn: Turn) -> str | None:
        if not (task := self._tasks.get(turn.task or "")):
            return None
        return next((slot for slot in task.slots if _asks_for(task, slot, turn.reply)), None)

    def _refused_slot(self, name: str | None, reply: str) -> str | None:
        """The choice whose values the reply lists, or else the one that it asks for again."""
        if not (task := self._tasks.get(name or "")):
            return None  # the bot has changed since

        def evidence(slot: str) -> tuple[bool, bool, bool]:
            listed = sum(value in reply for value in task.lexicons[slot].values[:MOST_VALUES])
            return listed > 1, _asks_for(task, slot, reply), slot == task.key_slot

        best = max(task.lexicons, key=evidence, default=None)
        return best if best and (any(evidence(best)) or len(task.lexicons) == 1) else None

    def _is_secret(self, turns: Sequence[Turn]) -> bool:
        """A mistyped answer to the question for a secret may have been stored unmasked."""
        *before, turn = turns
        asked = [(self._tasks.get(last.task or ""), last.reply) for last in before]
        return MASK in turn.text or any(
            _asks_for(task, slot, reply) for task, reply in asked if task for slot in task.secrets
        )


def _patterns(bot: Bot, phrases: Iterable[str]) -> list[re.Pattern[str]]:
    """For the author's wording and the built-in one, which older turns may have."""
    texts = [own[p] for p in phrases for own in (bot.phrases, built_in_phrases()) if p in own]
    return [_pattern(text) for text in texts if PLACEHOLDER.sub("", text).strip()]


def _pattern(template: str) -> re.Pattern[str]:
    parts = PLACEHOLDER.split(OPTIONAL_PART.sub("{optional}", template))
    gaps = [".{0,500}?"] * (len(parts) // 2)
    if "words" in parts[1::2]:
        gaps[parts[1::2].index("words")] = "(?P<words>.{1,500}?)"
    pieces = zip(map(re.escape, parts[::2]), [*gaps, ""], strict=True)
    return re.compile("".join(text + gap for text, gap in pieces), re.IGNORECASE)


def _says(turn: Turn, patterns: Iterable[re.Pattern[str]]) -> re.Match[str] | None:
    reply = turn.reply
    return next(filter(None, (pattern.search(reply) for pattern in patterns)), None)


def _asks_for(task: Catalogue, slot: str, reply: str) -> bool:
    fixed = PLACEHOLDER.split(OPTIONAL_PART.sub("{optional}", question_for(task, slot)))[::2]
    return all(part.lower() in reply.lower() for part in fixed)


def _open_question(last: Turn) -> str | None:
    if not (last.task and last.replies and ASKS.intersection(last.acts)):
        return None
    said = last.replies[-1].text[-LONGEST_WORDING:]
    found = CLOSING_QUESTION.search(said.rpartition(": ")[2] if "resume" in last.acts else said)
    return found[0] if found else said
