"""Rasa's loop: log the message, fill the slots, then predict and act until the bot listens.

It stops at each custom action that a policy has chosen, which only the agent may run.
"""

import logging
import random
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from chinwag.config.phrasing import Phrases
from chinwag.config.rasa.domain import SESSION_METADATA, Session
from chinwag.config.rasa.project import DEFAULT_ACTIONS
from chinwag.config.rasa.stories import LISTEN, Event, action
from chinwag.config.schema import Bot
from chinwag.records import Message
from chinwag.skills.rasa.custom import CustomActions
from chinwag.skills.rasa.defaults import default_action
from chinwag.skills.rasa.forms import FormRun
from chinwag.skills.rasa.policy import Policy, Prediction
from chinwag.skills.rasa.responses import Responses, bot_event, selected
from chinwag.skills.rasa.tracker import REJECTED, SESSION_START, Tracker, slot_event
from chinwag.skills.task.actions.rasa import RejectedError
from chinwag.skills.task.actions.results import log_failure

MOST_ACTIONS = 30  # in a turn

log = logging.getLogger(__name__)


class UncheckedError(Exception):
    """An action that validates, extracts or asks has failed."""


def policy_of(bot: Bot) -> Policy:
    assert bot.rasa
    return Policy(bot.rasa)


class Dialogue:
    """`origin` has the `sender`, `channel` and `metadata` that the project's code sees."""

    def __init__(self, bot: Bot, message: Message, events: Iterable[Event], origin: Event) -> None:
        assert bot.rasa
        self._project, self._message, self.origin = bot.rasa, message, origin
        self.tracker, self.say = Tracker(bot.rasa.domain, events), bot.shared(Phrases)
        self.policy, self._custom = bot.shared(policy_of), bot.shared(CustomActions)
        rng = random.Random(f"{message.conversation.token} {len(self.tracker.events)}")
        self._responses = Responses(bot.rasa.domain, origin["channel"], rng)
        self.start = len(self.tracker.events)  # of this turn's events
        self.timestamp = message.now.replace(tzinfo=bot.zone).timestamp()

    def log(self, events: Iterable[Event]) -> None:
        self.tracker.add(event | {"timestamp": self.timestamp} for event in events)

    def open_session(self) -> None:
        """Unless one is under way."""
        tracker = self.tracker
        minutes = (tracker.domain.session or Session()).session_expiration_time
        said = (e.get("timestamp") for e in reversed(tracker.applied) if e["event"] == "user")
        silence = self.timestamp - (next(said, None) or self.timestamp)
        if tracker.applied and not 0 < minutes * 60 < silence:
            return
        self.log([slot_event(SESSION_METADATA, m)] if (m := self.origin["metadata"]) else [])
        try:
            events = self.run(SESSION_START, tracker)
        except (UncheckedError, RejectedError):
            events = default_action(SESSION_START, tracker, self.run)
        self.log([action(SESSION_START), *events])

    def hear(self, parsed: dict[str, Any]) -> None:
        parsed = {"message_id": None, "metadata": self.origin["metadata"] or {}} | parsed
        about = {"input_channel": self.origin["channel"], "metadata": parsed["metadata"]}
        self.log([action(LISTEN)] * (self.tracker.now.action != LISTEN))  # as after a pause
        self.log([{"event": "user", "text": parsed["text"], "parse_data": parsed, **about}])

    def fill_slots(self) -> None:
        with suppress(RejectedError):
            self.log(self.run("action_extract_slots", self.tracker))

    def listen(self) -> None:
        """Ends the turn here. An active form takes over again, and repeats its question."""
        now = self.tracker.now
        if now.form in self._project.domain.forms and now.asked:
            self.log([action(now.form)])
            with suppress(UncheckedError, RejectedError):
                self.log(self.form(now.form, self.tracker).question(now.asked))
        self.log([action(LISTEN)])

    def go_on(self) -> Prediction | None:
        """Returns the custom action that must run next, or None once the bot is listening."""
        tracker = self.tracker
        while not tracker.now.is_paused or tracker.now.intent == "restart":
            tried = [e for e in tracker.events[self.start :] if e["event"] in ("action", REJECTED)]
            if len(tried) > MOST_ACTIONS:
                log.error("A turn was stopped after %d actions: it goes in a circle.", MOST_ACTIONS)
                self.log([action(LISTEN)])
                break
            prediction = self.policy.predict(tracker)
            if self._has_effects(prediction.action):
                return prediction
            try:
                events = self.run(prediction.action, tracker.after(prediction.events[:-1]))
            except RejectedError:
                events = None
            if not self.did(prediction, events):
                break
        return None

    def did(self, prediction: Prediction, events: list[Event] | None) -> bool:
        """`events` is None if the action has rejected its turn. Returns whether more may follow."""
        rejection = {"event": REJECTED, "name": prediction.action, "policy": prediction.policy}
        if events is None or any(event["event"] == REJECTED for event in events):
            self.log([rejection] if events is None else events)
            return True
        self.log(prediction.events + events)
        if any(event["event"] == "user" for event in events):
            self.fill_slots()
        elif any(event["event"] == "rewind" for event in events) and not self.tracker.now.followup:
            self.log([action(LISTEN)])  # the message is taken back, so there is nothing to answer
            return False
        return prediction.action not in (LISTEN, SESSION_START)

    def run(self, name: str, tracker: Tracker) -> list[Event]:
        """The events of an action that changes nothing outside the conversation."""
        project = self._project
        if project.is_custom(name) and not self._custom.is_missing(name):
            try:
                return self.events_of(self._custom.ask(name, self.as_json(tracker)), tracker)
            except RejectedError:
                raise
            except Exception as error:  # someone else's code
                log_failure(name, error, has_secrets=False)
                if name in project.domain.extractors:  # then the slot is only left as it is
                    return []
                raise UncheckedError from None
        if name in project.domain.forms:
            return self.form(name, tracker).events()
        if not project.is_response(name):
            return default_action(name, tracker, self.run)
        return self._responses.utter(
            selected(name, tracker.now.message, project), tracker.now.slots
        )

    def form(self, name: str, tracker: Tracker) -> FormRun:
        return FormRun(name, tracker, self.run, self._can_run)

    def events_of(self, answer: dict[str, Any], tracker: Tracker) -> list[Event]:
        """Its responses are filled with the slots as they were before it."""
        slots = tracker.now.slots
        said = [e for one in answer["responses"] for e in self._responses.from_action(one, slots)]
        return [*said, *answer["events"]]

    def tell(self, phrase: str, **facts: object) -> None:
        self.log([bot_event({"text": self.say(phrase, **facts)}, phrase=phrase)])

    def as_json(self, tracker: Tracker) -> dict[str, Any]:
        return tracker.as_json(self.origin["sender"])

    def _can_run(self, name: str) -> bool:
        is_there = self._project.is_custom(name) and not self._custom.is_missing(name)
        return is_there or name in self._project.domain.responses

    def _has_effects(self, name: str) -> bool:
        """An override that has no code leaves the default action or the form as it is."""
        if not self._project.is_custom(name):
            return False
        is_built_in = name in DEFAULT_ACTIONS or name in self._project.domain.forms
        return not (name == SESSION_START or (is_built_in and self._custom.is_missing(name)))
