"""Runs scripted dialogues against a bot and reports where it differs."""

import asyncio
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4
from xml.etree import ElementTree

from chinwag.agent.agent import Agent
from chinwag.agent.checking import checked_bot
from chinwag.agent.store import SqlStore
from chinwag.bots.project_folder import inside
from chinwag.bots.scripts import Dialogue, is_transcript, read_script
from chinwag.bots.stand_ins import StandIns
from chinwag.config.data import DataPlace
from chinwag.config.loading import DEFAULT_BOT, RASA_DOMAINS, bot_file, is_rasa, load_bot
from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.records import Event, Turn

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class Outcome:
    file: Path
    name: str
    turns: list[tuple[Turn, list[str]]]  # each with its differences

    @property
    def differences(self) -> list[str]:
        return [
            f"turn {at}: {text}" for at, (_, found) in enumerate(self.turns, 1) for text in found
        ]

    @property
    def transcript(self) -> str:
        lines = []
        for turn, differences in self.turns:
            lines += [
                f"you  {turn.text}",
                f"bot  {turn.reply}",
                *(f"  ✗  {text}" for text in differences),
            ]
        return "\n".join(lines)


def replay(bot: str | Path, files: Iterable[Path]) -> Iterator[Outcome]:
    """Reads every file before the first dialogue runs. Nothing is kept.

    A file's dialogues share a data folder, so that one can find or clash with another's booking.
    """
    files, stories = [*files], list[Path]()
    if is_rasa(own := bot_file(bot).absolute()):
        from chinwag.bots.rasa_tests import is_rasas

        bot = own
        stories = [*filter(is_rasas, files)]
    scripts = [(file, read_script(file)) for file in files if file not in stories]
    if stories and not scripts:  # they run no action, so the project's code is not imported
        yield from _test_stories(load_bot(bot), stories)
        return
    with ExitStack() as stack:
        with inside(own):  # never across a `yield`: the caller's paths are from its own folder
            agent = stack.enter_context(passing_agent(checked_bot(bot)))
        yield from _test_stories(agent.bot, stories)
        data = agent.bot.shared(DataPlace)
        for place, (file, dialogues) in enumerate(scripts):
            data.path = data.path.with_name(str(place))
            for number, dialogue in enumerate(dialogues, 1):
                with inside(own):
                    outcome = play(agent, file, number, dialogue)
                yield outcome


@contextmanager
def passing_agent(bot: Bot, now: datetime | None = None) -> Iterator[Agent]:
    """Its conversations and its data folder are gone afterwards."""
    with TemporaryDirectory(prefix="chinwag-replay-", ignore_cleanup_errors=True) as scratch:
        # A plug-in may ask for the folder as soon as it is made.
        bot.shared(DataPlace).path = Path(scratch, "loading")
        with closing(Agent(bot, SqlStore("sqlite://", bot.name), now)) as agent:
            yield agent


def play(agent: Agent, file: Path, number: int, dialogue: Dialogue) -> Outcome:
    return asyncio.run(_run(agent, file, dialogue.name or f"dialogue {number}", dialogue))


def bot_and_files(bot: str, given: list[Path]) -> tuple[str, list[Path]]:
    """A folder stands for the YAML in it. A bot's own folder also names the bot."""
    own = [
        one for one in given if any((one / name).exists() for name in ("bot.yml", *RASA_DOMAINS))
    ]
    bot = str(own[0]) if own and bot == DEFAULT_BOT else bot
    places = [
        one / "tests" if one in own else one for one in given or [bot_file(bot).parent / "tests"]
    ]
    files = [
        file
        for place in places
        for file in (_scripts_in(place) if place.is_dir() else [place])
        if file.exists() or place in given
    ]
    if not files:
        raise InputError(f"There is no script in {places[0]}. Name one to replay.")
    return bot, files


def _scripts_in(folder: Path) -> list[Path]:
    """A hidden one is an editor's lock, or what macOS leaves beside a file on a shared disk."""
    return sorted(file for file in folder.rglob("[!.]*") if not is_transcript(file))


def _test_stories(bot: Bot, files: list[Path]) -> Iterator[Outcome]:
    if bot.rasa:
        from chinwag.bots.rasa_tests import checked_turns
        from chinwag.config.rasa.project import stories_in

        if files and not (stories := [*stories_in(bot.rasa, files)]):
            raise InputError(f"{files[0]} has neither `stories` nor `dialogues`.")
        for file, story in stories if files else ():
            yield Outcome(file, str(story.name), checked_turns(bot, story))


def assert_replays(*files: str | Path, bot: str | Path = DEFAULT_BOT) -> None:
    """For pytest: fails, showing the transcripts, unless every dialogue goes as scripted."""
    __tracebackhide__ = True
    if failed := [outcome for outcome in replay(bot, map(Path, files)) if outcome.differences]:
        raise AssertionError(
            "\n\n".join(f"{each.file}: {each.name}\n{each.transcript}" for each in failed)
        )


def junit(outcomes: Sequence[Outcome]) -> bytes:
    failures = sum(bool(outcome.differences) for outcome in outcomes)
    suite = ElementTree.Element(
        "testsuite",
        name="chinwag replay",
        tests=str(len(outcomes)),
        failures=str(failures),
        errors="0",
    )
    for outcome in outcomes:
        seconds = sum(turn.timings_ms["total"] for turn, _ in outcome.turns) / 1000
        case = ElementTree.SubElement(
            suite, "testcase", classname=str(outcome.file), name=outcome.name, time=f"{seconds:.3f}"
        )
        if outcome.differences:
            ElementTree.SubElement(
                case, "failure", message=outcome.differences[0]
            ).text = outcome.transcript
    return NOT_IN_XML.sub("", ElementTree.tostring(suite, "unicode")).encode()


async def _run(agent: Agent, file: Path, name: str, dialogue: Dialogue) -> Outcome:
    conversation, turns = uuid4().hex, []
    for number, step in enumerate(dialogue.turns, 1):
        event = Event(conversation=conversation, text=step.user)
        stand_ins = StandIns(agent.bot, step.given)
        instead = None if dialogue.run_actions and not step.given else stand_ins
        try:
            turn = await agent.take(event, now=dialogue.now, instead=instead)
        except InputError as error:
            raise InputError(f"{file}: {name}, turn {number}: {error}") from None
        unused = [f"given: {given.action} was not called" for given in stand_ins.unused]
        turns.append((turn, [*step.expect.differences(turn), *unused]))
    return Outcome(file, name, turns)
