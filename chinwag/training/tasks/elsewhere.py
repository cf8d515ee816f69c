"""Lessons in what the concierge is not for. Without them it takes any request for its own."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chinwag.skills.task.script import Scene, Script
from chinwag.training.corpora import written_dialogues
from chinwag.training.reader.example import unmarked
from chinwag.training.small_bots import small_bots
from chinwag.training.tasks.lesson import ONLY_CHAT, Lesson

ITS_BUSINESS = re.compile(
    r"restaurant|\btable|\beat|\bdin(e|ner|ing)|lunch|food|meal|hungry|cafe|\bpub|hotel|\brooms?\b"
    r"|guest|stay|\bnights\b|\bbeds?\b|\btrains?\b|rail|ticket|taxi|\bcab|\bride|pick\w* \w* ?up"
    r"|museum|gallery|theat|cinema|\bpark\b|\bpool|\bclub|\bboat|\btour|visit|sight|attraction",
    re.IGNORECASE,
)
REQUESTS, REMARKS = 5000, 4000
AFTER_A_TASK, AFTER_CHAT = 0.15, 0.3


def elsewhere_lessons(
    text: Script, tasks: Sequence[Lesson], rng: random.Random
) -> Iterator[Lesson]:
    """Other businesses' customers, and people talking to each other."""
    talks = [row["turns"] for row in written_dialogues("talk")]
    scenes = [
        Scene(talk[at], talk[at - 1] if at else "", chat=talk[max(at - 2, 0) : max(at - 1, 0)])
        for talk in talks
        for at in range(len(talk))
        if not ITS_BUSINESS.search(talk[at])
    ]
    for scene in rng.sample(scenes, min(len(scenes), REMARKS)):
        yield Lesson(text, scene, ONLY_CHAT)
    requests = [*_requests()]
    for line in rng.sample(requests, min(len(requests), REQUESTS)):
        luck, scene = rng.random(), Scene(line)
        if luck < AFTER_A_TASK and "?" not in line:  # a question might be about the row in hand
            scene = replace(rng.choice(tasks).scene, message=line)
        elif luck > 1 - AFTER_CHAT:
            scene = replace(rng.choice(scenes), message=line)
        yield Lesson(text, scene, text.state([], line))


def _requests() -> Iterator[str]:
    for small in small_bots() + small_bots(held_out=True):
        if not ITS_BUSINESS.search(" ".join(map(small.bot.describe, small.bot.tasks))):
            lines = (said.line for said in small.said if not said.task and said.label != "chat")
            yield from (unmarked(line)[0] for line in lines if not ITS_BUSINESS.search(line))
