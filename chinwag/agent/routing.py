"""The built-in router and ranker."""

from collections.abc import Sequence

from chinwag.config.schema import Bot
from chinwag.models.encoder import shipped_encoder
from chinwag.records import Message, Proposal, Route


class ModeClassifier:
    def __init__(self, bot: Bot) -> None:
        self._encoder = shipped_encoder("router")

    def route(self, message: Message) -> Route:
        mode, probability = self._encoder.classify(message.turns, "mode")
        return Route("task" if mode == "task" else "chat", probability)


class HighestScore:
    def __init__(self, bot: Bot) -> None:
        pass

    def pick(self, message: Message, proposals: Sequence[Proposal]) -> int:
        return max(range(len(proposals)), key=lambda at: proposals[at].score)
