"""A bot's explainer: loaded when first needed, one job at a time, and never waited for long."""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from chinwag.config.schema import Bot
from chinwag.errors import ConfigError, ModelError
from chinwag.knowledge.explanations.explainer import Explainer, source_of
from chinwag.knowledge.explanations.prompts import QUESTIONS, Scene
from chinwag.models.adapter import Adapter
from chinwag.models.runtime import prepared
from chinwag.records import Message

Result = TypeVar("Result")

ON_REQUEST = 60  # seconds that somebody who has asked for explanations may wait

log = logging.getLogger(__name__)
_working = ThreadPoolExecutor(1, thread_name_prefix="explaining")
_loading = threading.Lock()
_models: dict[tuple[str, float], Explainer] = {}


class Explanations:
    """Make it with `bot.shared(Explanations)`."""

    def __init__(self, bot: Bot) -> None:
        self._source, self._seconds = _source_for(bot), bot.explanations.seconds

    @property
    def is_on(self) -> bool:
        return self._source is not None

    def about(
        self, turns: Sequence[str], questions: Iterable[str] = QUESTIONS, is_awaited: bool = False
    ) -> dict[str, str]:
        """Guesses about the last of `turns`. There are none if they take too long."""
        if not (self.is_on and turns[-1].strip()):
            return {}
        seconds = ON_REQUEST if is_awaited else self._seconds
        return self._in_time(lambda model: model.explain(turns, -1, questions), seconds) or {}

    def odds(self, turns: Sequence[str], question: str, choices: Sequence[str]) -> list[float]:
        """Empty if they take too long, or if the model has not learnt to give any."""

        def judge(model: Explainer) -> list[float]:
            scene = Scene.of(turns, -1)
            return model.odds(scene, question, tuple(choices)).tolist() if model.judges else []

        return (self._in_time(judge, self._seconds) or []) if turns[-1].strip() else []

    def _in_time(self, work: Callable[[Explainer], Result], seconds: float) -> Result | None:
        if not (source := self._source):
            return None
        try:
            model = _loaded(source)
        except ModelError as error:
            log.warning("No explanations: %s", error)
            self._source = None
            return None
        job = _working.submit(work, model)
        try:
            return job.result(seconds)
        except TimeoutError:
            job.cancel()  # one that has begun goes on, and fills the cache
            return None


class AllFive:
    """The enricher, for a plug-in that reads `message.context["explanations"]`."""

    def __init__(self, bot: Bot) -> None:
        self._explanations = bot.shared(Explanations)

    def enrich(self, message: Message) -> dict[str, str]:
        return self._explanations.about(message.turns)


def _loaded(source: Path | Adapter) -> Explainer:
    """One copy for all bots, and for each reload of one."""
    key = (repr(source), source.stat().st_mtime if isinstance(source, Path) else 0)
    with _loading:
        if key not in _models:
            _models[key] = Explainer(source)
        return _models[key]


def _source_for(bot: Bot) -> Path | Adapter | None:
    """The model is made ready at once, but takes no memory until it is needed."""
    settings = bot.explanations
    is_usual = settings.enabled is None and settings.model is None
    if settings.enabled is False or (
        is_usual and not (bot.chat.enabled and bot.chat.built_in_replies)
    ):
        return None
    try:
        source = source_of(settings.model, bot.folder)
        prepared(source, check=False)
    except ModelError as error:
        if not is_usual:
            raise ConfigError(f"explanations: {error}") from None
        log.warning("%s Until then, there are no explanations.", error)
        return None
    return source
