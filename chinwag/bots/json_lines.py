"""JSON Lines on standard input and output. For `chat --json`, a message in and a turn out."""

import json
from collections.abc import Callable, Iterator
from typing import BinaryIO, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from chinwag.agent.agent import Agent
from chinwag.bots.watching import Watcher
from chinwag.errors import ChinwagError, InputError

LONGEST_LINE = 1 << 20

Model = TypeVar("Model", bound=BaseModel)


class Line(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True)

    text: str
    conversation: str | int | None = None


def read_lines(source: BinaryIO) -> Iterator[bytes]:
    """Lines, each cut off past `LONGEST_LINE` so that an endless one cannot fill memory."""
    while line := source.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > LONGEST_LINE:
            rest = source.readline(LONGEST_LINE)
        yield line


def decoded(line: bytes) -> str:
    if len(line) > LONGEST_LINE:
        raise InputError(f"That line is over the limit of {LONGEST_LINE:,} bytes.")
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"That line is not valid UTF-8 text (byte {error.start + 1}).") from None


async def converse(
    agent: Agent,
    conversation: str,
    source: BinaryIO,
    sink: BinaryIO,
    watcher: Watcher | None = None,
) -> None:
    for number, raw in enumerate(read_lines(source), 1):
        if watcher:
            watcher.refresh()
        try:
            line = parsed(raw, Line, '{"text": "hello"}')
            named = conversation if line.conversation is None else str(line.conversation)
            reminded = [reply for one in await agent.wake(named) for reply in one.replies]
            turn = await agent.respond(line.text, named)
            answer = turn.model_copy(update={"replies": reminded + turn.replies}).model_dump_json()
        except ChinwagError as error:
            answer = json.dumps({"error": f"Line {number}: {error}"})
        sink.write(answer.encode() + b"\n")
        sink.flush()


def answer_each(
    source: BinaryIO,
    sink: BinaryIO,
    model: type[Model],
    example: str,
    answer: Callable[[Model], dict[str, object]],
) -> None:
    """A line out for each line in. A bad one gets an error, and the rest go on."""
    for number, raw in enumerate(read_lines(source), 1):
        if not raw.strip():
            continue
        try:
            result = answer(parsed(raw, model, example))
        except InputError as error:
            result = {"error": f"Line {number}: {error}"}
        sink.write(json.dumps(result).encode() + b"\n")
        sink.flush()


def parsed(line: bytes, model: type[Model], example: str) -> Model:
    try:
        return model.model_validate_json(decoded(line))
    except ValidationError as error:
        fault = error.errors()[0]
        place = f"`{fault['loc'][0]}`: " if fault["loc"] else ""
        raise InputError(f"{place}{fault['msg']}. A line looks like {example}.") from None
