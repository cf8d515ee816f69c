"""A spoken conversation in a terminal, from the microphone or from files."""

import asyncio
import json
import shutil
import sys
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import TextIO

from chinwag.agent.agent import Agent
from chinwag.agent.voicing import LISTENER, ears_of
from chinwag.audio.microphone import FAINTEST, TAIL, Microphone, Utterance
from chinwag.audio.speaking import Speaker
from chinwag.bots import printing, views
from chinwag.errors import ChinwagError, InputError
from chinwag.records import Turn

METER = 12  # characters
GLIMPSE_EVERY = 20  # blocks


class VoiceChat:
    """With a `sink`, each turn goes to it as a line of JSON."""

    def __init__(
        self, agent: Agent, conversation: str, speaker: Speaker | None, sink: TextIO | None
    ) -> None:
        self._agent, self._conversation, self._speaker, self._sink = (
            agent,
            conversation,
            speaker,
            sink,
        )
        self._ears, self.has_begun = ears_of(agent.bot), False

    def play(self, files: Sequence[Path]) -> None:
        """It stops at one that cannot be read, since the next may depend on it."""
        for file in files:
            try:
                self._answer(file)
            except InputError as error:
                if self._sink:
                    print(json.dumps({"error": f"{file}: {error}"}), file=self._sink, flush=True)
                raise InputError(f"{file}: {error}") from None

    def converse(self, microphone: Microphone) -> None:
        """Until Ctrl-C, or a goodbye with no task open."""
        printing.notice("Speak, and pause when you have finished. Ctrl-C leaves.")
        if not self._agent.store.history(self._conversation, last=1):
            printing.say("bot", self._agent.greeting)
            self._speak(self._agent.greeting, date.today())
        while True:
            clip = self._recorded(microphone)
            try:
                turn = self._answer(clip)
            except ChinwagError as error:
                printing.notice(str(error))
                continue
            if "bye" in turn.acts and not turn.task:
                return

    def _recorded(self, microphone: Microphone) -> bytes:
        """Its words are worked out while it goes on, and once more as soon as a pause begins."""
        utterance, heard = Utterance(microphone.rate), ""
        conversation = self._agent.store.load(self._conversation)
        glimpse: Future[str] | None = None
        try:
            with closing(microphone.blocks()) as blocks:
                for count, block in enumerate(blocks):
                    utterance.add(block)
                    if utterance.has_ended:
                        break
                    if glimpse and glimpse.done():
                        heard, glimpse = glimpse.result(), None
                    is_due = not (glimpse or utterance.quiet or count % GLIMPSE_EVERY)
                    if utterance.has_begun and (is_due or utterance.quiet == TAIL):
                        if glimpse:
                            glimpse.cancel()
                        glimpse = LISTENER.submit(
                            self._ears.glimpse, utterance.clip(), conversation
                        )
                    _status(f"{_meter(utterance.level)} ", heard or "listening")
        finally:
            _status("", "")
        return utterance.clip()

    def _answer(self, recording: bytes | Path) -> Turn:
        turn = asyncio.run(self._agent.listen(recording, self._conversation))
        self.has_begun |= bool(turn.number)
        if self._sink:
            print(turn.model_dump_json(), file=self._sink, flush=True)
        else:
            if turn.text:
                printing.say("you", turn.text)
                printing.notice(views.manner(turn.context["audio"]))
            printing.transcribe(turn, echo=False)
        self._speak(turn.reply, turn.at.date() if turn.at else date.today())
        return turn

    def _speak(self, text: str, today: date) -> None:
        try:
            if self._speaker and text:
                self._speaker.say(text, today)
        except ChinwagError as error:
            printing.notice(
                f"{str(error).rstrip('.')}. Is there a sound device? Replies will only be shown."
            )
            self._speaker = None


def _meter(level: float) -> str:
    filled = round(METER * min(max(1 - level / FAINTEST, 0) * 1.2, 1))
    return "█" * filled + "·" * (METER - filled)


def _status(meter: str, words: str) -> None:
    """Rewrites the last line of a terminal."""
    if sys.stderr.isatty():
        room = max(shutil.get_terminal_size().columns - len(meter) - 6, 1)
        print(f"\r\x1b[K     {meter}{words[-room:]}\r", end="", file=sys.stderr, flush=True)
