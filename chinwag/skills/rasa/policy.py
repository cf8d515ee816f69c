"""Which action comes next: a form's, a rule's, a story's, a guess, or the fallback."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from chinwag.config.rasa.project import Project
from chinwag.config.rasa.settings import Memory as MemorySettings
from chinwag.config.rasa.stories import LISTEN, Event, Story
from chinwag.skills.rasa.recall import Guesses, Memory
from chinwag.skills.rasa.rules import DOES_NOT_RESUME, INTERRUPTED, Rules
from chinwag.skills.rasa.states import State, steps_of, without_rule_turns
from chinwag.skills.rasa.tracker import REJECTED, SESSION_START, Tracker

RULE, STORY, GUESS, FALLBACK = "RulePolicy", "MemoizationPolicy", "TEDPolicy", "fallback"
BUILT_IN = {"restart": "action_restart", "back": "action_back", "session_start": SESSION_START}
YES_OR_NO = re.compile(
    r"\W*(yes|yeah|yep|no|nope|ok(ay)?|ja|nein|oui|non|s[ií]|sim|não|nee)\W*", re.I
)


@dataclass(frozen=True)
class Prediction:
    action: str
    policy: str | None = None
    source: Hashable = None  # which rule
    is_interrupted: bool = False  # the message is not an answer for the form
    is_hidden: bool = False  # from stories, none of which has this rule's turn

    @property
    def is_covered(self) -> bool:
        return self.policy not in (GUESS, FALLBACK)

    @property
    def events(self) -> list[Event]:
        """What is logged when it runs."""
        ran = {"event": "action", "name": self.action, "hide_rule_turn": self.is_hidden}
        ran |= {"policy": self.policy, "confidence": 1.0 if self.is_covered else 0.5}
        return [{"event": "loop_interrupted", "is_interrupted": True}] * self.is_interrupted + [ran]


class Policy:
    def __init__(self, project: Project) -> None:
        self._project, domain, settings = project, project.domain, project.settings
        stories = [steps_of(Tracker(domain, one.events).applied, domain) for one in project.stories]
        self._rules = Rules(project.rules, stories, domain)
        kinds = settings.memories or [MemorySettings()] * settings.guesses
        self._memories = [
            (Memory(stories, one.max_history), "Augmented" in one.name) for one in kinds
        ]
        answers = {one.intent for one in project.nlu.examples if YES_OR_NO.fullmatch(one.text)}
        self._guesses = Guesses(stories * settings.guesses, answers | {"affirm", "deny"})
        self._in_stories: set[Hashable] = set()
        for name, other in self._rules.contradictions:
            project.findings.note(name, f"this rule contradicts “{other}”, which is followed.")
        for story in project.stories:
            self._compare_with_rules(story)

    def predict(self, tracker: Tracker) -> Prediction:
        now, refused = tracker.now, tracker.refused()
        if now.followup and self._project.knows(now.followup):
            return Prediction(now.followup, "followup_action")
        steps = steps_of(tracker.applied, tracker.domain)
        ruled = self._by_rule(tracker, [step.state for step in steps])
        if ruled.action and ruled.action != refused:
            return replace(ruled, is_hidden=ruled.source not in self._in_stories)
        states = [*without_rule_turns(steps, self._rules.own_slots, self._rules.own_loops)]
        recalled = (self._recalled(tracker, states, *memory) for memory in self._memories)
        if action := next((one for one in recalled if one and one != refused), None):
            return Prediction(action, STORY, is_interrupted=ruled.is_interrupted)
        if action := self._guesses.guess(states, refused):
            return Prediction(action, GUESS, is_interrupted=ruled.is_interrupted)
        if now.action != LISTEN:  # the message has had its answer
            resumes = now.form and now.form not in (refused, now.action)
            return Prediction(now.form if now.form and resumes else LISTEN, GUESS)
        settings = self._project.settings.rules
        falls_back = (
            settings.enable_fallback_prediction and settings.core_fallback_action_name != refused
        )
        return Prediction(settings.core_fallback_action_name if falls_back else LISTEN, FALLBACK)

    def _by_rule(self, tracker: Tracker, states: Sequence[State]) -> Prediction:
        """Its action is empty if no rule fits."""
        now, form = tracker.now, tracker.now.form
        if now.action == LISTEN and now.intent in BUILT_IN:
            return Prediction(BUILT_IN[now.intent], RULE, now.intent)
        if form and not now.loop["rejected"]:
            action = LISTEN if now.action == form else form
            return Prediction(action, RULE, (form, action))
        key, detours = self._rules.best(states), self._rules.detours(states) if form else set()
        action = self._rules.actions.entries[key] if key else ""
        if form and key and action == LISTEN and not key[-1].loop:
            if DOES_NOT_RESUME not in detours:
                return Prediction(form, RULE, key)
            action = ""
        return Prediction(action, RULE, key, INTERRUPTED in detours)

    def _recalled(
        self, tracker: Tracker, states: Sequence[State], memory: Memory, forgets: bool
    ) -> str | None:
        """One that `forgets` tries again with ever less of the past, and the slots set in it."""
        if (action := memory.recall(states)) or not forgets:
            return action
        if states[-1].moment not in memory.moments:
            return None
        starts = [at for at, event in enumerate(tracker.applied) if event["event"] == "action"]
        for start in starts[-2 * memory.reach - 2 :]:
            steps = steps_of(tracker.applied[start:], tracker.domain)
            shorter = [*without_rule_turns(steps, self._rules.own_slots, self._rules.own_loops)]
            if action := memory.recall(shorter):
                return action
        return None

    def _compare_with_rules(self, story: Story) -> None:
        """Notes which rules the story follows. One that only says to listen gives way to it."""
        tracker = Tracker(self._project.domain)
        for event in story.events:
            if event["event"] == "action" and tracker.now.action:
                ruled = self._ruled(tracker)
                if ruled.action == tracker.now.form != event["name"]:
                    tracker.add([{"event": REJECTED, "name": ruled.action}])
                    ruled = self._ruled(tracker)
                if ruled.action == event["name"]:
                    self._in_stories.add(ruled.source)
                elif ruled.action and ruled.source in self._rules.names:
                    self._settle(story, ruled)
            tracker.add([event])

    def _ruled(self, tracker: Tracker) -> Prediction:
        return self._by_rule(
            tracker, [one.state for one in steps_of(tracker.applied, tracker.domain)]
        )

    def _settle(self, story: Story, ruled: Prediction) -> None:
        key = next(key for key in self._rules.names if key == ruled.source)
        if ruled.action == LISTEN and len(key) == 1:
            del self._rules.actions.entries[key]
        else:
            rule = self._rules.names[key]
            self._project.findings.note(
                story.name, f"this story contradicts the rule “{rule}”, which is followed."
            )
