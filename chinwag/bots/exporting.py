"""Stored turns as text for a person, a spreadsheet or a program. Each comes a piece at a time."""

import csv
import json
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from io import StringIO
from itertools import groupby
from pathlib import Path

from chinwag.agent.store.archive import StoredTurn, Summary
from chinwag.bots import views
from chinwag.bots.scripts import script_of
from chinwag.errors import InputError
from chinwag.records import ActionCall, Record, Reply, Turn

# Terminal escapes, and the marks that break a line or reorder one.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
FORMULA = re.compile("[\t\n]|\\s*[-+=@\uff0d\uff0b\uff1d\uff20]")
SPOILT_AS_A_NUMBER = re.compile(r"0\d+|\d{12,}|\d+[eE]\d+")  # ids and phone numbers
LONGEST_CELL = 32_000  # Excel spills anything over 32,767 characters into the rows below
COLUMNS = (
    "conversation", "number", "time_utc", "message", "reply", "answered_by", "speaker",
    "mode", "task", "acts", "state", "actions",
)  # fmt: skip
NOTES = {
    "for_staff": "passed to the staff",
    "staff": "the staff took over",
    "hand_back": "handed back to the bot",
}


def harmless(text: str) -> str:
    """With control characters spelt out as in JSON, so JSON keeps its meaning."""
    return CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def in_one_line(text: str, width: int = 200) -> str:
    line = harmless(" ".join(text.split()))
    return line if len(line) <= width else line[: width - 1] + "…"


def local_time(at: datetime) -> str:
    return f"{at.astimezone():%Y-%m-%d %H:%M:%S}"


def json_lines(records: Iterable[Record]) -> Iterator[str]:
    return (harmless(record.model_dump_json()) + "\n" for record in records)


def spreadsheet(turns: Iterable[StoredTurn]) -> Iterator[str]:
    yield "\ufeff" + _csv_row(COLUMNS)  # without the mark, Excel does not read it as UTF-8
    for stored in turns:
        turn = stored.turn
        actions = [call.model_dump(mode="json") for call in turn.actions]
        facts = (
            json.dumps(part, ensure_ascii=False) if part else "" for part in (turn.state, actions)
        )
        yield _csv_row([
            stored.conversation, str(turn.number), f"{stored.stored_at:%Y-%m-%d %H:%M:%S}",
            turn.text, turn.reply, turn.skill, turn.speaker or "",
            turn.mode, turn.task or "", " ".join(turn.acts), *facts,
        ])  # fmt: skip


def script(turns: Iterable[StoredTurn]) -> Iterator[str]:
    is_begun = False
    for name, its_turns in groupby(turns, lambda stored: stored.conversation):
        with suppress(InputError):  # the bot answered nothing in this one
            text = script_of([(name, [stored.turn for stored in its_turns])])
            yield text.partition("\n")[2] if is_begun else text
            is_begun = True
    if not is_begun:
        script_of([])  # says that there is nothing to replay


FORMATS: dict[str, Callable[[Iterable[StoredTurn]], Iterator[str]]] = {
    "jsonl": json_lines,
    "csv": spreadsheet,
    "script": script,
}


def write_privately(pieces: Iterable[str], file: Path) -> None:
    """An export that fails leaves any earlier file as it was."""
    try:
        if file.exists() and not file.is_file():
            raise InputError(f"{file} is not a plain file. Choose another --output.")
        file = file.resolve()
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".export-") as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            with draft.open("w", encoding="utf-8", newline="") as stream:
                stream.writelines(pieces)
            draft.replace(file)
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror}.") from None


def listing(summaries: Sequence[Summary]) -> Iterator[str]:
    width = max(len("ID"), *(len(summary.id) for summary in summaries))
    row = f"{{:<{width}}}  {{:<19}}  {{:>5}}  {{:<6}}  {{}}\n".format
    yield row("ID", "LAST TURN", "TURNS", "STAFF", "LAST MESSAGE")
    for one in summaries:
        said = in_one_line(one.last_message, 50)
        yield row(harmless(one.id), local_time(one.at), one.turns, one.staff or "", said)


def transcript(turns: Iterable[StoredTurn], why: bool = False) -> Iterator[str]:
    """A text's later lines are indented, so that nobody can pass for another speaker."""
    for stored in turns:
        turn = stored.turn
        lines = [f"#{turn.number}  {local_time(stored.stored_at)}"]
        reasons = [("why", views.why(turn))] if why and turn.text and turn.replies else []
        for label, text in [*_happenings(turn), *reasons]:
            lines.append(f"  {label:<8}" + harmless(text).replace("\n", "\n" + " " * 10))
        yield "\n".join(lines) + "\n\n"


def _happenings(turn: Turn) -> Iterator[tuple[str, str]]:
    if turn.text:
        yield "user", turn.text
    yield from (("action", _action(call)) for call in turn.actions)
    who = "staff" if turn.skill == "staff" else "bot"
    signature = f"({turn.speaker}) " if turn.speaker else ""
    for reply in turn.replies:
        yield who, signature * (who == "staff") + _with_its_extras(reply)
    if who == "bot":
        yield from (("note", signature + NOTES[a]) for a in turn.acts if a in NOTES)


def _action(call: ActionCall) -> str:
    arguments, result = (json.dumps(x, ensure_ascii=False) for x in (call.arguments, call.result))
    return f"{call.name} {arguments} -> {'no result' if call.result is None else result}"


def _with_its_extras(reply: Reply) -> str:
    buttons = " ".join(f"[{button.title}]" for button in reply.buttons)
    image = reply.image and f"image: {reply.image}"
    custom = reply.custom and f"custom: {json.dumps(reply.custom, ensure_ascii=False)}"
    return "\n".join(str(part) for part in (reply.text, buttons, image, custom) if part)


def _csv_row(cells: Iterable[str]) -> str:
    row = StringIO()
    csv.writer(row, quoting=csv.QUOTE_ALL).writerow(map(_as_text, cells))
    return row.getvalue()


def _as_text(cell: str) -> str:
    cell = harmless(cell)
    cell = cell if len(cell) <= LONGEST_CELL else cell[:LONGEST_CELL] + "…"
    return "'" + cell if FORMULA.match(cell) or SPOILT_AS_A_NUMBER.fullmatch(cell) else cell
