"""From YAML text to nodes. A line that cannot be read is mended, so that the rest gets checked."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import Node

from chinwag.config.mistakes import Mistakes

DEEPEST = 40
MOST_REPAIRS = 50
LOOK_BACK = 30  # an open quote or bracket shows only some lines later
TAB_WIDTHS = (2, 4, 6, 8, 10)
MOST_TAB_GUESSES = 10

TOO_DEEP = "this is nested too deeply. Flatten it."
USE_SPACES = "YAML does not allow a tab here; use spaces."
USE_QUOTES = "YAML misreads a sentence that {cause}; put it in quotes."
USE_STRAIGHT_QUOTES = 'YAML does not take curly quotes for quotes; use straight ones (").'
USE_A_DASH = "a list's item begins with a plain dash and a space. Use those."

TABBED = re.compile(r" *\t\s*(?=\S)")
ENTRY = re.compile(r"(?P<indent> *(?:- +)*)(?P<key>[\w-]+: +)?(?P<value>.*)")
BRACKETED = re.compile(r"\{\s*\w+:\s|\[(?![^\]]*\]\()")  # and not a [value](slot) mark
TIGHT_DASH = re.compile(r"^( *-)(?=[^\s-])")
BULLET = re.compile(r"^( *)[\u2013\u2014\u2022] ?")
COLONLESS = re.compile(r"^( *(?:- +)?\w+)(?::(?=\S)| *$| +(?=[\[{\"]))")


@dataclass(frozen=True)
class Fault:
    line: int  # from 0
    problem: str


@dataclass(frozen=True)
class Repair:
    line: int
    text: str
    lines: list[str]
    is_faithful: bool = True  # whether the mended line says what its author meant


def compose(lines: list[str]) -> Node | Fault | None:
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = DEEPEST
    yaml.composer.warn_double_anchors = False
    text = "\n".join(lines)
    try:
        node: Node | None = yaml.compose(text)
    except RecursionError:
        return Fault(0, TOO_DEEP)
    except YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        if not (mark and problem):
            line = text.count("\n", 0, getattr(error, "position", 0))
            return Fault(line, "it holds a control character")
        line = min(mark.line, len(lines) - 1)
        return Fault(line, TOO_DEEP if "maximum depth" in problem else problem)
    except (ValueError, OverflowError, AssertionError):  # a bad \U escape or %YAML version
        return Fault(0, "an escape or a directive is invalid")
    return node


def mended(lines: list[str], mistakes: Mistakes) -> Node | None:
    """The file's nodes, or None, with the whole file lost, if it is past mending."""
    outcome = compose(lines)
    for _ in range(MOST_REPAIRS):
        if not isinstance(outcome, Fault) or not (found := _working_repair(lines, outcome)):
            break
        repair, outcome = found
        lines = repair.lines
        mistakes.add_at(repair.line + 1, repair.text)
        if not repair.is_faithful:
            mistakes.garbled_lines.add(repair.line + 1)
    if not isinstance(outcome, Fault):
        return outcome
    mistakes.add_at(outcome.line + 1, _unreadable(outcome))
    mistakes.lose(())
    return None


def untabbed(lines: list[str], mistakes: Mistakes, cost: Callable[[list[str]], int]) -> list[str]:
    """Nothing says how wide a tab was meant to be, so each run of them gets its best width."""
    starts = list(_tab_runs(lines))
    if not starts or not isinstance(compose(lines), Fault):
        return lines
    for start in starts:
        mistakes.add_at(start + 1, USE_SPACES)
    starts = starts[:MOST_TAB_GUESSES]
    done = lines[: starts[0]]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        guesses = ([_spaced(line, width) for line in lines[start:end]] for width in TAB_WIDTHS)
        done = min((done + guess for guess in guesses), key=cost)
    return done


def quoting_advice(sentence: str) -> str:
    if sentence.startswith(("\u201c", "\u2018")):
        return USE_STRAIGHT_QUOTES
    holds_colon = sentence[:1].isalnum()
    return USE_QUOTES.format(cause="holds `: `" if holds_colon else f"starts with `{sentence[0]}`")


def _tab_runs(lines: list[str]) -> Iterator[int]:
    in_run = False
    for number, line in enumerate(lines):
        if TABBED.match(line) and not in_run:
            yield number
        in_run = bool(TABBED.match(line)) if line.strip() else in_run


def _spaced(line: str, width: int) -> str:
    indent = TABBED.match(line)
    return indent[0].replace("\t", " " * width) + line[indent.end() :] if indent else line


def _unreadable(fault: Fault) -> str:
    if fault.problem == TOO_DEEP:
        return TOO_DEEP
    return (
        f"YAML cannot read this line ({fault.problem}). "
        "Check its indentation, brackets and quotes; if it holds a sentence, put it in quotes."
    )


def _working_repair(lines: list[str], fault: Fault) -> tuple[Repair, Node | Fault | None] | None:
    for repair in _repairs(lines, fault) if fault.problem != TOO_DEEP else ():
        outcome = compose(repair.lines)
        if not isinstance(outcome, Fault) or outcome.line > fault.line:
            return repair, outcome
    return None


def _repairs(lines: list[str], fault: Fault) -> Iterator[Repair]:
    def replacing(number: int, line: str, text: str) -> Repair:
        return Repair(number, text, [*lines[:number], line, *lines[number + 1 :]])

    line = lines[fault.line]
    if "\t" in line:
        yield replacing(fault.line, line.replace("\t", " "), USE_SPACES)
    for number in range(max(fault.line - 1, 0), fault.line + 1):
        if (spaced := TIGHT_DASH.sub(r"\1 ", lines[number])) != lines[number]:
            yield replacing(number, spaced, "a list's dash needs a space after it. Add one.")
        if BULLET.match(lines[number]):
            yield replacing(number, BULLET.sub(r"\1- ", lines[number]), USE_A_DASH)
    recent = range(fault.line, max(fault.line - LOOK_BACK, -1), -1)
    for number in recent:
        if isinstance(compose([lines[number]]), Fault):
            yield from _quoted(lines, number, fault)
        elif number >= fault.line - 1 and COLONLESS.match(lines[number]):
            advice = "a key needs a colon and a space after it. Add them."
            yield replacing(number, COLONLESS.sub(r"\1: ", lines[number]), advice)
    levels = {_indent(lines[number]) for number in recent} - {_indent(line)}
    for level in sorted(levels, key=lambda level: (abs(level - _indent(line)), -level)):
        advice = f"this line is not lined up with those above. Indent it by {level} spaces."
        yield replacing(fault.line, " " * level + line.lstrip(), advice)


def _quoted(lines: list[str], number: int, fault: Fault) -> Iterator[Repair]:
    """The line's value in quotes, with any lines that it runs on to."""
    entry = ENTRY.match(lines[number])
    if not (entry and entry["value"] and (entry["key"] or entry["indent"].strip())):
        return
    margin, end = len(entry["indent"]) if entry["key"] else _indent(lines[number]), number + 1
    while end < len(lines) and _indent(lines[end]) > margin:
        end += 1
    value = " ".join([entry["value"], *map(str.strip, lines[number + 1 : end])])
    line = entry["indent"] + (entry["key"] or "") + json.dumps(value, ensure_ascii=False)
    quoted = [*lines[:number], line, *[""] * (end - number - 1), *lines[end:]]
    if BRACKETED.match(value) or value[0] in "\"'*":
        yield Repair(number, _unreadable(fault), quoted, is_faithful=False)
    else:
        yield Repair(number, quoting_advice(value), quoted)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
