"""Simulated users talk to the real policy, so that training sees the bot's own turns."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from chinwag.agent.blending import resuming
from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.config.templates import fill, placeholders, trimmed
from chinwag.skills.task import finishing, idle, policy, script, wording
from chinwag.skills.task.agenda import Agenda, Update
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.moves import Move
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.script import Scene, Script
from chinwag.skills.task.values import Resolver
from chinwag.training.tasks.lesson import ONLY_CHAT, Lesson
from chinwag.training.tasks.visitor import Visitor
from chinwag.training.users.goals import Goals, NoGoalError
from chinwag.training.users.user import SimulatedUser

TURNS = 16
TOO_MANY_WISHES_TO_NARROW = 3
REFERENCE = "K7M2QX4B"


class Rehearsal:
    """One conversation, in which the policy is told what each message means. No action runs.

    `responses` are the wordings to learn, by task.
    """

    def __init__(self, text: Script, now: datetime, responses: Mapping[str, Any]) -> None:
        self.script, self.now, self._responses = text, now, responses
        self.bot = next(iter(text.catalogues.values())).bot
        self.agenda, self.last, self._reply = Agenda(), Move("start", ""), ""

    def scene(self, message: str, chat: Sequence[str] = ()) -> Scene:
        return script.scene_of(self.agenda, self.script, message, self._reply, chat)

    def hear(self, message: str, updates: list[Update], chat: Sequence[str] = ()) -> Lesson:
        lesson = Lesson(self.script, self.scene(message, chat), self.script.state(updates, message))
        if not updates:
            self._reply = idle.out_of_scope(self.bot, self.agenda)
            return lesson
        resolver = Resolver(self.bot.shared(catalogues), self.agenda, message, self.now)
        lesson, said = self._answer(policy.decide(updates, resolver, self._reply), lesson)
        self._reply, self.last = " ".join(text for _, text in said), said[-1][0]
        return lesson

    def chat(self, reply: str) -> None:
        waiting, self._reply = self.agenda.active, reply
        if waiting and waiting.question:
            self._reply = resuming(reply, waiting.task, waiting.question, self.bot.shared(Phrases))

    def _answer(self, plan: Plan, lesson: Lesson) -> tuple[Lesson, policy.Said]:
        if plan.confirmed:
            results = placeholders(plan.catalogue.task.reply or "") - plan.facts(plan.row).keys()
            receipt = finishing.finish(plan, dict.fromkeys(results, REFERENCE))
            return lesson, [(Move("booked", ""), receipt)]
        chosen, template = self._teach(plan)
        if not (chosen and template):
            return lesson, policy.say(plan, chosen) or [(self.last, "")]
        reply = (script.result(plan), script.act(chosen, plan.catalogue), script.response(template))
        return replace(lesson, reply=reply), policy.say(plan, chosen, fill(template, chosen.facts))

    def _teach(self, plan: Plan) -> tuple[Move | None, str | None]:
        """The act that a good concierge would pick, and the response to learn for it."""
        if not (plan.choices and (lines := self._responses.get(plan.frame.task))):
            return next(iter(plan.choices), None), None
        wished = wording.wishes(plan.catalogue, plan.frame)
        fussy = len(wished) >= TOO_MANY_WISHES_TO_NARROW and plan.frame.task != "train"
        move = plan.choices[-1 if fussy else 0]
        if move.act == "inform" and {*move.about} <= (told := self._responses["inform"]).keys():
            sentences = [told[ask][at > 0] for at, ask in enumerate(move.about)]
            return move, " ".join(sentences).replace("{name}", f"{{{plan.catalogue.task.key}}}")
        if move.act == "request":
            return move, lines["questions"].get(move.about[0])
        if move.act not in ("narrow", "offer"):
            return move, None
        needs_and_texts = (line.rpartition(" | ")[::2] for line in lines[move.act])
        text = next(text for needs, text in needs_and_texts if {*needs.split()} <= wished.keys())
        if move.act == "offer":
            return move, text
        lead = trimmed(text, move.facts) if wished else lines["opener"]
        return move, f"{lead} {lines['questions'][move.about[0]]}"


def some_day(rng: random.Random) -> datetime:
    return datetime(2027, 1, 4, 9) + timedelta(days=rng.randrange(7))


def visit(stage: Rehearsal, visitor: Visitor) -> Iterator[Lesson]:
    """A visitor to the concierge, who has no goal."""
    for _ in range(TURNS):
        said = visitor.speak(stage.agenda, stage.last)
        if said.chat:
            stage.chat(visitor.rng.choice(visitor.entries).text)
        phrase = said.phrase
        update = Update(
            said.task or "", phrase.values, phrase.asks, phrase.cues, dropped=phrase.dropped
        )
        yield stage.hear(phrase.text, [update] if said.task else [], said.chat)
        if stage.last.act == "bye":
            return


def errand(
    stage: Rehearsal, task: str, lines: Mapping[str, Any], rng: random.Random
) -> Iterator[Lesson]:
    """A user of any bot, who has one task to finish. `lines` are their phrasings."""
    catalogue, chat = stage.script.catalogues[task], list[str]()
    with suppress(NoGoalError):
        goals = Goals(catalogue, lines["values"], stage.now, rng)
        user = SimulatedUser(catalogue, goals, lines, [], rng)
        for _ in range(TURNS):
            said = user.speak(stage.agenda)
            if said.update:
                yield stage.hear(said.text, [said.update], chat)
                chat = []
            elif said.is_chat:
                yield Lesson(stage.script, stage.scene(said.text, chat), ONLY_CHAT)
                chat = [*chat, said.text]
            if not (frame := stage.agenda.active):
                return
            if not catalogue.can_finish and not user.faults(frame):
                return


def script_of(bot: Bot) -> Script:
    return Script(bot.shared(catalogues))
