"""Where drafts come from: a local model, the tasks' GPT-2, or an OpenAI-compatible server."""

import asyncio
import logging
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

from chinwag.config.schema import Bot, Endpoint
from chinwag.errors import ConfigError, ModelError
from chinwag.models.adapter import SHIPPED, Adapter
from chinwag.models.generator import LONGEST, Draft, loaded_generator
from chinwag.models.inputs import with_roles
from chinwag.models.runtime import prepared
from chinwag.skills.task.actions.results import ActionError
from chinwag.skills.task.actions.web import checked_url, exchange, expanded
from chinwag.skills.task.neural import NeuralEngine

DRAFTS = 3
PATIENCE = 3  # seconds that a turn waits for the model to finish with other conversations

log = logging.getLogger(__name__)
# One at a time, or each would be slower, starve the tasks, and leave memory behind in its thread.
_drafting = ThreadPoolExecutor(1, thread_name_prefix="drafting")


class Drafter(Protocol):
    is_remote: bool
    is_shipped: bool

    def draft(self, turns: Sequence[str], instructions: str, opening: str) -> list[Draft]:
        """Empty if the model is busy, cannot be reached, or cannot be made to use `opening`."""


def drafter_of(bot: Bot) -> Drafter | None:
    wanted = bot.chat.built_in_replies if bot.chat.generator is None else bot.chat.generator
    if not (wanted and bot.chat.enabled):
        return None
    if bot.is_two_in_one:
        return TaskModel(bot.shared(NeuralEngine))
    if isinstance(wanted, Endpoint):
        return Remote(wanted)
    if isinstance(wanted, str):
        return Local(_model_named(wanted, bot.folder))
    try:
        return Local(SHIPPED / "generator.safetensors")
    except ModelError as error:
        if bot.chat.generator:
            raise
        log.warning("%s Until then, chat uses stored replies only.", error)
        return None


class Local:
    """Its model is made ready at once, but takes no memory until a reply needs it."""

    is_remote = False

    def __init__(self, source: Path | Adapter) -> None:
        self._source, self.is_shipped = source, isinstance(source, Path)
        prepared(source, check=False)

    def draft(self, turns: Sequence[str], instructions: str, opening: str) -> list[Draft]:
        deadline = time.monotonic() + PATIENCE

        def unless_late() -> list[Draft]:
            if time.monotonic() > deadline:
                return []
            return loaded_generator(self._source).draft(turns, DRAFTS, instructions, opening)

        try:
            return _drafting.submit(unless_late).result()
        except ModelError as error:
            log.warning("chat.generator gave no reply: %s", error)
            return []


class TaskModel:
    """The two-in-one design: the GPT-2 that serves the tasks writes the chat too."""

    is_remote = is_shipped = False

    def __init__(self, engine: NeuralEngine) -> None:
        self._engine = engine

    def draft(self, turns: Sequence[str], instructions: str, opening: str) -> list[Draft]:
        with self._engine.chatting(turns) as writer:
            writer.give(writer.decoder.tokens_of(f" {opening}".rstrip()))
            text, weakest = writer.line(LONGEST, "chat_vocabulary", may_repeat=False)
        return [Draft(opening + text, is_whole=weakest > 0)]


class Remote:
    is_remote = True
    is_shipped = False

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint, where = endpoint, "chat.generator"
        url = checked_url(endpoint.url, f"{where}.url").rstrip("/")
        self._url = url.removesuffix("/chat/completions") + "/chat/completions"
        key = expanded(endpoint.key or "", f"{where}.key").strip()
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}

    def draft(self, turns: Sequence[str], instructions: str, opening: str) -> list[Draft]:
        if opening:
            return []
        said = [("system", instructions), *with_roles(turns)]
        body = {
            "model": self._endpoint.model,
            "messages": [{"role": role, "content": text} for role, text in said],
            **self._endpoint.options,
        }
        seconds = self._endpoint.timeout
        request = exchange("POST", self._url, seconds, self._headers, body)
        try:
            choices = asyncio.run(asyncio.wait_for(request, seconds)).content()["choices"]
            return [
                Draft(
                    one["message"]["content"].strip(), is_whole=one.get("finish_reason") != "length"
                )
                for one in choices
            ]
        except (ActionError, TimeoutError) as error:
            log.warning("chat.generator gave no reply: %s.", str(error) or "it took too long")
        except (KeyError, TypeError, AttributeError):
            log.warning("chat.generator gave no reply: its answer is not a chat completion.")
        return []


def _model_named(name: str, folder: Path) -> Adapter:
    try:
        return Adapter.plain(name, folder, chat=True)
    except ModelError as error:
        raise ConfigError(f"chat.generator: {error}") from None
