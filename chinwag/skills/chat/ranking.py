"""A bot's dual encoder together with its commonsense."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from chinwag.config.schema import Bot
from chinwag.knowledge.commonsense import Assertion, Commonsense
from chinwag.models.adapter import Array
from chinwag.models.ranker import SHIPPED_RANKER, DualEncoder
from chinwag.records import Message

SHOWN = 8


class Match(NamedTuple):
    score: float
    why: dict[str, Any]  # the assertion that counted, if any did


class Ranking:
    """Make it with `bot.shared(Ranking)`."""

    def __init__(self, bot: Bot) -> None:
        self.encoder = DualEncoder(bot.chat.ranker or SHIPPED_RANKER)
        self.recall = lru_cache(64)(bot.shared(Commonsense).recall)

    def matches(self, turns: Sequence[str], replies: Array) -> list[Match]:
        recall = self.recall(turns[-1])
        scores = self.encoder.score(self.encoder.context(turns), replies, recall)
        return [
            Match(score, {"assertion": _shown(recall.assertion(row))} if row >= 0 else {})
            for score, row in zip(scores.total.tolist(), scores.counted.tolist(), strict=True)
        ]


class Assertions:
    """The enricher: some of what the message recalls, from each of its concepts."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def enrich(self, message: Message) -> list[dict[str, Any]]:
        recall = self._bot.shared(Ranking).recall(message.text)
        return [_shown(recall.assertion(row)) for row in recall.heaviest(SHOWN)]


def _shown(assertion: Assertion) -> dict[str, Any]:
    return {part: getattr(assertion, part) for part in ("head", "relation", "tail", "source")}
