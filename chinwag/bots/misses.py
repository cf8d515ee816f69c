"""The messages that a bot did not understand, grouped by meaning, with what to add for each."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

import numpy as np

from chinwag.agent.store.archive import Archive
from chinwag.bots.exporting import in_one_line
from chinwag.bots.miss_finding import MOST_VALUES, SIGNS, Finder, Kind, Miss, Topic
from chinwag.config.schema import Bot
from chinwag.models.dual import unit
from chinwag.models.sentences import sentence_encoder
from chinwag.records import Record
from chinwag.skills.examples import QUESTION_PREFIX, intents_of
from chinwag.skills.task.catalogue import Catalogue, catalogues

SAME_MEANING = 0.5  # a cosine; docs/conversations.md says how it was chosen
NEAR_INTENT, NEAR_VALUE = 0.35, 0.6
MOST_MISSES = 50_000  # the latest
MOST_WORDINGS = 2_000  # the commonest: the encoder takes milliseconds for each
EXAMPLES = 3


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
