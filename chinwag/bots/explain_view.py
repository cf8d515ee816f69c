"""A dialogue as plain text, with the guesses under the turns that they explain."""

from collections.abc import Iterator, Sequence

from chinwag.bots.exporting import in_one_line
from chinwag.bots.views import guesses
from chinwag.knowledge.explanations.explainer import Explainer
from chinwag.knowledge.explanations.prompts import Scene

AROUND = 3  # turns shown on each side of one that is explained


def targets(turns: Sequence[str], wanted: Sequence[int] | None, every: bool) -> set[int]:
    if every:
        return set(range(len(turns)))
    users = [at for at, turn in enumerate(turns) if turn.startswith("user: ")]
    chosen = wanted or users[-1:] or [-1]
    for target in chosen:
        Scene.of(turns, target)  # it refuses a turn that is not there
    return {target % len(turns) for target in chosen}


def explained(
    explainer: Explainer, turns: Sequence[str], targets: set[int], questions: Sequence[str]
) -> Iterator[str]:
    shown = {target + step for target in targets for step in range(-AROUND, AROUND + 1)}
    for at, turn in enumerate(turns):
        if at in shown:
            yield f"{at:>3}  {in_one_line(turn)}"
        if at in targets:
            answers = explainer.explain(turns, at, questions)
            yield from (f"       {line}" for line in guesses(answers))
