"""The skill that runs a Rasa project."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from chinwag.config.rasa.payloads import payload_of
from chinwag.config.schema import Bot
from chinwag.records import Conversation, Message, Mode, Outcome, Progress, Proposal, Route
from chinwag.skills.chat.small_talk import SmallTalk
from chinwag.skills.rasa import reminders
from chinwag.skills.rasa.custom import CustomActions
from chinwag.skills.rasa.dialogue import Dialogue, policy_of
from chinwag.skills.rasa.memory import KEY, Memory
from chinwag.skills.rasa.policy import FALLBACK
from chinwag.skills.rasa.repair import Repair
from chinwag.skills.rasa.slots import as_answer, mapped
from chinwag.skills.rasa.tracker import SESSION_START, slot_event
from chinwag.skills.rasa.turn import RasaTurn
from chinwag.skills.rasa.understanding import Understanding
from chinwag.skills.task.actions import Actions

NO_FORM = "slots"  # what a turn's state calls them, outside a form


class NoRouter:
    """The skill claims every message, so no classifier need be loaded."""

    def __init__(self, bot: Bot) -> None:
        pass

    def route(self, message: Message) -> Route:
        return Route("chat", 1)


class RasaSkill:
    name = KEY
    mode: Mode = "task"

    def __init__(self, bot: Bot) -> None:
        assert bot.rasa
        self._bot, self._project = bot, bot.rasa
        self._understanding, self._small_talk = bot.shared(Understanding), SmallTalk(bot)
        bot.shared(policy_of)
        for name in filter(self._project.is_custom, self._project.domain.actions):
            bot.shared(Actions).replace(name, bot.shared(CustomActions))

    def claim(self, message: Message) -> Proposal:
        turn = RasaTurn(self._bot, message, memory := Memory.of(message.conversation))
        dialogue, pressed = turn.dialogue, memory.payload_titled(message.text)
        payload = payload_of(pressed or message.text, self._project.domain)
        dialogue.open_session()
        if payload:
            dialogue.hear(payload)
            return turn.go_on(dialogue.fill_slots)
        parsed = self._understanding.parse(message.text, message.now)
        dialogue.hear(as_answer(parsed, dialogue.tracker.now))
        now, turn.underway.is_typed = dialogue.tracker.now, True
        is_free = self._bot.is_english and not now.is_paused
        is_asking = is_free and now.form in self._project.domain.forms and now.asked
        repair = Repair(dialogue, memory.said) if is_asking else None
        is_chat = repair.cue == "chat" if repair else is_free and self._has_no_answer(dialogue)
        if is_chat and (chat := self._small_talk.propose(message)):
            proposal = turn.with_small_talk(chat[0])
        elif repair and repair.cue not in (None, "chat"):
            turn.underway.corrected = {name: now.slots[name] for name in repair.corrections}
            proposal = turn.go_on(repair.make)
        else:
            proposal = turn.go_on(dialogue.fill_slots)
        return replace(proposal, takes_all=True)

    def signal(self, message: Message, signal: dict[str, Any]) -> Proposal:
        """Events or an intent from the HTTP API, or else the reminder that is due."""
        memory = Memory() if signal.get("replaces") else Memory.of(message.conversation)
        due = [one for one in memory.reminders[:1] if one["due"] <= message.now.isoformat()]
        if due and not signal:
            signal = memory.reminders.pop(0)
        turn = RasaTurn(self._bot, message, memory)
        dialogue, events = turn.dialogue, signal.get("events", [])
        if signal and not (
            signal.get("replaces") or SESSION_START in [e.get("name") for e in events]
        ):
            dialogue.open_session()
        if "intent" in signal:
            dialogue.hear(reminders.external(signal["intent"], signal.get("entities")))
            return turn.go_on(dialogue.fill_slots)
        dialogue.log(events)
        proposal = turn.ended(has_effects=bool(signal.get("has_effects")))
        return replace(proposal, why={**proposal.why, "replaces": bool(signal.get("replaces"))})

    def propose(self, message: Message) -> list[Proposal]:
        return []

    def conclude(self, message: Message, proposal: Proposal, outcome: Outcome) -> Proposal:
        return RasaTurn(self._bot, message, Memory.model_validate(proposal.memory)).after(outcome)

    def progress(self, conversation: Conversation) -> Progress:
        memory = Memory.of(conversation)
        question = memory.said[-1] if memory.form and memory.said else None
        due = datetime.fromisoformat(memory.reminders[0]["due"]) if memory.reminders else None
        return Progress(memory.form, {memory.form or NO_FORM: memory.slots}, question, due)

    def expire(self, conversation: Conversation) -> Any:
        """The project's own `session_config` decides that."""
        return conversation.memory.get(KEY, {})

    def secrets(self, message: Message) -> list[str]:
        return []

    def _has_no_answer(self, dialogue: Dialogue) -> bool:
        """Whether the project would say nothing to the message."""
        project = self._project
        is_worded = "utter_default" in project.domain.responses
        if is_worded or project.is_custom(project.settings.rules.core_fallback_action_name):
            return False
        found = mapped(dialogue.tracker.now)
        slots = [slot_event(name, value) for name, how, value in found if how.type != "custom"]
        return dialogue.policy.predict(dialogue.tracker.after(slots)).policy == FALLBACK
