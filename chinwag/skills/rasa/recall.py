"""What a project's stories say should come next: exactly, or else by the nearest of them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from chinwag.config.rasa.stories import LISTEN
from chinwag.skills.rasa.states import State, Step

LOOKED_BACK = 8  # states
FADING = 0.7

History = tuple[State, ...]


class Memory:
    """Histories that lead to two different actions are left out."""

    def __init__(self, stories: list[list[Step]], longest: int | None) -> None:
        self._longest, actions = longest, defaultdict(set)
        for steps in stories:
            states = [step.state for step in steps]
            for at, step in enumerate(steps[:-1], 1):
                if step.state.action or step.event["name"] == LISTEN:
                    actions[self._key(states[:at])].add(step.event["name"])
        self._actions: dict[History, str] = {k: a.pop() for k, a in actions.items() if len(a) == 1}
        self.reach = max(map(len, self._actions), default=0)
        self.moments = {key[-1].moment for key in self._actions}

    def recall(self, states: Sequence[State]) -> str | None:
        return self._actions.get(self._key(states))

    def _key(self, states: Sequence[State]) -> History:
        return tuple(states[-self._longest :] if self._longest else states)


class Guesses:
    """Of the stories in which the same thing has just happened, the one whose past is most alike.

    `answers` are the intents, such as a yes, that mean nothing without their question.
    """

    def __init__(self, stories: list[list[Step]], answers: set[str]) -> None:
        self._answers = answers
        self._cases: dict[object, Counter[tuple[History, str]]] = defaultdict(Counter)
        for steps in stories:
            for at, step in enumerate(steps[:-1], 1):
                past = tuple(one.state for one in steps[max(at - LOOKED_BACK, 0) : at])
                self._cases[step.state.moment][past, step.event["name"]] += 1

    def guess(self, states: Sequence[State], refused: str | None) -> str | None:
        scores: dict[str, tuple[float, int]] = {}
        for (past, action), count in self._cases.get(states[-1].moment, {}).items():
            if action != refused and self._may_follow(past, states):
                pairs = enumerate(zip(reversed(past), reversed(states), strict=False))
                score = sum(FADING**age * _likeness(*pair) for age, pair in pairs)
                scores[action] = max(scores.get(action, (score, count)), (score, count))
        return max(scores, key=scores.__getitem__, default=None)

    def _may_follow(self, past: History, states: Sequence[State]) -> bool:
        """A stray "yes" must not set off what some story's yes agreed to, or "stop" end no form."""
        last, (theirs, ours) = states[-1], (_question(one) for one in (past, states))
        is_answer = last.action == LISTEN and last.intent in self._answers
        is_elsewhere = last.action == LISTEN and past[-1].loop not in (None, last.loop)
        return not is_elsewhere and (not is_answer or theirs in (None, ours))


def _question(states: Sequence[State]) -> str | None:
    """The bot's last action before it listened."""
    return states[-2].action if len(states) > 1 else None


def _likeness(theirs: State, ours: State) -> float:
    """From -1 to 1. A story's start is a little like anything."""
    if theirs.action is None:
        return 0.2
    if theirs.moment != ours.moment:
        return -0.3
    differences = [
        1.5 * (theirs.loop != ours.loop),
        0.6 * len(theirs.slots - ours.slots),
        0.15 * len(ours.slots - theirs.slots),
        0.3 * len(theirs.entities ^ ours.entities),
        0.3 * (theirs.intent != ours.intent),
    ]
    return max(1 - sum(differences), -1)
