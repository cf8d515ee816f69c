"""Chat in a terminal, with line editing and history. Piped input gets a plain transcript."""

import shlex
import shutil
import sys
import textwrap
from collections.abc import AsyncIterator

import typer

from chinwag.agent.agent import Agent
from chinwag.bots import views
from chinwag.bots.json_lines import decoded, read_lines
from chinwag.errors import ChinwagError
from chinwag.records import Turn

HELP = """\
/state   what the bot has understood so far
/why     how it chose its last reply
/reset   forget the open tasks and start afresh
/quit    leave (so do Ctrl-D, and Ctrl-C on an empty line)"""
HISTORY_TURNS = 200
RECAP_TURNS = 3


class Terminal:
    def __init__(self, agent: Agent, conversation: str) -> None:
        self._agent, self._conversation = agent, conversation
        self._history = agent.store.history(conversation, HISTORY_TURNS)
        self._last = self._history[-1] if self._history else None

    async def converse(self) -> None:
        interactive = sys.stdin.isatty()
        if interactive:
            self._welcome()
        async for line in self._typed() if interactive else self._piped():
            if line.strip().lower() in ("/quit", "/exit"):
                break
            try:
                await self._handle(line.strip())
            except ChinwagError as error:
                _notice(str(error))

    def farewell(self) -> None:
        if self._last:
            _notice(f"To go on later, add: --conversation {shlex.quote(self._conversation)}")

    def _welcome(self) -> None:
        _notice("Type /help for commands.")
        for turn in [turn for turn in self._history if turn.replies][-RECAP_TURNS:]:
            _say("you", turn.text)
            _say("bot", turn.reply)
        if not self._history and self._agent.bot.greeting:
            _say("bot", self._agent.bot.greeting)

    async def _handle(self, line: str) -> None:
        match line.lower():
            case "":
                _notice("Type a message, or /help.")
            case "/help":
                _show(HELP)
            case "/state":
                _show(views.state(self._last))
            case "/why":
                _show(views.why(self._last))
            case "/reset":
                await self._agent.reset(self._conversation)
                self._last = None
                _show("Starting afresh. Any bookings still stand.")
            case command if command.startswith("/") and command[1:].isalpha():
                _notice(f"There is no {command[:30]} command. Try /help.")
            case _:
                self._last = turn = await self._agent.respond(line, self._conversation)
                _transcribe(turn, echo=not sys.stdin.isatty())

    async def _piped(self) -> AsyncIterator[str]:
        for line in read_lines(sys.stdin.buffer):
            try:
                yield decoded(line)
            except ChinwagError as error:
                _notice(str(error))

    async def _typed(self) -> AsyncIterator[str]:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.history import InMemoryHistory

        prompt: PromptSession[str] = PromptSession(
            [("bold ansicyan", "you  ")],
            history=InMemoryHistory([turn.text for turn in self._history]),
        )
        while True:
            try:
                yield await prompt.prompt_async()
            except EOFError:
                return
            except KeyboardInterrupt:
                if not prompt.default_buffer.text:
                    return


def _transcribe(turn: Turn, echo: bool) -> None:
    if echo:
        _say("you", turn.text)
    _say("bot", turn.reply)


def _say(speaker: str, text: str) -> None:
    if sys.stdout.isatty():
        text = "\n     ".join(
            textwrap.wrap(text, max(min(shutil.get_terminal_size().columns, 110) - 6, 20))
        )
    colour = "green" if speaker == "bot" else "cyan"
    typer.echo(f"{typer.style(speaker, fg=colour, bold=True)}  {text}")


def _show(text: str) -> None:
    typer.echo(textwrap.indent(text, "     "))


def _notice(text: str) -> None:
    typer.secho(f"     {text}", dim=True, err=True)
