"""Finds the dialogues under a path, whatever their form. docs/data.md lists the forms."""

import logging
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, dropwhile
from pathlib import Path

from chinwag.errors import InputError
from chinwag.knowledge.corpora import csv_forms, json_forms, text_forms
from chinwag.knowledge.corpora.sources import NotDialogues, Source, is_archive, sources
from chinwag.knowledge.corpora.turns import Dialogue, tidied, without_names

SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".txt")
BLOCKED_WORKERS = "blocked_workers.txt"  # Self-dialogue's, which sorts before its corpus
PAPERWORK = re.compile(
    r"(?i)(licen[cs]e|copying|notice|readme|requirements|dialogues_(act|emotion|topic))(?![a-z])"
)
MOST_NAMED = 5

log = logging.getLogger(__name__)


def read_dialogues(path: Path | str, only: Sequence[str] = ()) -> Iterator[Dialogue]:
    """The turns of each dialogue in a file, a folder or an archive.

    `only` holds patterns that choose among the files. It is an error to find no dialogue.
    """
    return map(without_names, dialogues_as_written(path, only))


def dialogues_as_written(path: Path | str, only: Sequence[str] = ()) -> Iterator[Dialogue]:
    """With any speakers' names still before their turns."""
    is_empty = True
    for turns in _untidy(Path(path), only):
        if dialogue := tidied(turns):
            is_empty = False
            yield dialogue
    if is_empty:
        raise InputError(f"{path} holds no dialogues. docs/data.md lists the forms that are read.")


def _untidy(path: Path, only: Sequence[str]) -> Iterator[Dialogue]:
    is_mixed = path.is_dir() or is_archive(path)
    blocked_workers: set[str] = set()
    passed_over = []
    for source in sources(path):
        if only and not source.matches(only):
            continue
        if is_mixed and source.path.name == BLOCKED_WORKERS:
            blocked_workers = {line.strip() for _, line in source.lines()}
        elif not is_mixed or (source.suffix in SUFFIXES and not PAPERWORK.match(source.path.name)):
            try:
                yield from _in_source(source, blocked_workers)
            except NotDialogues:
                if not is_mixed:
                    raise
                passed_over.append(str(source.path))
    if passed_over:
        more = f" and {len(passed_over) - MOST_NAMED} more" * (len(passed_over) > MOST_NAMED)
        log.info("Not dialogues, so left out: %s%s.", ", ".join(passed_over[:MOST_NAMED]), more)


def _in_source(source: Source, blocked_workers: Collection[str]) -> Iterator[Dialogue]:
    place, suffix, lines = source.place, source.suffix, source.lines()
    if not (first := next(dropwhile(lambda line: not line[1].strip(), lines), None)):
        return iter(())
    number, start = first
    lines = chain([first], lines)
    if suffix == ".json":
        return json_forms.from_json(place, chain([(0, "\n")] * (number - 1), lines))
    if suffix in (".jsonl", ".ndjson") or start.lstrip().startswith('{"'):
        return json_forms.from_json_lines(place, lines)
    if suffix in (".csv", ".tsv") or start.startswith('"conversation",'):
        return csv_forms.from_csv(place, lines, blocked_workers)
    if suffix in (".yml", ".yaml") or start.strip() == "dialogues:":
        raise NotDialogues(
            f"{place}:{number}: YAML is not read, and a replay script lacks the bot's replies. "
            "Export with --format jsonl."
        )
    if start.startswith("{\\rtf"):
        raise NotDialogues(f"{place}:{number}: this is rich text. Save it as plain text.")
    if text_forms.END_OF_TURN in start:
        return text_forms.from_dailydialog(lines)
    if text_forms.PERSONACHAT.match(start):
        return text_forms.from_personachat(place, lines)
    return text_forms.from_plain_text(lines)
