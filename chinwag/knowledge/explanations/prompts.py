"""CICERO's five questions, and DIALeCT's prompts for them (Shen et al. 2022, table 13)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from chinwag.errors import InputError

QUESTIONS = {
    "cause": "What is or could be the cause of target?",
    "subsequent_event": "What subsequent event happens or could happen following the target?",
    "prerequisite": "What is or could be the prerequisite of target?",
    "motivation": "What is or could be the motivation of target?",
    "reaction": "What is the possible emotional reaction of the listener in response to target?",
}
# The paper prints this as <sep>. Its checkpoint was trained with a backslash and an n.
SEPARATOR = " \\n "
BETWEEN_TURNS = " <utt> "
LONGEST_TURN, LONGEST_CONTEXT = 400, 1100  # characters, which keeps a prompt within 512 tokens
SPEAKER = re.compile(r"([AB]) ?: ?(.*)", re.DOTALL)


@dataclass(frozen=True)
class Scene:
    """One utterance, among the turns around it. Each begins "A: " or "B: "."""

    turns: tuple[str, ...]
    at: int

    @classmethod
    def of(cls, dialogue: Sequence[str], target: int) -> "Scene":
        """Unless every turn names its speaker so, they take turns."""
        if not -len(dialogue) <= target < len(dialogue):
            raise InputError(
                f"There is no turn {target}: the dialogue has {len(dialogue)}, counted from 0."
            )
        target %= len(dialogue)
        named = [(found[1], found[2]) for found in map(SPEAKER.fullmatch, dialogue) if found]
        is_named = len(named) == len(dialogue)
        turns = named if is_named else [("AB"[at % 2], turn) for at, turn in enumerate(dialogue)]
        if not turns[target][1].strip():
            raise InputError(f"Turn {target} is empty, so there is nothing to explain.")
        kept: dict[int, str] = {}
        for at in sorted(range(len(turns)), key=lambda at: abs(at - target)):
            speaker, words = turns[at]
            turn = f"{speaker}: {' '.join(words[:LONGEST_TURN].split())}"
            if sum(map(len, kept.values())) + len(turn) > LONGEST_CONTEXT:
                break
            kept[at] = turn
        return cls(tuple(kept[at] for at in sorted(kept)), target - min(kept))

    @property
    def utterances(self) -> list[str]:
        return [turn[len("A: ") :] for turn in self.turns]

    @property
    def utterance(self) -> str:
        return self.utterances[self.at]

    @property
    def target(self) -> str:
        return f"target: {self.utterance}"

    @property
    def context(self) -> str:
        return f"context: {BETWEEN_TURNS.join(self.turns)}"

    @property
    def text(self) -> str:
        return joined(self.target, self.context)


def joined(*parts: str) -> str:
    return SEPARATOR.join(parts)


def relation(question: str) -> str:
    return question.replace("_", " ")


def stated(question: str, answer: str) -> str:
    lead = f"The {relation(question)} of the target:" if question in QUESTIONS else question
    return f"{lead} {answer}"


def to_answer(scene: Scene, question: str) -> str:
    """`question` is a key of QUESTIONS, or is in the user's own words."""
    return joined(QUESTIONS.get(question, question), scene.text)


def to_choose(scene: Scene, question: str, choices: Sequence[str]) -> str:
    options = " ".join(f"({number}) {choice}" for number, choice in enumerate(choices))
    return joined(QUESTIONS.get(question, question), scene.target, options, scene.context)


def to_judge(scene: Scene, question: str, choice: str) -> str:
    """Not the paper's: chinwag's adapters judge each choice alone, and so cannot count them."""
    return joined(scene.text, f"{stated(question, choice)} Is this right?")
