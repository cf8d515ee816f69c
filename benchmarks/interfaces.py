"""Holds dialogues with a bot through each interface. Each yields every dialogue's time."""

import asyncio
import itertools
import json
import os
import queue
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from uuid import uuid4

from measuring import CHINWAG, NotMeasuredError, timed
from player import NOW

sys.path.append(str(Path(__file__).absolute().parents[1] / "tests"))  # for its servers and mocks

TURN_SECONDS = 120
PROMPT = "\x1b[?2004h"  # the terminal is asked for bracketed paste as each prompt begins

Dialogues = list[list[str]]


def python(bot: Path, dialogues: Dialogues) -> Iterator[float]:
    from chinwag import Agent

    async def hold(lines: list[str], conversation: str) -> None:
        for line in lines:
            await agent.respond(line, conversation)

    agent = Agent.load(bot, now=datetime.fromisoformat(NOW))
    with closing(agent), asyncio.Runner() as loop:
        for lines in dialogues:
            yield timed(loop.run, hold(lines, uuid4().hex))


def terminal(bot: Path, dialogues: Dialogues) -> Iterator[float]:
    """Typed at a pseudo-terminal, until the next prompt."""
    import pexpect

    def say(line: str) -> None:
        chat.send(f"{line}\r")
        chat.expect_exact(PROMPT)

    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    program, *words = [*CHINWAG, "chat", str(bot), "--now", NOW]
    with pexpect.spawn(program, words, timeout=TURN_SECONDS, env=environment) as chat:
        chat.delaybeforesend = chat.delayafterread = None
        chat.expect_exact(PROMPT)
        for lines in dialogues:
            yield sum(timed(say, line) for line in lines)
            say("/reset")
        chat.send("/quit\r")
        chat.expect(pexpect.EOF)


def json_lines(bot: Path, dialogues: Dialogues) -> Iterator[float]:
    def say(text: str, conversation: str) -> None:
        print(json.dumps({"text": text, "conversation": conversation}), file=chat.stdin, flush=True)
        if "replies" not in (answer := chat.stdout.readline()):
            raise NotMeasuredError(f"`chat --json` gave no reply. {answer}")

    command, pipe = [*CHINWAG, "chat", bot, "--json", "--now", NOW], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as chat:
        for lines in dialogues:
            conversation = uuid4().hex
            yield sum(timed(say, line, conversation) for line in lines)


def replay(bot: Path, dialogues: Dialogues) -> Iterator[float]:
    """From one verdict to the next, so the first includes the start. Replay saves nothing."""
    script = [{"now": NOW, "turns": [{"user": line} for line in lines]} for lines in dialogues]
    (file := bot.with_suffix(".yml")).write_text(json.dumps({"dialogues": script}))
    command = [*CHINWAG, "replay", "--bot", bot, file]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as replaying:
        ends = [time.perf_counter()]
        ends += (time.perf_counter() for line in replaying.stdout if line.startswith("ok"))
    if replaying.returncode:
        raise NotMeasuredError("`chinwag replay` failed.")
    return (end - start for start, end in itertools.pairwise(ends))


def rest(bot: Path, dialogues: Dialogues) -> Iterator[float]:
    from diners import Dialogue, Line
    from load import Client

    with _serving(bot) as server:
        for lines in dialogues:
            visit = uuid4().hex, Dialogue([Line("typed", line) for line in lines], "")
            yield sum(seconds for _, seconds in Client(server.port).play([visit]).turns)


def slack(bot: Path, dialogues: Dialogues) -> Iterator[float]:
    """In Socket Mode."""
    import slack_mock
    from servers import eventually

    slack_mock.BURST = 1000  # or its limit of a message a second would be what is timed
    with closing(slack_mock.MockSlack("socket")) as api, _serving(bot, api.environment) as server:
        api.posted = arrivals = _Arrivals()
        eventually(lambda: api.sockets)
        for lines in dialogues:
            person = slack_mock.Person(api)
            yield arrivals.time(lines, person.say, server, person.conversation)


def telegram(bot: Path, dialogues: Dialogues) -> Iterator[float]:
    """By long polling."""
    from servers import eventually
    from telegram_mock import TOKEN, BotApi, Person

    with (
        BotApi() as api,
        _serving(bot, {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url}) as server,
    ):
        api.sent = arrivals = _Arrivals()
        eventually(lambda: api.polls, TURN_SECONDS)
        for lines in dialogues:
            person = Person(api)
            yield arrivals.time(lines, person.send, server, person.conversation)


class _Arrivals(list):
    """A mock's list of the bot's messages, which notes when each came."""

    def __init__(self) -> None:
        self._times: queue.Queue[float] = queue.Queue()

    def append(self, message: Any) -> None:
        super().append(message)
        self._times.put(time.perf_counter())

    def time(self, lines: list[str], send: Callable, server: Any, conversation: str) -> float:
        """Each turn lasts until the last of its replies has come."""
        seconds = 0.0
        for line in lines:
            started = time.perf_counter()
            send(line)
            ended = self._times.get(timeout=TURN_SECONDS)
            for _ in server.turns(conversation)[-1]["replies"][1:]:
                ended = self._times.get(timeout=TURN_SECONDS)
            seconds += ended - started
        return seconds


@contextmanager
def _serving(bot: Path, environment: dict[str, str] | None = None) -> Iterator[Any]:
    from servers import Server

    # A store of its own, or it would take the mocks' ids for those of messages it has answered.
    server = Server(Path(mkdtemp(dir=bot.parent)), bot=bot, **environment or {})
    try:
        yield server.start()
    finally:
        server.stop()


INTERFACES = {
    "Python": python,
    "terminal": terminal,
    "`chat --json`": json_lines,
    "replay": replay,
    "REST": rest,
    "Slack": slack,
    "Telegram": telegram,
}
