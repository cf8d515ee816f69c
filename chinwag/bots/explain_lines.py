"""`explain --json`: a dialogue and a question a line in, the answers a line out."""

from typing import BinaryIO

from pydantic import BaseModel, Field, StrictInt

from chinwag.bots.json_lines import answer_each
from chinwag.knowledge.explanations.explainer import Explainer

EXAMPLE = '{"dialogue": ["I missed the bus"], "target": 0, "question": "cause"}'


class Line(BaseModel):
    dialogue: list[str] = Field(min_length=1)
    target: StrictInt = -1
    question: str
    choices: list[str] | None = None


def answer(explainer: Explainer, source: BinaryIO, sink: BinaryIO) -> None:
    def explained(line: Line) -> dict[str, object]:
        if not line.choices:
            answers = explainer.explain(line.dialogue, line.target, [line.question])
            return {"answers": [*answers.values()], "chosen": []}
        chosen = explainer.choose(line.dialogue, line.target, line.question, line.choices)
        return {"answers": [line.choices[at] for at in chosen], "chosen": chosen}

    answer_each(source, sink, Line, EXAMPLE, explained)
