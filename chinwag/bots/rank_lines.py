"""`rank --json`: a context and its candidates a line in, their scores a line out."""

from collections.abc import Callable, Sequence
from typing import Annotated, BinaryIO

from pydantic import BaseModel, BeforeValidator, Field

from chinwag.bots.json_lines import answer_each
from chinwag.knowledge.explanations.live import Explanations
from chinwag.skills.chat.explained import support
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


def ranked(
    ranking: Ranking,
    explanations: Explanations | None,
    context: Sequence[str],
    candidates: Sequence[str],
) -> list[Match]:
    matches = ranking.matches(context, ranking.encoder.replies(candidates)) if candidates else []
    if not (explanations and matches):
        return matches
    terms = support(context, candidates, explanations).tolist()
    return [Match(score + term, why) for (score, why), term in zip(matches, terms, strict=True)]


def answer(
    rank: Callable[[list[str], list[str]], list[Match]], source: BinaryIO, sink: BinaryIO
) -> None:
    def scored(line: Line) -> dict[str, object]:
        matches = rank(line.context, line.candidates)
        return {"scores": [round(match.score, 6) for match in matches]}

    answer_each(source, sink, Line, EXAMPLE, scored)
