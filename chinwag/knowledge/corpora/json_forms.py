"""Dialogues in JSON: rows of `turns` or `messages`, chinwag's export, SGD and Topical-Chat."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import Any

from chinwag.config.files import json_lines, parsed_json
from chinwag.errors import InputError
from chinwag.knowledge.corpora.sources import NotDialogues
from chinwag.knowledge.corpora.turns import Dialogue, Said, by_speaker
from chinwag.knowledge.streams import Lines

TURNS = ("turns", "messages", "content")
TEXT = ("text", "utterance", "content", "message")
NOT_SPEAKERS = ("system", "developer", "tool", "function")  # as a `role`
EXPECTED = "expected an object with a list of `turns` or `messages`."

Rows = Iterator[tuple[str, Any]]  # each with its place


def from_json_lines(place: str, lines: Lines) -> Iterator[Dialogue]:
    return _from_rows((f"{place}:{number}", row) for number, row in json_lines(place, lines))


def from_json(place: str, lines: Lines) -> Iterator[Dialogue]:
    """One document: a dialogue, a list of them or a map of them. Or JSON Lines, misnamed."""
    text = [line for _, line in lines]
    filled = [line.strip() for line in text[:50] if line.strip()]
    if len(filled) > 1 and filled[0].startswith("{") and filled[0].endswith("}"):
        return from_json_lines(place, enumerate(text, 1))
    whole = parsed_json(place, "".join(text))
    if isinstance(whole, dict) and _turns_of(whole) is None:
        whole = list(whole.values())
    rows = whole if isinstance(whole, list) else [whole]
    return _from_rows((f"{place}, dialogue {number}", row) for number, row in enumerate(rows, 1))


def _from_rows(rows: Rows) -> Iterator[Dialogue]:
    """The first row tells the form."""
    if not (first := next(rows, None)):
        return
    place, row = first
    if isinstance(row, dict) and {"conversation", "turn"} <= row.keys():
        exchanges = (_exchange(*one) for one in chain([first], rows))
        for _, run in groupby(exchanges, lambda exchange: exchange[0]):
            yield by_speaker(said for _, exchange in run for said in exchange)
    elif _turns_of(row) is None:
        raise NotDialogues(f"{place}: {EXPECTED}")
    else:
        yield from (by_speaker(_messages(*one)) for one in chain([first], rows))


def _exchange(place: str, row: Any) -> tuple[Any, list[Said]]:
    match row:
        case {"conversation": name, "turn": {"text": str(text), "replies": list(replies)}}:
            return name, [("user", text), *(("bot", _text(place, reply)) for reply in replies)]
    raise InputError(f"{place}: expected a turn as `chinwag conversations export` writes it.")


def _turns_of(row: Any) -> list[Any] | None:
    values = map(row.get, TURNS) if isinstance(row, dict) else ()
    return next((value for value in values if isinstance(value, list)), None)


def _messages(place: str, row: Any) -> Iterable[Said]:
    if (turns := _turns_of(row)) is None:
        raise InputError(f"{place}: {EXPECTED}")
    for turn in turns:
        labels = turn if isinstance(turn, dict) else {}
        is_call = labels.get("tool_calls") and not labels.get("content")
        # In `turns`, "system" is the task corpora's name for the bot.
        is_aside = "messages" in row and labels.get("role") in NOT_SPEAKERS
        if not (is_call or is_aside):
            yield labels.get("role") or labels.get("speaker"), _text(place, turn)


def _text(place: str, turn: Any) -> str:
    held = turn
    if isinstance(turn, dict):
        held = next((turn[key] or "" for key in TEXT if key in turn), None)
        if isinstance(held, list):  # OpenAI's parts, of which some are pictures
            parts = (part.get("text", "") if isinstance(part, dict) else part for part in held)
            return " ".join(part for part in parts if isinstance(part, str))
    if not isinstance(held, str):
        raise InputError(
            f"{place}: each turn must be a string, or an object with `text`, `utterance` or "
            "`content`."
        )
    return held
