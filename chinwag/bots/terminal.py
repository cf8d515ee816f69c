"""Chat in a terminal, with line editing and history. Piped input gets a plain transcript."""

import asyncio
import sys
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from chinwag.agent.agent import Agent
from chinwag.bots import views
from chinwag.bots.json_lines import decoded, read_lines
from chinwag.bots.printing import how_to_go_on, notice, say, show, transcribe
from chinwag.bots.watching import Watcher
from chinwag.errors import ChinwagError
from chinwag.skills.chat.library import Library

if TYPE_CHECKING:
    from prompt_toolkit import Application

HELP = """\
/state   what the bot has understood so far
/why     how it chose its last reply, and its guesses about your message
/reset   forget the open tasks and start afresh
/quit    leave (so do Ctrl-D, and Ctrl-C on an empty line)"""
HISTORY_TURNS = 200
RECAP_TURNS = 3
POLL_SECONDS = 0.3


class Terminal:
    def __init__(self, agent: Agent, conversation: str, watcher: Watcher | None = None) -> None:
        self._agent, self._conversation, self._watcher = agent, conversation, watcher
        self._history = agent.store.history(conversation, HISTORY_TURNS)
        self._last = self._history[-1] if self._history else None

    async def converse(self) -> None:
        interactive = sys.stdin.isatty()
        if interactive:
            self._welcome()
        async for line in self._typed() if interactive else self._piped():
            if line.strip().lower() in ("/quit", "/exit"):
                break
            if self._watcher:
                self._watcher.refresh()
            try:
                await self._remind()
                await self._handle(line.strip())
            except ChinwagError as error:
                notice(str(error))

    def farewell(self) -> None:
        if self._last:
            how_to_go_on(self._conversation)

    def _welcome(self) -> None:
        notice("Type /help for commands.")
        if (project := self._agent.bot.rasa) and project.findings.notes:
            notice("Parts of this project have no effect here. `chinwag check` lists them.")
        if self._agent.bot.chat.corpora and not Library().corpora():
            notice("For more to chat about, and the real ConceptNet, run: chinwag data get")
        for turn in [turn for turn in self._history if turn.replies][-RECAP_TURNS:]:
            transcribe(turn, echo=True)
        if not self._history:
            say("bot", self._agent.greeting)

    async def _handle(self, line: str) -> None:
        match line.lower():
            case "":
                notice("Type a message, or /help.")
            case "/help":
                show(HELP)
            case "/state":
                show(views.state(self._last))
            case "/why":
                show(views.why(self._last, await self._agent.explain(self._conversation)))
            case "/reset":
                await self._agent.reset(self._conversation)
                self._last = None
                show("Starting afresh. Any bookings still stand.")
            case command if (
                command[0] == "/" and command[1:].isalpha() and not self._agent.bot.rasa
            ):
                notice(f"There is no {command[:30]} command. Try /help.")
            case _:
                self._last = turn = await self._agent.respond(line, self._conversation)
                transcribe(turn, echo=not sys.stdin.isatty())

    async def _remind(self) -> None:
        for turn in await self._agent.wake(self._conversation):
            transcribe(turn, echo=False)

    async def _piped(self) -> AsyncIterator[str]:
        for line in read_lines(sys.stdin.buffer):
            try:
                yield decoded(line)
            except ChinwagError as error:
                notice(str(error))

    async def _typed(self) -> AsyncIterator[str]:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.history import InMemoryHistory

        prompt: PromptSession[str] = PromptSession(
            [("bold ansicyan", "you  ")],
            history=InMemoryHistory([turn.text for turn in self._history]),
        )
        while True:
            try:
                yield await prompt.prompt_async(pre_run=lambda: self._start_polling(prompt.app))
            except EOFError:
                return
            except KeyboardInterrupt:
                if not prompt.default_buffer.text:
                    return

    def _start_polling(self, prompt: "Application[str]") -> None:
        """The prompt owns the polling, so no reload can fall in the middle of a turn."""
        from prompt_toolkit.application import in_terminal, run_in_terminal

        async def poll(watcher: Watcher) -> None:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                if watcher.sees_a_change():
                    await run_in_terminal(watcher.refresh)

        async def remind() -> None:
            if (seconds := await self._agent.seconds_until_due(self._conversation)) is not None:
                await asyncio.sleep(seconds)
                async with in_terminal():
                    await self._remind()
                await remind()

        prompt.create_background_task(remind())
        if self._watcher:
            prompt.create_background_task(poll(self._watcher))
