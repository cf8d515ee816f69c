"""Each small bot as other authors would have written it, so that the arbiter meets all sorts."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path

from chinwag.config.schema import Bot, Question
from chinwag.skills.examples import QUESTION_PREFIX, examples_of
from chinwag.training.corpora import Row, dialogues, written, written_dialogues
from chinwag.training.small_bots import Said, SmallBot

REMARKS = (14, 4, 5, 3)  # from each corpus of chat
# Small talk that an author may have an answer of their own to, and what it is otherwise.
TOPICS = dict.fromkeys(("joke", "how_are_you", "bot_name", "bot_life", "hello", "weather"), "chat")
TOPICS |= dict.fromkeys(("wants_person", "bye", "thanks", "capabilities"), "reply")


def remarks_in(data: Path) -> list[list[Said]]:
    """By corpus. Recorded chat rambles, as the bots' own seldom does."""
    corpora = [dialogues(data, name) for name in ("fusedchat/prepended_train", "personachat/val")]
    corpora += [[row["turns"] for row in written_dialogues(name)] for name in ("talk", "chats")]
    return [
        [
            Said(turns[at], "chat", earlier=(turns[at - 2], turns[at - 1]) if at else None)
            for turns in corpus
            for at in range(0, len(turns), 2)
            if "?" not in turns[at]
        ]
        for corpus in corpora
    ]


def variants(small: SmallBot, remarks: list[list[Said]], rng: random.Random) -> list[SmallBot]:
    bots = [_with_stock_phrases(one, rng) for one in (small, _hurried(small, rng))]
    for one in bots:
        for corpus, count in zip(remarks, REMARKS, strict=True):
            one.said.extend(rng.choices(corpus, k=count))
    return bots


def _hurried(small: SmallBot, rng: random.Random) -> SmallBot:
    """Fewer tasks, questions and examples. The examples that go become plain messages."""
    bot, tasks, said = small.bot, {}, []
    for name in rng.sample(list(bot.tasks), rng.randint(1, len(bot.tasks))):
        task = bot.tasks[name]
        examples, count = rng.sample(task.examples, len(task.examples)), rng.randint(1, 2)
        description = task.description if rng.random() < 0.5 else None
        tasks[name] = task.model_copy(
            update={"examples": examples[:count], "description": description}
        )
        said += [Said(example, name) for example in examples[count:]] * 2
    entries = bot.faq if isinstance(bot.faq, list) and rng.random() < 0.6 else []
    bot = Bot(name=bot.name, tasks=tasks, faq=[entry for entry in entries if rng.random() < 0.6])
    # What is for a lost intent is often near enough to another to have no right answer.
    lost = examples_of(small.bot).keys() - examples_of(bot).keys()
    said += [one for one in small.said if lost.isdisjoint((one.label, one.task))]
    return SmallBot(bot, said)


def _with_stock_phrases(small: SmallBot, rng: random.Random) -> SmallBot:
    """With small talk and repairs to hear, and perhaps an answer of its own to one kind."""
    bot, said, (topics, repairs) = small.bot, list(small.said), _stock()
    own, places = rng.choice([*TOPICS, *[None] * 5]), [s for s in said if s.task and not s.also]
    for topic, kind in TOPICS.items():
        phrases = rng.sample(topics[topic]["phrases"], 7)
        if topic == own and isinstance(bot.faq, list):
            entry = Question(ask=phrases[4:], answer="Of course.")
            bot = bot.model_copy(update={"faq": [*bot.faq, entry]})
            said += [Said(phrase, QUESTION_PREFIX + entry.ask[0]) for phrase in phrases[:4]]
        else:
            said.append(Said(phrases[0], kind))
    for cue, phrases in repairs.items():
        if cue != "lookalike" and places and not (cue == "person" and own == "wants_person"):
            said.append(replace(rng.choice(places), line=rng.choice(phrases), label=cue))
    for cue in ("yes", "no", "cancel", "restart", "repeat"):
        said.append(Said(rng.choice([p for p in repairs[cue] if len(p.split()) <= 2]), cue))
    return SmallBot(bot, said)


@cache
def _stock() -> tuple[Row, Row]:
    return written("small_talk_phrases"), written("repair_phrases")
