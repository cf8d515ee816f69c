"""The task skill: an engine reads the message, and the policy decides what may follow."""

from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.records import Conversation, Message, Mode, Outcome, Progress, Proposal, Reply
from chinwag.skills.task import memory
from chinwag.skills.task.agenda import STARTS, UNLISTED, Agenda, Update
from chinwag.skills.task.authored.engine import AuthoredEngine
from chinwag.skills.task.authored.hearing import Heard
from chinwag.skills.task.buttons import buttons
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.hunches import after_verdict, verdict_on
from chinwag.skills.task.neural import NeuralEngine
from chinwag.skills.task.overruling import is_said_in_passing, overruled, to_be_read
from chinwag.skills.task.replying import Replying
from chinwag.skills.task.rereading import with_gpt2s_state
from chinwag.skills.task.suggesting import Suggestions
from chinwag.skills.task.ties import ties_by_task

# Chat scores from 0.55 to 2, so a reading with something in it wins and an empty one loses.
# A request that the bot cannot meet is turned down, unless small talk or a plug-in knows it.
UNDERSTOOD, UNMET, EMPTY = 3.0, 0.99, 0.5
A_PLAIN_NO = 6  # words
BUSINESS = ("request", "question", "change")


class TaskSkill:
    name = memory.KEY
    mode: Mode = "task"

    def __init__(self, bot: Bot) -> None:
        self.bot, self.catalogues = bot, bot.shared(catalogues)
        self._authored, self._suggestions = bot.shared(AuthoredEngine), bot.shared(Suggestions)
        bot.shared(ties_by_task)  # now, and not in somebody's first turn
        has_neural = any(task.is_neural for task in self.catalogues.values())
        self._neural = bot.shared(NeuralEngine) if has_neural else None
        self._has_gpt2s_own = any(task.is_gpt2s_alone for task in self.catalogues.values())

    def claim(self, message: Message) -> Proposal | None:
        if answered := self._after_hunch(message) or self._after_suggestion(message):
            return answered
        heard = self._authored.hear(message)
        is_own = heard.is_sure and (heard.updates or not heard.answer)
        return self._as_heard(heard, message) if is_own else None

    def propose(self, message: Message) -> list[Proposal]:
        heard = self._authored.hear(message)
        if self._neural and self._has_gpt2s_own and not (heard.is_sure or heard.updates):
            return [self._as_written(self._neural, message)]
        score = UNDERSTOOD if heard.is_sure else UNMET if heard.cue in BUSINESS else EMPTY
        return [replace(self._as_heard(heard, message), score=score)]

    def suggest(self, message: Message) -> Proposal | None:
        agenda = self.agenda(message.conversation)
        task = self._suggestions.task_for(message, agenda)
        return self._replying(message, agenda).suggestion(task) if task else None

    def conclude(self, message: Message, proposal: Proposal, outcome: Outcome) -> Proposal:
        # The bot may have changed since, if the turn was cut off.
        kept = message.conversation.model_copy(update={"memory": {self.name: proposal.memory}})
        agenda = self.agenda(kept)
        if outcome.call.task not in self.catalogues:
            said = self.bot.shared(Phrases)("unknown_outcome" if outcome.is_unknown else "done")
            return replace(proposal, reply=Reply(text=said))
        sequel = self._authored.hear(message).sequel
        return self._replying(message, agenda, sequel).concluded(proposal, outcome)

    def progress(self, conversation: Conversation) -> Progress:
        agenda = self.agenda(conversation)
        state: dict[str, dict[str, Any]] = {
            frame.task: dict(frame.slots)
            for frame in agenda.frames
            if frame.stage != "done" or frame.finished_at == conversation.turns
        }
        if not (active := agenda.active):
            return Progress(state=state)
        # A task that the user has moved on from is not pressed on them after every remark.
        if not (active.question and active.just_asked):
            return Progress(active.task, state)
        question = Reply(
            text=active.question, buttons=buttons(self.catalogues[active.task], active)
        )
        return Progress(active.task, state, question)

    def expire(self, conversation: Conversation) -> dict[str, Any]:
        return memory.without_open_tasks(self.agenda(conversation))

    def secrets(self, message: Message) -> list[str]:
        agenda = self.agenda(message.conversation)
        shaped = memory.secrets_by_shape(message, agenda, self.catalogues)
        return shaped + memory.secrets_held(agenda, self.catalogues)

    def agenda(self, conversation: Conversation) -> Agenda:
        return memory.recalled(conversation, self.catalogues)

    def _replying(
        self, message: Message, agenda: Agenda | None = None, sequel: Update | None = None
    ) -> Replying:
        agenda = agenda or self.agenda(message.conversation)
        return Replying(self.bot, self.catalogues, agenda, message, sequel)

    def _after_hunch(self, message: Message) -> Proposal | None:
        """A yes or a no to "Japanese food?". The engine reads whatever else comes with it."""
        replying = self._replying(message)
        if not (frame := replying.agenda.active) or replying.hunches.verdict is None:
            return None
        is_neural = self.catalogues[frame.task].is_gpt2s_alone
        rest = after_verdict(message.text)
        heard = self._authored.hear(replace(message, text=rest)) if rest else Heard()
        if self._neural and is_neural and not (heard.is_sure or heard.updates):
            return replace(self._as_written(self._neural, message), score=UNDERSTOOD)
        return self._as_heard(
            replace(heard, updates=heard.updates or [Update(frame.task)]), message
        )

    def _after_suggestion(self, message: Message) -> Proposal | None:
        """A yes begins the task, with whatever else is said. A no is only acknowledged."""
        kept, text = message.conversation.memory.get(self.name, {}), message.text
        task = kept.get("suggested")
        is_open = kept.get("suggested_at") == message.conversation.turns and message.last_reply
        if not (is_open and task in self.catalogues):
            return None
        verdict, rest = verdict_on(message.last_reply, text), after_verdict(text)
        if not verdict:
            heard = self._authored.hear(message)
            has_more = heard.updates or heard.answer or len(text.split()) > A_PLAIN_NO
            return None if verdict is None or has_more else self._replying(message).declined()
        afresh = message.conversation.model_copy(update={"recent": []})
        asking = replace(message, text=f"{self.bot.describe(task)} {rest}", conversation=afresh)
        if rest and self._neural and self.catalogues[task].is_gpt2s_alone:
            return replace(self._as_written(self._neural, asking), score=UNDERSTOOD)
        updates = [one for one in self._authored.hear(asking).updates if one.task == task]
        return self._as_heard(Heard(updates or [Update(task, cues=[STARTS])]), asking)

    def _as_heard(self, heard: Heard, message: Message) -> Proposal:
        replying, engine = self._replying(message, sequel=heard.sequel), self._authored.name
        if self._neural and (reread := with_gpt2s_state(self._neural, heard, replying)):
            heard, engine = reread, self._neural.name
        if heard.updates:
            proposal = replying.follow(replying.plan(heard.updates, heard.text))
        elif heard.choosing:
            proposal = replying.which(heard.choosing, heard.is_doubtful)
        else:
            proposal = replying.idly(heard.cue)
        answers = [Reply(text=heard.answer)] if heard.answer else []
        return replace(
            proposal,
            lead=(*answers, *proposal.lead),
            takes_all=any(message.text in update.values.values() for update in heard.updates),
            engine=engine,
            secrets=memory.secrets_in(
                [*heard.updates, *filter(None, [heard.sequel])], self.catalogues
            ),
            why={**proposal.why, **heard.why, **_read(heard.updates)},
        )

    def _as_written(self, engine: NeuralEngine, message: Message) -> Proposal:
        replying = self._replying(message)
        is_chatting = message.conversation.is_deep_in_chat and not replying.agenda.active
        with ExitStack() as writing:
            text = to_be_read(message.text, replying.agenda, self.catalogues)
            turn = writing.enter_context(engine.turn(replace(message, text=text), replying.agenda))
            updates = overruled(turn.read(), replying.agenda, message.text, self.catalogues)
            if not turn.may_word:
                writing.close()  # so that nobody else waits for this task's validators
            if not updates and replying.hunches.verdict is None:
                proposal = replying.idly(None)
            elif (plan := replying.plan(updates)).choices and not plan.confirmed:
                proposal = replying.follow(plan, *turn.word(plan))
            else:
                proposal = replying.follow(plan)
            why = {**proposal.why, **turn.why(), **_read(updates)}
        # GPT-2 takes many a remark for a question about a detail that the table lacks.
        no_question = {UNLISTED} if self._authored.hear(message).cue == "chat" else set()
        says_something = any(
            one.values or {*one.asks} - no_question or one.cues or one.task in message.text.lower()
            for one in updates
        )
        says_something &= not (is_chatting and is_said_in_passing(updates, message.text))
        return replace(
            proposal,
            score=UNDERSTOOD if says_something else EMPTY,
            engine=engine.name,
            secrets=memory.secrets_in(updates, self.catalogues),
            why=why,
        )


def _read(updates: list[Update]) -> dict[str, Any]:
    """What the engine took the message to say, before any value was checked."""
    return {"read": [{"task": one.task, "values": one.values, "cues": one.cues} for one in updates]}
