"""Lets simulated users loose on a bot. No task's action runs, and nothing is kept."""

import asyncio
import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import cycle
from typing import Any, Literal

from chinwag.agent.agent import Agent
from chinwag.bots.replay import passing_agent
from chinwag.bots.stand_ins import made_up
from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.knowledge.faq import questions
from chinwag.records import Request, Turn
from chinwag.skills.task.actions import Actions
from chinwag.skills.task.agenda import Frame, Held
from chinwag.skills.task.catalogue import Catalogue, catalogues
from chinwag.skills.task.memory import recalled
from chinwag.training.corpora import written
from chinwag.training.users.goals import Goals, NoGoalError
from chinwag.training.users.user import SimulatedUser

SPARE_TURNS, TURNS_A_SLOT = 8, 2

Ending = Literal["finished", "unfinished", "wrong"]


@dataclass
class Attempt:
    """One user's conversation. Each turn comes with what the user had said of the goal by then."""

    task: str
    goal: dict[str, Held]
    turns: list[tuple[Turn, dict[str, Held]]] = field(default_factory=list)
    ending: Ending = "unfinished"  # "wrong" if a task ended with values that were not the goal's


class Trial:
    def __init__(self, bot: Bot, split: str, now: datetime, seed: int) -> None:
        if not bot.tasks:
            raise InputError(f"{bot.file} has no tasks for a simulated user to ask for.")
        self._bot, self._now, self._seed = bot, now, seed
        self._lines = written(f"users/{split}")
        self._questions = [one for faq in questions(bot) if not faq.urgent for one in faq.ask]
        self.left_out: dict[str, str] = {}  # tasks, each with a slot that no made-up value suits

    def attempts(self, users: int) -> Iterator[Attempt]:
        """The tasks take turns."""
        with harmless_agent(self._bot, self._now) as agent:
            tasks, number = self._bot.shared(catalogues), 0
            for catalogue in cycle(tasks.values()):
                if number == users or len(self.left_out) == len(tasks):
                    return
                if user := self._user(catalogue, number):
                    yield asyncio.run(_converse(agent, user, str(number := number + 1)))

    def _user(self, catalogue: Catalogue, number: int) -> SimulatedUser | None:
        if catalogue.name in self.left_out:
            return None
        rng = random.Random(f"{self._seed} {number}")
        goals = Goals(catalogue, self._lines["values"], self._now, rng)
        try:
            return SimulatedUser(catalogue, goals, self._lines, self._questions, rng)
        except NoGoalError as error:
            self.left_out[catalogue.name] = str(error)
            return None


@contextmanager
def harmless_agent(bot: Bot, now: datetime | None = None) -> Iterator[Agent]:
    with passing_agent(bot, now) as agent:
        _replace_actions(bot)
        yield agent


async def _converse(agent: Agent, user: SimulatedUser, conversation: str) -> Attempt:
    attempt, tasks = Attempt(user.goal.task, user.goal.values), agent.bot.shared(catalogues)
    agenda = recalled(agent.store.load(conversation), tasks)
    for _ in range(SPARE_TURNS + TURNS_A_SLOT * len(tasks[attempt.task].slots)):
        turn = await agent.respond(user.speak(agenda).text, conversation)
        attempt.turns.append((turn, dict(user.told)))
        agenda = recalled(agent.store.load(conversation), tasks)
        for frame in agenda.frames:
            is_right = frame.task == attempt.task and not user.faults(frame)
            if _has_ended(frame, tasks[frame.task], is_right):
                attempt.ending = "finished" if is_right else "wrong"
                return attempt
    return attempt


def _has_ended(frame: Frame, catalogue: Catalogue, is_right: bool) -> bool:
    """Not if it was given up. One that only searches ends when it has shown the right row."""
    return bool(frame.receipt) if catalogue.can_finish else is_right


def _replace_actions(bot: Bot) -> None:
    """Each gives the results that the replies name. Validators and `values_from` stay real."""
    ends = [end for task in bot.tasks.values() for end in (task, task.change, task.cancel) if end]

    async def stand_in(request: Request) -> dict[str, Any]:
        return made_up(bot, request)

    for end in ends:
        if end.action:
            bot.shared(Actions).replace(end.action, stand_in)
