"""The built-in router and ranker."""

from collections.abc import Sequence

from chinwag.config.schema import Bot
from chinwag.models.encoder import shipped_encoder
from chinwag.records import Message, Proposal, Route
from chinwag.skills.task.authored.engine import AuthoredEngine


class ModeClassifier:
    def __init__(self, bot: Bot) -> None:
        self._encoder, self._engine = shipped_encoder("router"), bot.shared(AuthoredEngine)

    def route(self, message: Message) -> Route:
        mode, probability = self._encoder.classify(message.turns, "mode")
        # The reader has met requests in many more domains.
        if mode == "chat" and self._engine.hear(message).is_request:
            return Route("task", 0.5)
        return Route("task" if mode == "task" else "chat", probability)


class HighestScore:
    def __init__(self, bot: Bot) -> None:
        pass

    def pick(self, message: Message, proposals: Sequence[Proposal]) -> int:
        return max(range(len(proposals)), key=lambda at: proposals[at].score)
