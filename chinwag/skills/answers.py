"""The author's ready answers: the FAQ's, and passages quoted from Markdown."""

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.skills.examples import questions_of


class Answers:
    def __init__(self, bot: Bot) -> None:
        self.questions, self._say = bot.shared(questions_of), bot.shared(Phrases)
        self._docs = None
        if bot.docs:
            from chinwag.knowledge.docs import Docs  # its Markdown parser is slow to import

            self._docs = Docs(bot.docs)
        self._texts = tuple({question.answer for question in self.questions.values()})
        self.has_urgent = any(question.urgent for question in self.questions.values())

    def __bool__(self) -> bool:
        return bool(self.questions or self._docs)

    def has_given(self, reply: str) -> bool:
        """Alone, or as the first of two."""
        return reply.startswith(self._texts)

    def quote(self, text: str) -> str | None:
        """The passage that answers it, with its source."""
        if not (self._docs and (found := self._docs.best(text))):
            return None
        return self._say.part("source", answer=found[0].text, source=found[0].source)
