"""The messages that a bot did not understand, grouped by meaning, with what to add for each."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

import numpy as np

from chinwag.agent.store.archive import Archive, StoredTurn
from chinwag.bots.exporting import in_one_line
from chinwag.config.phrasing import built_in_phrases
from chinwag.config.schema import Bot
from chinwag.config.templates import CLOSING_QUESTION, OPTIONAL_PART, PLACEHOLDER
from chinwag.masking import MASK
from chinwag.models.dual import unit
from chinwag.models.sentences import sentence_encoder
from chinwag.records import Record, Turn
from chinwag.skills.examples import QUESTION_PREFIX, intents_of
from chinwag.skills.task.catalogue import Catalogue, catalogues
from chinwag.skills.task.moves import question_for

SAME_MEANING = 0.5  # a cosine; docs/conversations.md says how it was chosen
NEAR_INTENT, NEAR_VALUE = 0.35, 0.6
MOST_MISSES = 50_000  # the latest
MOST_WORDINGS = 2_000  # the commonest: the encoder takes milliseconds for each
LONGEST_WORDING = 200
MOST_VALUES = 200  # of a slot, to compare a refused one with
EXAMPLES = 3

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


class Group(Record):
    count: int
    conversations: int
    kind: Kind
    task: str | None
    slot: str | None
    examples: list[str]
    question: str | None
    near: str | None
    advice: str


class Report(NamedTuple):
    groups: list[Group]
    found: int
    grouped: int


def report(bot: Bot, archive: Archive, since: datetime | None, limit: int) -> Report:
    runs = archive.leading_to(SIGNS, 3, since)  # a question, its answer, and a complaint
    found, latest = 0, list[Miss]()
    for miss in filter(None, map(Finder(bot).miss, runs)):
        found += 1
        (heapq.heappush if found <= MOST_MISSES else heapq.heappushpop)(latest, miss)
    groups = sorted(_grouped(latest), key=len, reverse=True)
    return Report([_described(bot, g) for g in groups[:limit]], found, sum(map(len, groups)))


def in_words(group: Group) -> str:
    rows = [("said", f"“{example}”") for example in group.examples]
    rows += [("asked", group.question)] if group.question else []
    rows += [("to do", group.advice)]
    lines = "".join(f"  {label:<7}{in_one_line(text, 1000)}\n" for label, text in rows)
    messages, conversations = "s" * (group.count != 1), "s" * (group.conversations != 1)
    heading = f"{group.count:,} message{messages} in {group.conversations:,} conversation"
    return f"{heading}{conversations}\n{lines}\n"


def by_meaning(texts: Sequence[str]) -> list[int]:
    """A number for each text's group. Each joins the nearest group so far, or starts one."""
    vectors = sentence_encoder().vectors(texts)
    sums, centres, count = np.zeros_like(vectors), np.zeros_like(vectors), 0
    for vector in vectors:
        likeness = np.append(centres[:count] @ vector, SAME_MEANING)
        nearest = int(likeness.argmax())
        sums[nearest] += vector
        centres[nearest], count = unit(sums[nearest]), max(count, nearest + 1)
    return [int((centres[:count] @ vector).argmax()) for vector in vectors]  # centres have moved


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


def _grouped(misses: Iterable[Miss]) -> Iterator[list[Miss]]:
    alike: dict[tuple[Topic, str], list[Miss]] = defaultdict(list)
    for miss in sorted(misses, key=lambda miss: miss.at, reverse=True):
        alike[miss.topic, " ".join(miss.words.casefold().split()).rstrip("?!.")].append(miss)
    topics: dict[Topic, list[list[Miss]]] = defaultdict(list)
    for same in heapq.nlargest(MOST_WORDINGS, alike.values(), key=len):
        topics[same[0].topic].append(same)
    for wordings in topics.values():
        groups: dict[int, list[Miss]] = defaultdict(list)
        for same, number in zip(wordings, by_meaning([w[0].words for w in wordings]), strict=True):
            groups[number] += same
        yield from groups.values()


def _described(bot: Bot, misses: Sequence[Miss]) -> Group:
    topic = misses[0].topic
    examples = [words for words, _ in Counter(miss.words for miss in misses).most_common(EXAMPLES)]
    questions = Counter(miss.question for miss in misses if miss.question).most_common(1)
    near, advice = _advice(bot, topic, examples)
    return Group(
        count=len(misses),
        conversations=len({miss.place[0] for miss in misses}),
        examples=examples,
        question=questions[0][0] if questions else None,
        near=near,
        advice=advice,
        **topic._asdict(),
    )


def _advice(bot: Bot, topic: Topic, examples: Sequence[str]) -> tuple[str | None, str]:
    """The nearest thing that the bot has, if one is near, and what to add."""
    task, place = bot.shared(catalogues).get(topic.task or ""), f"tasks.{topic.task}"
    if topic.kind in ("request", "chat"):
        return _for_a_request(bot, topic.kind, examples)
    if not task:
        return None, "Nothing: the bot no longer has that task."
    if topic.kind == "detail":
        return None, f"Add a column to the table, and a sentence for it under `{place}.details`."
    if topic.slot is None:
        if topic.kind == "value":
            return None, f"Add it as a value or a synonym of its choice under `{place}.slots`."
        return None, f"Make the question in `{place}` say what answers it takes."
    place += f".slots.{topic.slot}"
    if topic.slot in task.lexicons:
        return _for_a_choice(task, topic.slot, place, examples[0])
    return None, f"Give an example of a good answer in `{place}.ask`."


def _for_a_request(bot: Bot, kind: Kind, examples: Sequence[str]) -> tuple[str | None, str]:
    new = "a reply to `chat.replies`, or " * (kind == "chat") + "a question to `faq` or a new task"
    guesses = [guess for example in examples for guess in intents_of(bot).rank(example)[:1]]
    best = max(guesses, key=lambda guess: guess.fit, default=None)
    if not best or best.fit < NEAR_INTENT:
        return None, f"Add {new}."
    place = f"`tasks.{best.intent}.examples`"
    if best.intent.startswith(QUESTION_PREFIX):
        place = f"the `ask` of the `faq` entry “{best.intent.removeprefix(QUESTION_PREFIX)}”"
    return best.intent, f"If it belongs there, add it to {place}. If not, add {new}."


def _for_a_choice(task: Catalogue, slot: str, place: str, words: str) -> tuple[str | None, str]:
    values, encoder = task.lexicons[slot].values[:MOST_VALUES], sentence_encoder()
    likeness = np.append(encoder.vectors(values) @ encoder.vector(words), NEAR_VALUE)
    near = [*values, None][int(likeness.argmax())]
    synonym = f"a synonym of “{near}”" if near else "a synonym"
    if slot in task.filters and not task.slots[slot].values:
        return near, f"Add it to `{place}.synonyms` as {synonym}, or add a row to the table."
    return near, f"Add it to `{place}.values`, as {synonym} or as a new value."
