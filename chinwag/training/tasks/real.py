"""A bot's real dialogues as lessons: replay scripts, stored conversations and published corpora."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from chinwag.agent.store.archive import Archive, existing_store
from chinwag.bots.replay import play
from chinwag.bots.scripts import read_script
from chinwag.config.files import read_text
from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.masking import MASK
from chinwag.records import Turn
from chinwag.skills.task.agenda import NO_PREFERENCE, Update, each
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.skills.task.kinds import Setting, UnclearError, Value
from chinwag.skills.task.moves import question_for
from chinwag.skills.task.script import Scene, Script, spelt
from chinwag.training import multiwoz, releases
from chinwag.training.corpora import Row
from chinwag.training.evaluation.sgd_bots import checked_dialogues, task_name
from chinwag.training.tasks.lesson import ONLY_CHAT, Lesson
from chinwag.training.tasks.said import with_latest
from chinwag.training.tasks.sgd import Naming, turns_for
from chinwag.training.users.trial import harmless_agent

MOST_CONVERSATIONS = 5000

State = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Recorded:
    text: str
    reply: str
    state: State  # afterwards
    is_chat: bool = False
    at: datetime = multiwoz.MONDAY


def lessons_in(file: Path, bot: Bot, text: Script) -> list[Lesson]:
    """A corpus's tasks and slots count only where the bot has them under the same names."""
    if file.suffix.lower() != ".json":
        found = [one for turns in _scripted(file, bot) for one in _lessons(turns, text)]
    elif dialogues := _as_sgd(file):
        found = [one for dialogue in dialogues for one in _sgd(dialogue, text)]
    else:
        found = [one for row in releases.published(file) for one in _lessons(_corpus(row), text)]
    if not any("=" in lesson.state for lesson in found):
        raise InputError(
            f"No message in {file} fills a slot of {', '.join(text.names)}. "
            "Its tasks and slots must be named as in bot.yml."
        )
    return found


def stored_lessons(url: str, bot: Bot, text: Script) -> list[Lesson]:
    """The bot may have misread a message, so only values that an action then used are taught."""
    store, found = existing_store(url, bot.name), []
    for conversation in (summary.id for summary in Archive(store).latest(MOST_CONVERSATIONS)):
        turns = store.history(conversation)
        used = [
            call.arguments for turn in turns for call in turn.actions if call.result is not None
        ]
        recorded = [
            _recorded(turn, {task: _among(slots, used) for task, slots in turn.state.items()})
            for turn in turns
        ]
        found += [one for one in _lessons(recorded, text) if "=" in one.state]
    store.close()
    return found


def _among(slots: Mapping[str, Any], used: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    return {slot: held for slot, held in slots.items() if any(u.get(slot) == held for u in used)}


def _recorded(turn: Turn, state: State) -> Recorded:
    return Recorded(turn.text, turn.reply, state, turn.mode == "chat", turn.at or datetime.now())


def _scripted(file: Path, bot: Bot) -> Iterator[list[Recorded]]:
    """What the script expects outweighs what the bot made of it."""
    dialogues = read_script(file)
    with harmless_agent(bot.but()) as agent:
        for number, dialogue in enumerate(dialogues, 1):
            played, recorded = play(agent, file, number, dialogue), []
            for step, (turn, differences) in zip(dialogue.turns, played.turns, strict=True):
                task = step.expect.task or "".join([*turn.state][-1:])
                slots = turn.state.get(task, {}) | step.expect.slots
                recorded.append(_recorded(turn, turn.state | {task: slots}))
                if differences:  # the rest answers questions that were never asked
                    break
            yield recorded


def _corpus(row: Row) -> list[Recorded]:
    turns = zip(row["turns"][::2], row["turns"][1::2], strict=False)
    return [
        Recorded(user["text"], system["text"], user.get("state", {}), user["mode"] == "chat")
        for user, system in turns
    ]


def _as_sgd(file: Path) -> list[Row]:
    try:
        content = json.loads(read_text(file))
        is_sgd = "actions" in content[0]["turns"][0]["frames"][0] and not any(
            "turn_id" in turn for turn in content[0]["turns"]
        )
    except (ValueError, LookupError, TypeError):
        return []
    return content if is_sgd and checked_dialogues(content, file) else []


def _sgd(dialogue: Row, text: Script) -> Iterator[Lesson]:
    frames = [frame for turn in dialogue["turns"][::2] for frame in turn["frames"]]
    intents = {frame["state"]["active_intent"] for frame in frames}
    tasks = {intent: task_name(intent) for intent in intents if task_name(intent) in text.names}
    naming = Naming(text, tasks, {slot: slot for task in text.labels.values() for slot in task})
    services = {one["service"] for one in frames if one["state"]["active_intent"] in tasks}
    for service in sorted(services):
        yield from (lesson for _, lesson in turns_for(service, dialogue, naming))


def _lessons(turns: Sequence[Recorded], text: Script) -> Iterator[Lesson]:
    """One for each turn that is chat or says a new value."""
    tasks, bot, known = list[str](), "", dict[str, Mapping[str, Any]]()
    for turn in turns:
        updates = [
            _change(turn, text.catalogues[task], known.get(task, {}))
            for task in turn.state
            if task in text.names
        ]
        scene = Scene(turn.text, bot, tasks, _asked(bot, text, tasks))
        told = [update for update in updates if update.values]
        has_secret = MASK in turn.text or any(
            text.catalogues[one].secrets for one in turn.state if one in text.names
        )
        if told and not has_secret:
            yield Lesson(text, scene, text.state(told, turn.text))
        elif turn.is_chat and not has_secret:
            yield Lesson(text, scene, ONLY_CHAT)
        for update in updates:
            is_current = update.values or update.task not in known
            tasks = with_latest(tasks, update.task) if is_current else tasks
        known, bot = known | dict(turn.state), turn.reply


def _asked(bot: str, text: Script, tasks: list[str]) -> str | None:
    catalogue = text.catalogues[tasks[-1]] if tasks else None
    slots = catalogue.slots if catalogue else ()
    return next(
        (one for one in slots if catalogue and bot.endswith(question_for(catalogue, one))), None
    )


def _change(turn: Recorded, catalogue: Catalogue, before: Mapping[str, Any]) -> Update:
    update = Update(catalogue.name)
    for slot, held in turn.state[catalogue.name].items():
        new = [one for one in each(held) if one not in each(before.get(slot))]
        for value in new if slot in catalogue.slots else ():
            if words := _words_for(value, turn, catalogue, slot):
                update.add(slot, words)
    return update


def _words_for(value: Value, turn: Recorded, catalogue: Catalogue, slot: str) -> str | None:
    """None for a value that the message does not give, such as a default."""
    kind = catalogue.kinds[slot]
    for mention in kind.find(turn.text, asked=True):
        with suppress(UnclearError):
            read = kind.read(mention.words, Setting(turn.at, turn.text.lower()))
            if spelt(str(read)) == spelt(str(value)):
                return kind.worded(read) if isinstance(read, bool) else mention.words
    if f" {spelt(str(value))} " in f" {spelt(turn.text)} ":
        return str(value)
    return NO_PREFERENCE if value == ANY else None
