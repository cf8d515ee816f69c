"""From a dialogue's events to a proposal: its replies, the custom action to run, and its memory."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from chinwag.config.rasa.stories import LISTEN, Event, action
from chinwag.config.schema import Bot
from chinwag.config.templates import CLOSING_QUESTION
from chinwag.records import ActionCall, Message, Outcome, Proposal, Reply
from chinwag.skills.rasa import reminders
from chinwag.skills.rasa.defaults import REWIND, TWO_STAGE
from chinwag.skills.rasa.dialogue import Dialogue, UncheckedError
from chinwag.skills.rasa.memory import KEY, Memory, Underway, events_to_keep, filled
from chinwag.skills.rasa.policy import FALLBACK, Prediction
from chinwag.skills.rasa.repair import acknowledgement
from chinwag.skills.rasa.responses import bot_event, replies_in
from chinwag.skills.rasa.tracker import Tracker

MOST_EVENTS = 1_000_000  # in a turn, so that no two calls in a conversation have the same attempt


class RasaTurn:
    def __init__(self, bot: Bot, message: Message, memory: Memory) -> None:
        self._bot, self.memory = bot, memory
        self.underway = memory.underway or Underway(start=len(memory.events))
        self._number = message.conversation.turns
        origin = {"sender": _sender(message.conversation.id), "channel": "cmdline", **memory.origin}
        origin |= {} if memory.underway else {"metadata": None, **message.origin}
        self.dialogue = Dialogue(bot, message, memory.events, origin)
        self.dialogue.start = self.underway.start

    def go_on(self, first: Callable[[], bool | None]) -> Proposal:
        """Does `first` and then, unless that returns False, whatever the policies choose."""
        try:
            prediction = None if first() is False else self.dialogue.go_on()
        except UncheckedError:
            return self._unchecked()
        return self._waiting_for(prediction) if prediction else self.ended()

    def after(self, outcome: Outcome) -> Proposal:
        """If the action has failed the turn ends, since what follows it may speak of success."""
        dialogue, result = self.dialogue, outcome.call.result
        prediction = Prediction(**self.underway.prediction or {})
        if result is None:
            dialogue.log(prediction.events)
            dialogue.tell("unknown_outcome" if outcome.is_unknown else "action_failed")
            dialogue.listen()
            return self.ended()
        events = None if result.get("rejected") else dialogue.events_of(result, dialogue.tracker)
        return self.go_on(lambda: dialogue.did(prediction, events))

    def with_small_talk(self, chat: Proposal) -> Proposal:
        """The message is taken back, so that no story or form need know of it."""
        is_asking = self.memory.form and self.memory.said and not chat.final
        text = CLOSING_QUESTION.sub("", chat.reply.text).strip() if is_asking else chat.reply.text
        self.dialogue.log([bot_event({"text": text}), REWIND, action(LISTEN)])
        ended = replace(self.ended(keeps_question=bool(is_asking)), acts=chat.acts, mode="chat")
        return (
            replace(ended, lead=(ended.reply,), reply=self.memory.said[-1]) if is_asking else ended
        )

    def ended(self, has_effects: bool = True, keeps_question: bool = False) -> Proposal:
        """Without effects, its events are only logged: nothing is said, and no reminder set."""
        replies, tracker = self._replies() if has_effects else [], self.dialogue.tracker
        events = self._events if has_effects else []
        said = [reply for reply in replies if reply.buttons or reply is replies[-1]]
        memory = Memory(
            events=events_to_keep(tracker),
            origin={key: self.dialogue.origin[key] for key in ("sender", "channel")},
            reminders=reminders.pending_after(self.memory.reminders, events, self._bot.zone),
            form=tracker.now.form,
            slots=filled(tracker.now.slots),
            said=said if said and not keeps_question else self.memory.said,
        )
        chosen = (e["name"] for e in self._events if e["event"] == "action" and e.get("policy"))
        *lead, last = replies or [Reply(text="")]
        return Proposal(
            last,
            acts=tuple(name for name in chosen if name != LISTEN),
            memory=memory.stored(),
            engine=KEY,
            lead=(*lead,),
            why={"events": self._events},
        )

    @property
    def _events(self) -> list[Event]:
        return self.dialogue.tracker.events[self.underway.start :]

    def _replies(self) -> list[Reply]:
        """What is not understood never meets silence, and an open question is put again."""
        dialogue, underway = self.dialogue, self.underway
        is_pardon = underway.is_typed and any(e.get("policy") == FALLBACK for e in self._events)
        is_unsure = underway.is_typed and any(e.get("name") == TWO_STAGE for e in self._events)
        if (is_pardon or is_unsure) and not any(replies_in(self._events)):
            dialogue.tell("pardon")
        is_still_open = is_pardon and self.memory.form and dialogue.tracker.now.form
        changes = acknowledgement(dialogue, underway.corrected)
        return [
            *([Reply(text=changes)] if changes else []),
            *replies_in(self._events),
            *(self.memory.said[-1:] if is_still_open else []),
        ]

    def _waiting_for(self, prediction: Prediction) -> Proposal:
        tracker = self.dialogue.tracker
        call = ActionCall(
            name=prediction.action,
            arguments=filled(tracker.now.slots),
            attempt=self._number * MOST_EVENTS + len(self._events),
            body={"action": prediction.action, "tracker": self.dialogue.as_json(tracker)},
        )
        self.underway.prediction = asdict(replace(prediction, source=None))
        changes: dict[str, Any] = {"events": tracker.events, "origin": self.dialogue.origin}
        memory = self.memory.model_copy(update=changes | {"underway": self.underway})
        return Proposal(Reply(text=""), memory=memory.stored(), action=call, engine=KEY)

    def _unchecked(self) -> Proposal:
        """No value stays that was not validated, so the user can simply say it again."""
        dialogue, has_acted = self.dialogue, bool(self.underway.prediction)
        if not has_acted:
            dialogue.tracker = Tracker(dialogue.tracker.domain, self.memory.events)
            dialogue.open_session()
        dialogue.tell("unchecked")
        if has_acted:
            dialogue.listen()
        return self.ended(keeps_question=True)


def _sender(conversation: str) -> str:
    """As Rasa has it: Telegram's chat, or Slack's user."""
    found = re.match(r"telegram:([^:]+)|slack:[^:]+:[^:]+:([^:]+)", conversation)
    return found[1] or found[2] if found else conversation
