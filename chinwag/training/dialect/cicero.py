"""CICERO's rows, v1 and v2, as their makers publish them: one JSON object a line."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError
from rapidfuzz import fuzz

from chinwag.config.files import read_json_lines
from chinwag.errors import InputError
from chinwag.knowledge.explanations.prompts import Scene, question_of


@dataclass(frozen=True)
class Row:
    dialogue: tuple[str, ...]
    target: int
    question: str
    choices: tuple[str, ...]
    right: tuple[int, ...]  # the first is the one that a person wrote, where v1 says which
    is_well_worded: bool = True  # or else its answer is only judged, and never written

    @property
    def scene(self) -> Scene:
        return Scene.of(self.dialogue, self.target)

    @property
    def answer(self) -> str:
        return self.choices[self.right[0]]


class _Published(BaseModel):
    dialogue: Annotated[list[str], Field(alias="Dialogue", min_length=1)]
    target: Annotated[str, Field(alias="Target")]
    question: Annotated[str, Field(alias="Question")]
    choices: Annotated[list[str], Field(alias="Choices")]
    right: Annotated[list[NonNegativeInt], Field(alias="Correct Answers", min_length=1)]
    written: list[NonNegativeInt] = Field(alias="Human Written Answer", default=[])


def read_cicero(path: Path) -> list[Row]:
    rows = []
    for number, fields in read_json_lines(path):
        try:
            rows.append(_row(_Published.model_validate(fields)))
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join(map(str, [*first["loc"][:1], first["msg"]]))
            raise InputError(f"{path}:{number}: this is not a row of CICERO ({cause}).") from None
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None
    if not rows:
        raise InputError(f"{path} is empty.")
    return rows


def _row(row: _Published) -> Row:
    right = tuple(dict.fromkeys(row.written + row.right))
    if max(right) >= len(row.choices):
        raise InputError(f"answer {max(right)} is not one of the {len(row.choices)} choices.")
    # A few targets are spelt a little differently from their turn.
    likeness = [fuzz.ratio(turn, row.target) for turn in row.dialogue]
    question = question_of(row.question)
    found = Row(
        tuple(row.dialogue), likeness.index(max(likeness)), question, tuple(row.choices), right
    )
    Scene.of(found.dialogue, found.target)  # it refuses an empty turn
    return found
