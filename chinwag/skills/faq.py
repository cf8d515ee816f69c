"""Answers from the author's FAQ and Markdown."""

from chinwag.config.schema import Bot
from chinwag.records import Message, Mode, Proposal, Reply
from chinwag.skills.task.authored.engine import AuthoredEngine

ANSWERED = 3.5  # above a task's reply, which in that case only says that it cannot help


class Faq:
    """Questions compete with tasks, so the engine that knows both decides which is meant."""

    name = "faq"
    mode: Mode = "task"

    def __init__(self, bot: Bot) -> None:
        self._engine = bot.shared(AuthoredEngine)

    def claim(self, message: Message) -> Proposal | None:
        is_sure = self._engine.hear(message).is_sure
        return next(iter(self.propose(message)), None) if is_sure else None

    def propose(self, message: Message) -> list[Proposal]:
        heard = self._engine.hear(message)
        if not heard.answer or heard.updates:
            return []
        reply = Reply(text=heard.answer)
        return [Proposal(reply, ANSWERED, ("answer",), final=heard.is_final, why=heard.why)]
