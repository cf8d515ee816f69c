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
NAMES = {
    **{name.replace("_", " "): name for name in QUESTIONS},
    **{text.lower(): name for name, text in QUESTIONS.items()},
    "emotional reaction": "reaction",
}
# The paper prints this as <sep>. Its checkpoint was trained with a backslash and an n.
SEPARATOR = " \\n "
BETWEEN_TURNS = " <utt> "
LONGEST_TURN, LONGEST_CONTEXT = 400, 1100  # characters, which keeps a prompt within 512 tokens
SPEAKER = re.compile(r"([^\W\d][\w.' -]{0,23}?) ?:(?!\d\d|//) ?(.*)|(you|bot) (.*)", re.DOTALL)


@dataclass(frozen=True)
class Scene:
    """One utterance, among the turns around it. Each begins "A: " or "B: "."""

    turns: tuple[str, ...]
    at: int

    @classmethod
    def of(cls, dialogue: Sequence[str], target: int) -> "Scene":
        """Unless every turn names its speaker, as in "Ann: hello", they take turns."""
        if isinstance(dialogue, str):
            raise InputError("A dialogue is a list of turns, not one text.")
        if not -len(dialogue) <= target < len(dialogue):
            raise InputError(
                f"There is no turn {target}: the dialogue has {len(dialogue)}, counted from 0."
            )
        target %= len(dialogue)
        turns = _with_speakers(dialogue, target)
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


def _with_speakers(dialogue: Sequence[str], target: int) -> list[tuple[str, str]]:
    found = [SPEAKER.fullmatch(turn) for turn in dialogue]
    named = [((one[1] or one[3]).upper(), one[2] or one[4] or "") for one in found if one]
    if len(named) < len(dialogue):
        return [("AB"[at % 2], turn) for at, turn in enumerate(dialogue)]
    if {name for name, _ in named} <= {"A", "B"}:
        return named
    return [("A" if name == named[target][0] else "B", words) for name, words in named]


def question_of(text: str) -> str:
    """The key of one of the five questions, however it is spelt, or else the user's own words."""
    words = " ".join(text.split())
    if known := NAMES.get(relation(words.lower()).replace("-", " ")):
        return known
    if " " not in words and not words.endswith("?"):
        raise InputError(
            f"{words[:30]!r} is not a question. Use {', '.join(QUESTIONS)}, or write one out."
        )
    if len(words) > LONGEST_TURN:
        raise InputError(f"A question may have {LONGEST_TURN} characters at most.")
    return words


def joined(*parts: str) -> str:
    return SEPARATOR.join(parts)


def relation(question: str) -> str:
    return question.replace("_", " ")


def stated(question: str, answer: str) -> str:
    lead = f"The {relation(question)} of the target:" if question in QUESTIONS else question
    return f"{lead} {answer}"


def needing(task: str) -> str:
    """A subsequent event, from words that complete "I can ..."."""
    return f"The speaker needs help to {task}."


def to_answer(scene: Scene, question: str) -> str:
    """`question` is a key of QUESTIONS, or is in the user's own words."""
    return joined(QUESTIONS.get(question, question), scene.text)


def to_choose(scene: Scene, question: str, choices: Sequence[str]) -> str:
    options = " ".join(f"({number}) {choice}" for number, choice in enumerate(choices))
    return joined(QUESTIONS.get(question, question), scene.target, options, scene.context)


def to_judge(scene: Scene, question: str, choice: str) -> str:
    """Not the paper's: chinwag's adapters judge each choice alone, and so cannot count them."""
    return joined(scene.text, f"{stated(question, choice)} Is this right?")
