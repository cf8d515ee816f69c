"""`rank --json`: a context and its candidates a line in, their scores a line out."""

from collections.abc import Sequence
from typing import Annotated, BinaryIO

from pydantic import BaseModel, BeforeValidator, Field

from chinwag.bots.json_lines import answer_each
from chinwag.skills.chat.ranking import Match, Ranking

EXAMPLE = '{"context": ["I ran a marathon"], "candidates": ["Well done!", "Tea, please."]}'
MOST_CANDIDATES = 10_000


class Line(BaseModel):
    context: Annotated[
        list[str],
        BeforeValidator(lambda turns: [turns] if isinstance(turns, str) else turns),
        Field(min_length=1),
    ]
    candidates: list[str] = Field(max_length=MOST_CANDIDATES)


def ranked(ranking: Ranking, context: Sequence[str], candidates: Sequence[str]) -> list[Match]:
    return ranking.matches(context, ranking.encoder.replies(candidates)) if candidates else []


def answer(ranking: Ranking, source: BinaryIO, sink: BinaryIO) -> None:
    def scored(line: Line) -> dict[str, object]:
        matches = ranked(ranking, line.context, line.candidates)
        return {"scores": [round(match.score, 6) for match in matches]}

    answer_each(source, sink, Line, EXAMPLE, scored)
