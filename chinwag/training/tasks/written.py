"""Lessons from the model-written forms and small bots, each under its own schema."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from chinwag.config.schema import Bot
from chinwag.skills.task.agenda import CUES, NO_PREFERENCE, Update
from chinwag.skills.task.script import Scene, Script
from chinwag.skills.task.words import content_words
from chinwag.training.corpora import WRITTEN, Row, written
from chinwag.training.reader.example import MARK, Example, unmarked
from chinwag.training.reader.written import CONFIRMATIONS
from chinwag.training.small_bots import DONE, MEANS, Said, small_bots
from chinwag.training.tasks.lesson import ONLY_CHAT, Lesson
from chinwag.training.tasks.simulated import Rehearsal, errand, script_of, some_day

FORMS_A_BOT, ROUNDS = 2, 2
AS_A_CHOICE, CARELESS, OPENINGS_KEPT, OTHERS_KEPT = 0.3, 0.3, 0.15, 0.4


def marked_update(task: str, line: str) -> tuple[str, Update]:
    """The text of "a [lemon](flavour) cake", and what it means."""
    text, values = unmarked(line)
    return _meaning(task, Example("", text, (), values))


def form_lessons(rng: random.Random) -> Iterator[Lesson]:
    files = sorted(WRITTEN.glob("forms/*.yml"))
    forms = [form for file in files for form in written(f"forms/{file.stem}")]
    for _ in range(ROUNDS):
        rng.shuffle(forms)
        for start in range(0, len(forms), FORMS_A_BOT):
            some = {_name(form): form for form in forms[start : start + FORMS_A_BOT]}
            tasks = {name: _task(form, rng) for name, form in some.items()}
            text = script_of(Bot.model_validate({"name": "forms", "tasks": tasks}))
            for name, form in some.items():
                yield from _form(text, name, form, rng)


def small_bot_lessons(lines: Mapping[str, Any], rng: random.Random) -> Iterator[Lesson]:
    """What their customers say, and one simulated errand for each task."""
    for small in small_bots() + small_bots(held_out=True):
        tasks = {
            name: task.model_copy(update={"confirm": rng.choice(CONFIRMATIONS)})
            for name, task in small.bot.tasks.items()
        }
        text = script_of(Bot(name=small.bot.name, tasks=tasks))
        yield from filter(None, (_customer(text, said, rng) for said in small.said))
        for name in tasks:
            for lesson in errand(Rehearsal(text, some_day(rng), {}), name, lines, rng):
                yield from [lesson] * ("=" in lesson.state or rng.random() < OTHERS_KEPT)


def _name(form: Row) -> str:
    words = content_words(form["task"])
    return "_".join(dict.fromkeys([*words[:1], *words[-1:]]))


def _task(form: Row, rng: random.Random) -> Row:
    """A form gives no types. Some of its slots become choices, of the values that are said."""
    said = defaultdict(list)
    for mark in MARK.finditer(str([form["requests"], form["answers"], form["corrections"]])):
        said[mark[3]].append(mark[1])
    slots: Row = {}
    for slot, ask in form["slots"].items():
        is_wordy = not any(letter.isdigit() for value in said[slot] for letter in value)
        slots[slot] = {"ask": ask, "type": "text" if slot in form.get("free", []) else "name"}
        if slots[slot]["type"] == "name" and said[slot] and is_wordy and rng.random() < AS_A_CHOICE:
            slots[slot] |= {"type": "choice", "values": said[slot]}
    return {"description": form["task"], "slots": slots}


def _form(text: Script, task: str, form: Row, rng: random.Random) -> Iterator[Lesson]:
    def lesson(line: str, asked: str | None, is_open: bool = True) -> Lesson:
        said, values = unmarked(line)
        example = Example("", said, (), values)
        said, update = _meaning(
            task, example.typed_carelessly(rng) if rng.random() < CARELESS else example
        )
        details = unmarked(rng.choice(form["requests"]))[0]
        bot = form["slots"][asked] if asked else f"{details}. {rng.choice(CONFIRMATIONS)}"
        scene = Scene(said, bot, [task], asked) if is_open else Scene(said)
        return Lesson(text, scene, text.state([update], said))

    def any_slot() -> str | None:
        return rng.choice([*form["slots"], None, None])

    yield from (lesson(line, None, is_open=False) for line in form["requests"])
    yield from (lesson(line, slot) for slot, lines in form["answers"].items() for line in lines)
    yield from (lesson(line, any_slot()) for line in form["corrections"])
    for kind, state in (("questions", text.state([], "")), ("chat", ONLY_CHAT)):
        yield Lesson(text, lesson(rng.choice(form[kind]), any_slot()).scene, state)


def _customer(text: Script, said: Said, rng: random.Random) -> Lesson | None:
    """None for a repair that the reader hears, and for some of the commonest kinds."""
    task, label = said.task or "", said.label
    message, update = marked_update(task or label, said.line)
    scene = Scene(message)
    if said.is_marked and label in text.names:
        return Lesson(text, scene, text.state([update], message))
    if said.also or said.asked == DONE:
        return None
    if task:
        catalogue = text.catalogues[task]
        spec = catalogue.slots.get(said.asked or "")
        bot = (spec and spec.ask) or catalogue.task.confirm or ""
        scene = Scene(message, bot, [task], said.asked if spec else None)
        if not {*update.values, *update.dropped} <= catalogue.slots.keys():
            return None
        if said.asked and spec and (words := _implied(label, spec.type, [*spec.values])):
            update.values = {said.asked: words}
        elif label in CUES:
            update.cues = [label]
        if update.has_values or update.cues:
            return Lesson(text, scene, text.state([update], message))
    if rng.random() > (OTHERS_KEPT if task else OPENINGS_KEPT):
        return None
    if label in text.names:  # its values are not marked
        return Lesson(text, scene, f" {text.names[label]}:")
    if label in ("request", "question") or label.startswith("faq"):
        return Lesson(text, scene, text.state([], message))
    return Lesson(text, scene, ONLY_CHAT) if label == "chat" else None


def _implied(label: str, kind: str, choices: Sequence[str]) -> str | None:
    if label.removeprefix(MEANS) in choices or (kind == "bool" and label in ("yes", "no")):
        return label.removeprefix(MEANS)
    return NO_PREFERENCE if label == "skip" else None


def _meaning(task: str, example: Example) -> tuple[str, Update]:
    update = Update(task)
    for value in example.values or ():
        words = example.text[value.start : value.end]
        if value.dropped:
            update.dropped.setdefault(value.slot, []).append(words)
        else:
            update.add(value.slot, words)
    return example.text, update
