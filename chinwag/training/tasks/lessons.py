"""Gathers what the shipped GPT-2 learns from."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from chinwag.config.loading import load_bot
from chinwag.skills.task import script
from chinwag.skills.task.script import Scene, Script
from chinwag.training import multiwoz
from chinwag.training.corpora import written, written_dialogues
from chinwag.training.phrasebook import Phrasebook
from chinwag.training.tasks.elsewhere import elsewhere_lessons
from chinwag.training.tasks.lesson import ONLY_CHAT, Lesson
from chinwag.training.tasks.model_labels import with_model_labels
from chinwag.training.tasks.recorded import user_turns
from chinwag.training.tasks.said import Said
from chinwag.training.tasks.self_labels import self_label
from chinwag.training.tasks.sgd import sgd_lessons
from chinwag.training.tasks.simulated import Rehearsal, errand, script_of, some_day, visit
from chinwag.training.tasks.visitor import Visitor
from chinwag.training.tasks.written import form_lessons, small_bot_lessons

WITH_RESPONSE = 0.25  # responses are long and quickly learnt, so most lessons stop at the state
WITH_A_GOAL = 0.35
CHAT_REPLIES = 3500  # from each source
AFTER_A_TASK = 0.3
# Labels worked out from MultiWOZ's states, or guessed, often leave out a plainly said value.
TIMES_TAUGHT, SELF_LABELLED = 9, 0.2


def gather(data: Path, rng: random.Random) -> list[Lesson]:
    cambridge = script_of(multiwoz.cambridge(data))
    tasks = list(_multiwoz(data, cambridge, rng))
    recorded = list(multiwoz.openings(data, "train").values())
    own = [row["turns"] for name in ("plain", "chats") for row in written_dialogues(name)]
    return [
        *tasks,
        *_chat(recorded, tasks, rng),
        *_chat(own, tasks, rng),
        *elsewhere_lessons(cambridge, tasks, rng),
        *sgd_lessons(data, rng),
        *form_lessons(rng),
        *small_bot_lessons(written("users/train"), rng),
    ]


def simulated(turns: int, rng: random.Random) -> list[Lesson]:
    """Conversations with the concierge, which alone teach acts and responses."""
    bot, responses, lines = load_bot(), written("responses"), written("users/train")
    text, visitor = script_of(bot), Visitor(Phrasebook(bot, rng), rng)

    def endless() -> Iterator[Lesson]:
        while True:
            stage = Rehearsal(text, some_day(rng), responses)
            has_goal, task = rng.random() < WITH_A_GOAL, rng.choice([*bot.tasks])
            for lesson in errand(stage, task, lines, rng) if has_goal else visit(stage, visitor):
                yield lesson if rng.random() < WITH_RESPONSE else replace(lesson, reply=None)

    return list(islice(endless(), turns))


def _multiwoz(data: Path, text: Script, rng: random.Random) -> Iterator[Lesson]:
    catalogues = text.catalogues
    dialogues = [user_turns(dialogue, catalogues) for dialogue in multiwoz.split(data, "train")]
    recorded = [said for dialogue in dialogues for said in dialogue if said.about]
    rest = [dialogue for dialogue in dialogues if not any(said.about for said in dialogue)]
    turns = [said for dialogue in rest for said in with_model_labels(dialogue, catalogues)]
    taught = [said for said in turns if said.updates]
    unlabelled = [said for said in turns if not said.about]
    self_label(recorded + taught, unlabelled, catalogues)
    openings = multiwoz.openings(data, "train")
    guessed = rng.sample(unlabelled, int(len(unlabelled) * SELF_LABELLED))
    for said in taught * TIMES_TAUGHT + recorded + guessed:
        if said.updates is not None and (_says_much(said) or rng.random() < 0.2):
            chat = openings.get(said.dialogue, []) if not said.bot and rng.random() < 0.3 else []
            tasks = [task for task in said.tasks if task in text.names]
            scene = Scene(said.message, chat[-1] if chat else said.bot, tasks, chat=chat[::2])
            yield Lesson(text, scene, text.state(said.updates, said.message))


def _says_much(said: Said) -> bool:
    """A sixth of the corpus's turns are only thanks or goodbye."""
    return not said.updates or any(
        update.values or update.asks or not {"thanks", "bye"} & {*update.cues}
        for update in said.updates
    )


def _chat(
    dialogues: Sequence[list[str]], tasks: Sequence[Lesson], rng: random.Random
) -> Iterator[Lesson]:
    """Some openings follow a task's turn, or the model would learn that chat never does."""
    turns = [(talk, at) for talk in dialogues for at in range(0, len(talk) - 1, 2)]
    for talk, at in rng.sample(turns, min(len(turns), CHAT_REPLIES)):
        before = rng.choice(tasks)
        scene = Scene(talk[at], talk[at - 1] if at else "", chat=talk[max(at - 2, 0) : at : 2])
        if rng.random() < AFTER_A_TASK:
            scene = replace(scene, tasks=before.scene.tasks)
        yield Lesson(before.script, scene, script.chat(talk[at + 1]))
        if not at:
            yield Lesson(before.script, replace(before.scene, message=talk[0]), ONLY_CHAT)
