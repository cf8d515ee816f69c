"""Offers a task that a remark makes likely: "my train gets in at midnight" leads to a taxi."""

import re
from functools import cached_property

from chinwag.config.schema import Bot
from chinwag.knowledge.explanations.live import Explanations
from chinwag.knowledge.explanations.prompts import needing
from chinwag.models.adapter import Array
from chinwag.models.sentences import sentence_encoder
from chinwag.records import Message
from chinwag.skills.chat.guards import QUESTION
from chinwag.skills.examples import examples_of
from chinwag.skills.task.agenda import Agenda
from chinwag.skills.task.catalogue import catalogues

OWNED, OFFERED = re.compile(r"\b(?:my|our) (\w+)"), re.compile(r"\ban? (\w+)$")
SHORTEST, LONGEST = 2, 40  # words
RELATED = 0.1  # a remark that is further from all of the tasks' examples is not worth the model
JUDGED = 5  # tasks
NEARNESS = 3.0  # what being near the examples adds to the log-odds
SURE, LEAD = 0, 0.4  # the sum that a task must reach, and its lead over the next
WORTH_INTERRUPTING = 1.1  # a chat that has a subject, and whose remarks mean little alone


class Suggestions:
    def __init__(self, bot: Bot) -> None:
        self._bot, self._explanations = bot, bot.shared(Explanations)

    def task_for(self, message: Message, agenda: Agenda) -> str | None:
        """At most one in a conversation, and never one that the user has already taken up."""
        text = message.text
        least = WORTH_INTERRUPTING if message.conversation.is_deep_in_chat else SURE
        is_remark = SHORTEST <= len(text.split()) <= LONGEST and not QUESTION.search(text)
        is_wanted = self._bot.explanations.offers and self._explanations.is_on
        if not (is_wanted and is_remark) or agenda.suggested or agenda.active or agenda.expired:
            return None
        scores = self.scores(text)
        best, *rivals = sorted(scores, key=lambda task: -scores[task]) or [""]
        enough = max([least, *(scores[rival] + LEAD for rival in rivals)])
        return best if best and scores[best] >= enough and not agenda.find(best) else None

    def scores(self, text: str) -> dict[str, float]:
        said = sentence_encoder().vector(text)
        owned = set(OWNED.findall(text.lower()))  # "my train" is no call to look for a train
        nearness = {
            task: float((some @ said).max())
            for task, some in self._examples.items()
            if owned.isdisjoint(OFFERED.findall(self._bot.describe(task).lower()))
        }
        near = sorted(nearness, key=lambda task: -nearness[task])[:JUDGED]
        if not near or nearness[near[0]] < RELATED:
            return {}
        events = [needing(self._bot.describe(task)) for task in near]
        odds = self._explanations.odds([text], "subsequent_event", events)
        return {
            task: one + NEARNESS * nearness[task] for task, one in zip(near, odds, strict=False)
        }

    @cached_property
    def _examples(self) -> dict[str, Array]:
        """A task for cancelling something is never offered."""
        examples = examples_of(self._bot)
        return {
            name: sentence_encoder().vectors(examples.get(name) or [self._bot.describe(name)])
            for name, task in self._bot.shared(catalogues).items()
            if not task.is_for_cancelling
        }
