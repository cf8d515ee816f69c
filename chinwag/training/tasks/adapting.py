"""`chinwag train --neural`: adapts GPT-2 to one bot, and scores it beside the other engines."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from chinwag.config.schema import Bot
from chinwag.errors import InputError, ModelError
from chinwag.knowledge.faq import questions
from chinwag.models.adapter import SHIPPED, Adapter
from chinwag.skills.task import script
from chinwag.skills.task.neural import NeuralEngine, neural_script
from chinwag.skills.task.script import Scene, Script
from chinwag.training.corpora import written
from chinwag.training.loop import Run, is_first_process
from chinwag.training.tasks import gpt2, real
from chinwag.training.tasks.lesson import Lesson
from chinwag.training.tasks.simulated import Rehearsal, errand, some_day
from chinwag.training.tasks.written import form_lessons, marked_update, small_bot_lessons
from chinwag.training.users import report
from chinwag.training.users.trial import Trial, harmless_agent

SHIPPED_MODEL = SHIPPED / "tasks.safetensors"
LEARNING_RATE = 1e-3
REAL_REPEATS, EXAMPLE_REPEATS = 3, 3
GENERAL = 0.25  # of as many turns again, from other bots, so that it keeps their variety


def adapt(bot: Bot, files: Sequence[Path], store: str | None, base: str | None, run: Run) -> bool:
    """Writes `run.out`. Returns whether this process did, since there may be one for each GPU.

    Another `base` starts from nothing, and so gets four times as much from other bots.
    """
    rng, shipped = random.Random(run.seed), Adapter.read(SHIPPED_MODEL)
    base = Adapter.plain(base, Path()).base if base else shipped.base
    is_afresh = base != shipped.base
    with harmless_agent(bot.but()) as agent:
        text = agent.bot.shared(NeuralEngine).script
        own = [*_examples(text)] * EXAMPLE_REPEATS + [*islice(_errands(text, rng), run.simulated)]
    recorded = [one for file in files for one in real.lessons_in(file, bot, text)]
    recorded += real.stored_lessons(store, bot, text) if store else []
    recorded = rng.sample(recorded * REAL_REPEATS, min(len(recorded) * REAL_REPEATS, run.simulated))
    tokenizer = gpt2.tokenizer_of(base)
    if tokenizer.get_vocab_size() != gpt2.VOCABULARY:
        raise ModelError(f"{base} is not a GPT-2. Try openai-community/gpt2.")
    batches = gpt2.batched(own + recorded, tokenizer, rng)
    others = [*form_lessons(rng), *(small_bot_lessons(_lines(), rng) if is_afresh else ())]
    batches += gpt2.batched(others, tokenizer, rng)[: int(len(batches) * GENERAL * 4**is_afresh)]
    rng.shuffle(batches)
    run = replace(run, start=None if is_afresh else SHIPPED_MODEL)
    tensors = {name: shipped.tensors[name] for name in ("vocabulary", "chat_vocabulary", "drafts")}
    tensors |= gpt2.tuned(base, batches, LEARNING_RATE, run)
    if is_first_process():
        Adapter(base, tensors, {"worded": []}).write(run.out)
    return is_first_process()


def compared(bot: Bot, adapter: Path, users: int) -> dict[str, dict[str, Any]]:
    """On simulated users whose phrasings were not trained on."""
    now = datetime.now().replace(hour=9, minute=0, second=0, microsecond=0)
    tasks = neural_script(bot).names
    bot = bot.but(tasks={name: bot.tasks[name] for name in tasks})
    rivals = {
        "authored": bot.with_engine("authored"),
        "neural, before": bot.with_engine("neural"),
        "neural, adapted": bot.with_engine("neural").but(neural=adapter),
    }
    return {
        name: report.figures([*Trial(one, "validation", now, seed=0).attempts(users)])[report.ALL]
        for name, one in rivals.items()
    }


def _lines() -> Any:
    return written("users/train")


def _errands(text: Script, rng: random.Random) -> Iterator[Lesson]:
    lines, idle = _lines(), 0
    for task in cycle(text.names):
        lessons = [*errand(Rehearsal(text, some_day(rng), {}), task, lines, rng)]
        if (idle := 0 if lessons else idle + 1) > len(text.names):
            raise InputError("There is no task that a simulated user could finish.")
        yield from lessons


def _examples(text: Script) -> Iterator[Lesson]:
    """An example without marks may hold values all the same, so it teaches only its task."""
    for task, catalogue in text.catalogues.items():
        for example in catalogue.task.examples:
            message, update = marked_update(task, example)
            state = text.state([update], message) if update.values else f" {text.names[task]}:"
            yield Lesson(text, Scene(message), state)
    for question in questions(next(iter(text.catalogues.values())).bot)[:100]:
        yield Lesson(text, Scene(question.ask[0]), f" {script.OUT_OF_SCOPE}{script.END}")
