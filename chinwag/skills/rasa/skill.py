"""The skill that runs a Rasa project. Its memory is the session's events, and what they leave open."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from chinwag.config.rasa.domain import REQUESTED_SLOT, SESSION_METADATA
from chinwag.config.rasa.payloads import payload_of
from chinwag.config.rasa.stories import LISTEN, Event, action
from chinwag.config.schema import Bot
from chinwag.records import (
    ActionCall,
    Conversation,
    Message,
    Mode,
    Outcome,
    Progress,
    Proposal,
    Reply,
    Route,
)
from chinwag.skills.chat.small_talk import SmallTalk
from chinwag.skills.rasa import reminders
from chinwag.skills.rasa.custom import CustomActions
from chinwag.skills.rasa.dialogue import Dialogue, UncheckedError, policy_of
from chinwag.skills.rasa.policy import FALLBACK, Prediction
from chinwag.skills.rasa.repair import Repair, acknowledgement
from chinwag.skills.rasa.responses import replies_in
from chinwag.skills.rasa.understanding import Understanding
from chinwag.skills.task.actions import Actions

KEY = "rasa"
MESSAGES_KEPT = 20  # at least, and at most twice as many
RANKINGS_KEPT = 2
NO_FORM = "slots"


class RestIsChat:
    """The router: whatever the skill has not claimed is small talk."""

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

    def claim(self, message: Message) -> Proposal | None:
        kept = message.conversation.memory.get(KEY, {})
        dialogue = self._dialogue(message, kept)
        dialogue.open_session()
        pressed = _pressed(message.text, kept)
        payload = payload_of(pressed or message.text, self._project.domain)
        dialogue.hear(payload or self._understanding.parse(message.text, message.now))
        now, cue = dialogue.tracker.now, None
        may_repair = self._bot.is_english and not (payload or now.is_paused)
        if may_repair and now.form in self._project.domain.forms and now.asked:
            repair = Repair(dialogue, "".join(one["text"] for one in kept.get("said", [])[-1:]))
            cue = repair.cue()
        is_lost = (
            may_repair
            and not now.form
            and dialogue.policy.predict(dialogue.tracker).policy == FALLBACK
        )
        is_lost = is_lost and "utter_default" not in self._project.domain.responses
        is_lost = is_lost and not self._project.is_custom(
            self._project.settings.rules.core_fallback_action_name
        )
        if (cue == "chat" or is_lost) and self._small_talk.propose(message):
            return None
        turn = {"kept": len(kept.get("events", [])), "is_typed": not payload}
        turn |= {"form": now.form, "slots": now.slots} if cue == "change" else {}
        try:
            goes_on = repair.make(cue) if cue and cue != "chat" else dialogue.fill_slots() is None
        except UncheckedError:
            return self._unchecked(dialogue, kept, turn)
        proposal = (
            self._going_on(dialogue, kept, turn) if goes_on else self._done(dialogue, kept, turn)
        )
        return replace(proposal, takes_all=not payload)

    def signal(self, message: Message, signal: dict[str, Any]) -> Proposal:
        """Events or an intent from the HTTP API, or else the next reminder."""
        kept = message.conversation.memory.get(KEY, {})
        kept = kept | {"events": [], "reminders": []} if signal.get("replaces") else kept
        dialogue, turn = self._dialogue(message, kept), {"kept": len(kept.get("events", []))}
        if "events" in signal:
            if not (
                signal.get("replaces") or signal["events"][0].get("name") == "action_session_start"
            ):
                dialogue.open_session()
            dialogue.log(signal["events"])
            return self._done(
                dialogue, kept, turn | {"is_silent": True, "replaces": signal.get("replaces")}
            )
        if "intent" not in signal:
            due = [
                one
                for one in kept.get("reminders", [])[:1]
                if one["due"] <= message.now.isoformat()
            ]
            if not due:
                return self._done(dialogue, kept, turn)
            signal, kept = due[0], kept | {"reminders": kept["reminders"][1:]}
        dialogue.open_session()
        dialogue.hear(reminders.external(signal["intent"], signal.get("entities")))
        try:
            dialogue.fill_slots()
        except UncheckedError:
            return self._unchecked(dialogue, kept, turn)
        return self._going_on(dialogue, kept, turn)

    def propose(self, message: Message) -> list[Proposal]:
        return []

    def conclude(self, message: Message, proposal: Proposal, outcome: Outcome) -> Proposal:
        """If the action has failed the turn ends, since what follows it may speak of success."""
        kept, result = proposal.memory, outcome.call.result
        turn, dialogue = kept["turn"], self._dialogue(message, kept)
        prediction = Prediction(**turn["prediction"])
        if result is None:
            dialogue.log(prediction.events)
            dialogue.tell("unknown_outcome" if outcome.is_unknown else "action_failed")
            dialogue.log([action(LISTEN)])
            return self._done(dialogue, kept, turn)
        events = None if result.get("rejected") else dialogue.events_of(result, dialogue.tracker)
        try:
            dialogue.did(prediction, events)
        except UncheckedError:
            return self._unchecked(dialogue, kept, turn)
        if dialogue.is_listening(prediction):
            return self._done(dialogue, kept, turn)
        return self._going_on(dialogue, kept, turn)

    def progress(self, conversation: Conversation) -> Progress:
        kept = conversation.memory.get(KEY, {})
        form, soonest = kept.get("form"), kept.get("reminders", [])[:1]
        question = Reply.model_validate(kept["said"][-1]) if form and kept.get("said") else None
        due = datetime.fromisoformat(soonest[0]["due"]) if soonest else None
        return Progress(form, {form or NO_FORM: kept.get("slots", {})}, question, due)

    def expire(self, conversation: Conversation) -> Any:
        """The project's own `session_config` decides that."""
        return conversation.memory.get(KEY, {})

    def secrets(self, message: Message) -> list[str]:
        return []

    def _dialogue(self, message: Message, kept: dict[str, Any]) -> Dialogue:
        origin = {"sender": message.conversation.id, "channel": "cmdline", **kept.get("origin", {})}
        origin |= {} if "turn" in kept else {"metadata": None, **message.origin}
        return Dialogue(self._bot, message, kept.get("events", []), origin)

    def _going_on(self, dialogue: Dialogue, kept: dict[str, Any], turn: dict[str, Any]) -> Proposal:
        try:
            prediction = dialogue.go_on()
        except UncheckedError:
            return self._unchecked(dialogue, kept, turn)
        if not prediction:
            return self._done(dialogue, kept, turn)
        tracker = dialogue.tracker
        body = {"action": prediction.action, "tracker": dialogue.as_json(tracker)}
        call = ActionCall(
            name=prediction.action,
            arguments=_filled(tracker.now.slots),
            attempt=len(tracker.events),
            body=body,
        )
        turn = turn | {"prediction": asdict(replace(prediction, source=None)), "has_acted": True}
        memory = kept | {"events": tracker.events, "origin": dialogue.origin, "turn": turn}
        return Proposal(Reply(text=""), memory=memory, action=call, engine=KEY)

    def _unchecked(
        self, dialogue: Dialogue, kept: dict[str, Any], turn: dict[str, Any]
    ) -> Proposal:
        """No value stays that was not validated, so the user can simply say it again."""
        if not turn.get("has_acted"):
            dialogue.tracker = type(dialogue.tracker)(self._project.domain, kept.get("events", []))
        dialogue.tell("unchecked")
        dialogue.log([action(LISTEN)] * bool(turn.get("has_acted")))
        return self._done(dialogue, kept, turn | {"keeps_question": True})

    def _done(self, dialogue: Dialogue, kept: dict[str, Any], turn: dict[str, Any]) -> Proposal:
        tracker, now = dialogue.tracker, dialogue.tracker.now
        has_fallen_back = any(e.get("policy") == FALLBACK for e in tracker.events[turn["kept"] :])
        is_pardon = has_fallen_back and turn.get("is_typed")
        if is_pardon and not any(replies_in(tracker.events[turn["kept"] :])):
            dialogue.tell("pardon")
        events = tracker.events[turn["kept"] :]
        replies = [] if turn.get("is_silent") else [*replies_in(events)]
        if is_pardon and now.form and now.form == kept.get("form"):
            replies += map(Reply.model_validate, kept["said"][-1:])
        if "slots" in turn and (said := acknowledgement(dialogue, turn["slots"], turn["form"])):
            replies.insert(0, Reply(text=said))
        is_new = replies and not turn.get("keeps_question")
        memory = {
            "events": _lighter(tracker.latest(MESSAGES_KEPT)),
            "origin": {key: dialogue.origin[key] for key in ("sender", "channel")},
            "reminders": reminders.pending_after(kept.get("reminders", []), events, self._bot.zone),
            "form": now.form,
            "slots": _filled(now.slots),
            "said": [one.model_dump() for one in replies if one.buttons or one is replies[-1]]
            if is_new
            else kept.get("said", []),
        }
        acts = tuple(
            e["name"]
            for e in events
            if e["event"] == "action" and e.get("policy") and e["name"] != LISTEN
        )
        *lead, last = replies or [Reply(text="")]
        return Proposal(
            last,
            acts=acts,
            memory=memory,
            engine=KEY,
            lead=(*lead,),
            why={"events": events} | ({"replaces": True} if turn.get("replaces") else {}),
        )


def _pressed(text: str, kept: dict[str, Any]) -> str | None:
    """The payload of a button whose title has been typed, as it must be in a terminal."""
    buttons = (button for reply in kept.get("said", []) for button in reply["buttons"])
    return next(
        (one["payload"] for one in buttons if one["title"].casefold() == text.casefold()), None
    )


def _filled(slots: dict[str, Any]) -> dict[str, Any]:
    hidden = (REQUESTED_SLOT, SESSION_METADATA)
    return {name: held for name, held in slots.items() if held is not None and name not in hidden}


def _lighter(events: list[Event]) -> list[Event]:
    """Older messages lose their rankings, which are most of their size."""
    said = [at for at, event in enumerate(events) if event["event"] == "user"]
    for at in said[-RANKINGS_KEPT - 1 : -RANKINGS_KEPT]:
        parsed = events[at].get("parse_data") or {}
        events[at] = events[at] | {
            "parse_data": parsed | {"intent_ranking": [parsed.get("intent")]}
        }
    return events
