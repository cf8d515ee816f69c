"""The built-in routers and ranker."""

from collections.abc import Sequence

from chinwag.config.schema import Bot
from chinwag.models.encoder import shipped_encoder
from chinwag.records import Message, Proposal, Route
from chinwag.skills.chat.guards import QUESTION
from chinwag.skills.task.authored.engine import AuthoredEngine
from chinwag.skills.task.memory import recalled
from chinwag.skills.task.neural import NeuralEngine


class ModeClassifier:
    def __init__(self, bot: Bot) -> None:
        self._encoder, self._engine = shipped_encoder("router"), bot.shared(AuthoredEngine)

    def route(self, message: Message) -> Route:
        mode, probability = self._encoder.classify(message.turns, "mode")
        # The reader has met many more domains, so where it disagrees, both modes get their say.
        heard = self._engine.hear(message)
        is_remark = heard.cue == "chat" and not QUESTION.search(message.text)
        if heard.is_request if mode == "chat" else is_remark:
            return Route("task", 0.5)
        return Route("task" if mode == "task" else "chat", probability)


class TwoInOne:
    """GPT-2's first token says whether a state or a chat reply follows."""

    def __init__(self, bot: Bot) -> None:
        self._engine = bot.shared(NeuralEngine)

    def route(self, message: Message) -> Route:
        agenda = recalled(message.conversation, self._engine.script.catalogues)
        with self._engine.turn(message, agenda) as turn:
            chat = turn.chance_of_chat()
        return Route("chat", chat) if chat > 0.5 else Route("task", 1 - chat)


class HighestScore:
    def __init__(self, bot: Bot) -> None:
        pass

    def pick(self, message: Message, proposals: Sequence[Proposal]) -> int:
        return max(range(len(proposals)), key=lambda at: proposals[at].score)
