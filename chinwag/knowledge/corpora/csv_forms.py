"""Dialogues in CSV: a message a row, chinwag's export, Self-dialogue and EmpatheticDialogues."""

import html
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import count, groupby, islice, takewhile

from chinwag.errors import InputError
from chinwag.knowledge.cells import squashed
from chinwag.knowledge.corpora.sources import NotDialogues
from chinwag.knowledge.corpora.turns import Dialogue, Said, by_speaker
from chinwag.knowledge.sheets import LINES_ABOVE_HEADER, csv_sheet, header_place
from chinwag.knowledge.streams import Lines

CONVERSATION = (
    "conversation", "conversationid", "convid", "dialogue", "dialogueid", "dialog", "dialogid",
    "chat", "chatid", "session", "sessionid", "thread", "threadid",
)  # fmt: skip
TEXT = ("text", "utterance", "message", "content", "body")
SPEAKER = ("speaker", "role", "author", "sender")
EMPATHETIC = "conv_id,utterance_idx,context,prompt,speaker_idx,utterance,"
FIRST_ANSWER = "answersentence1"  # Self-dialogue's
EXPORTS_GUARD = re.compile(r"^'(?=\s*[-+=@\d])")  # against a spreadsheet's formulas

Rows = Iterator[tuple[int, dict[str, str]]]  # each with its line


def from_csv(place: str, lines: Lines, blocked_workers: Collection[str]) -> Iterator[Dialogue]:
    top: list[str] = []
    for number, line in islice(lines, LINES_ABOVE_HEADER):
        if line.startswith(EMPATHETIC):
            return _empathetic(place, lines)
        top += [*["\n"] * (number - len(top) - 1), line]
    start = header_place(top, [FIRST_ANSWER])
    if start is None and (start := header_place(top, CONVERSATION, TEXT)) is None:
        raise NotDialogues(
            f"{place}:1: no header line names `conversation` and `text`. Add one above the rows."
        )
    sheet = csv_sheet(place, [*top, *(line for _, line in lines)], start)
    header = [squashed(name) for name in sheet.header]
    named = (defaultdict(str, zip(header, cells, strict=True)) for cells in sheet.rows)
    rows = zip(sheet.lines, named, strict=True)
    if FIRST_ANSWER in header:
        return _self_dialogue(rows, blocked_workers)
    return _logged(place, rows, *(_among(header, one) for one in (CONVERSATION, TEXT, SPEAKER)))


def _among(header: Sequence[str], names: Sequence[str]) -> str:
    return next((name for name in names if name in header), "")


def _logged(
    place: str, rows: Rows, conversation: str, text: str, speaker: str
) -> Iterator[Dialogue]:
    """A log may mix its conversations, so none is whole before the file's end."""
    messages: dict[str, list[Said]] = defaultdict(list)
    for number, row in rows:
        if not (name := row[conversation].strip()):
            raise InputError(f"{place}:{number}: this row names no conversation. Fill it in.")
        if "reply" in row:
            messages[name] += [(side, EXPORTS_GUARD.sub("", row[side])) for side in (text, "reply")]
        else:
            messages[name].append((speaker and squashed(row[speaker]), row[text]))
    return map(by_speaker, messages.values())


def _self_dialogue(rows: Rows, blocked_workers: Collection[str]) -> Iterator[Dialogue]:
    """Mechanical Turk's results, a dialogue a row. An empty answer is "{}"."""
    for _, row in rows:
        if not row["reject"] and row["workerid"] not in blocked_workers:
            columns = takewhile(row.__contains__, (f"answersentence{n}" for n in count(1)))
            yield [html.unescape(row[column]) for column in columns if row[column] != "{}"]


def _empathetic(place: str, lines: Lines) -> Iterator[Dialogue]:
    """Its quotes mean nothing, and its texts spell a comma out."""
    rows = (_cells(place, number, line) for number, line in lines if line.strip())
    for _, run in groupby(rows, lambda cells: cells[0]):
        yield [cells[5].replace("_comma_", ",") for cells in run]


def _cells(place: str, number: int, line: str) -> list[str]:
    if len(cells := line.split(",")) < EMPATHETIC.count(","):
        raise InputError(f"{place}:{number}: this row has no utterance.")
    return cells
