"""Dialogues in text: a turn a line, and the forms of DailyDialog and Persona-Chat."""

import re
from collections.abc import Iterator
from itertools import groupby

from chinwag.errors import InputError
from chinwag.knowledge.corpora.turns import Dialogue
from chinwag.knowledge.streams import Lines

END_OF_TURN = "__eou__"
PERSONA = re.compile(r"(your|partner's) persona:")
PERSONACHAT = re.compile(rf"1 ({PERSONA.pattern}|.*\t)")
# Both corpora are published with spaces around their punctuation.
SPARE_SPACE = re.compile(r" (?=[.,?!;:%)]( |$|[.,?!]))|(?<=[($]) ")
SPLIT_APOSTROPHE = re.compile(r"(?<=\w) ['\u2019] (?=(?i:s|t|m|d|re|ve|ll|clock)\b)")


def from_plain_text(lines: Lines) -> Iterator[Dialogue]:
    for is_filled, run in groupby((line.strip() for _, line in lines), bool):
        if is_filled:
            yield list(run)


def from_dailydialog(lines: Lines) -> Iterator[Dialogue]:
    return ([_detokenised(turn) for turn in line.split(END_OF_TURN)] for _, line in lines)


def from_personachat(place: str, lines: Lines) -> Iterator[Dialogue]:
    """Lines count from 1 in each dialogue: a message, a tab, its reply, then other candidates."""
    # The training set says each dialogue again, one turn along, behind a silence.
    return (turns for turns in _numbered(place, lines) if turns[:1] != ["__SILENCE__"])


def _numbered(place: str, lines: Lines) -> Iterator[Dialogue]:
    turns: Dialogue = []
    for number, line in lines:
        count, _, text = line.strip().partition(" ")
        if count and not count.isdigit():
            raise InputError(f"{place}:{number}: in Persona-Chat, a line starts with its number.")
        if count == "1":
            yield turns
            turns = []
        if not PERSONA.match(text):
            turns += [_detokenised(turn) for turn in text.split("\t")[:2]]
    yield turns


def _detokenised(turn: str) -> str:
    return SPLIT_APOSTROPHE.sub("'", SPARE_SPACE.sub("", turn.strip()))
