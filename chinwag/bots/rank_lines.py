"""`rank --json`: a context and its candidates a line in, their scores a line out."""

import json
from collections.abc import Sequence
from typing import Annotated, BinaryIO

from pydantic import BaseModel, BeforeValidator, Field

from chinwag.bots.json_lines import parsed, read_lines
from chinwag.errors import InputError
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
    for number, raw in enumerate(read_lines(source), 1):
        if not raw.strip():
            continue
        result: dict[str, object]
        try:
            line = parsed(raw, Line, EXAMPLE)
            matches = ranked(ranking, line.context, line.candidates)
            result = {"scores": [round(match.score, 6) for match in matches]}
        except InputError as error:
            result = {"error": f"Line {number}: {error}"}
        sink.write(json.dumps(result).encode() + b"\n")
        sink.flush()
