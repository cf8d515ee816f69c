"""A simulated visitor talks to the real policy, so that training sees the bot's own turns."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from chinwag.agent.blending import resuming
from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.config.templates import fill, trimmed
from chinwag.skills.task import finishing, idle, policy, script, wording
from chinwag.skills.task.agenda import Agenda, Update
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.moves import Move
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver
from chinwag.training.corpora import written
from chinwag.training.phrasebook import Phrasebook
from chinwag.training.tasks.visitor import Visitor

TURNS = 16
TOO_MANY_WISHES_TO_NARROW = 3


@dataclass(frozen=True)
class Lesson:
    """One turn as GPT-2 should read and write it. `reply` is (result, act, response)."""

    tasks: list[str]
    chat: list[str]
    bot: str
    message: str
    state: str
    reply: tuple[str, str, str] | None = None


class Simulator:
    def __init__(self, bot: Bot, rng: random.Random) -> None:
        self.rng, self.bot, self.responses = rng, bot, written("responses")
        self.visitor, self.catalogues = Visitor(Phrasebook(bot, rng), rng), catalogues(bot)
        self.say = bot.shared(Phrases)
        self.labels = {name: catalogue.labels for name, catalogue in self.catalogues.items()}

    def dialogue(self) -> Iterator[Lesson]:
        agenda, reply, last = Agenda(), "", Move("start", "")
        now = datetime(2027, 1, 4, 9) + timedelta(days=self.rng.randrange(7))
        for _ in range(TURNS):
            said = self.visitor.speak(agenda, last)
            reply = self._chat_reply(agenda) if said.chat else reply
            phrase, message = said.phrase, script.plain(said.phrase.text)
            updates = (
                [Update(said.task, phrase.values, phrase.asks, phrase.cues)] if said.task else []
            )
            tasks, tagged = (
                [frame.task for frame in agenda.frames],
                script.tagged(message, self.catalogues),
            )
            lesson = Lesson(tasks, said.chat, reply, tagged, script.state(updates, self.labels))
            if updates:
                plan = policy.decide(
                    updates, Resolver(self.catalogues, agenda, message, now), reply
                )
                lesson, moves_said = self._answer(plan, lesson)
                reply, last = " ".join(text for _, text in moves_said), moves_said[-1][0]
            else:
                reply = idle.out_of_scope(self.bot, agenda)
            yield lesson
            if last.act == "bye":
                return

    def _answer(self, plan: Plan, lesson: Lesson) -> tuple[Lesson, policy.Said]:
        if plan.confirmed:
            receipt = finishing.finish(plan, {"reference": "K7M2QX4B"})
            return lesson, [(Move("booked", ""), receipt)]
        chosen, template = self._teach(plan)
        if not (chosen and template):
            return lesson, policy.say(plan, chosen)
        reply = (script.result(plan), script.act(chosen, plan.catalogue), script.response(template))
        return replace(lesson, reply=reply), policy.say(plan, chosen, fill(template, chosen.facts))

    def _chat_reply(self, agenda: Agenda) -> str:
        text, waiting = self.rng.choice(self.visitor.entries).text, agenda.active
        return (
            resuming(text, waiting.task, waiting.question, self.say)
            if waiting and waiting.question
            else text
        )

    def _teach(self, plan: Plan) -> tuple[Move | None, str | None]:
        """The act that a good concierge would pick, and the response to learn for it."""
        if not plan.choices:
            return None, None
        wished, lines = wording.wishes(plan.catalogue, plan.frame), self.responses[plan.frame.task]
        fussy = len(wished) >= TOO_MANY_WISHES_TO_NARROW and plan.frame.task != "train"
        move = plan.choices[-1 if fussy else 0]
        if move.act == "inform":
            sentences = [self.responses["inform"][ask][at > 0] for at, ask in enumerate(move.about)]
            return move, " ".join(sentences).replace("{name}", f"{{{plan.catalogue.task.key}}}")
        if move.act == "request":
            return move, lines["questions"][move.about[0]]
        if move.act not in ("narrow", "offer"):
            return move, None
        needs_and_texts = (line.rpartition(" | ")[::2] for line in lines[move.act])
        text = next(text for needs, text in needs_and_texts if {*needs.split()} <= wished.keys())
        if move.act == "offer":
            return move, text
        lead = trimmed(text, move.facts) if wished else lines["opener"]
        return move, f"{lead} {lines['questions'][move.about[0]]}"
