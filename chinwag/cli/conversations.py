"""`chinwag conversations`: read, export and erase what a bot has stored."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chinwag.cli.talk import BOT_HELP, StoreUrl
from chinwag.errors import InputError

if TYPE_CHECKING:
    from chinwag.agent.store.archive import Archive
    from chinwag.records import Turn

MOST_DAYS = 36500
AGO = re.compile(r"(\d+(?:\.\d+)?)([hd])")

app = typer.Typer(no_args_is_help=True, help="Read, export and erase stored conversations.")

BotName = Annotated[str, typer.Option("--bot", metavar="BOT", help=BOT_HELP)]
Json = Annotated[bool, typer.Option("--json", help="Write JSON, a record a line.")]
Limit = Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="Show this many at most.")]
Since = Annotated[
    str | None,
    typer.Option(metavar="WHEN", help="As in 2027-01-04, 2027-01-04T09:00, 12h or 7d."),
]


class Format(StrEnum):
    jsonl = "jsonl"
    csv = "csv"
    script = "script"


@app.command("list")
def list_(
    bot: BotName = "concierge",
    store: StoreUrl = None,
    limit: Limit = 20,
    since: Since = None,
    with_staff: Annotated[
        bool, typer.Option("--with-staff", help="Only those that wait for staff or have them.")
    ] = False,
    json: Json = False,
) -> None:
    """List the conversations, newest first."""
    from chinwag.bots import exporting

    with _archive(bot, store) as archive:
        latest = archive.latest(limit + 1, with_staff, _time(since))
        if not latest:
            _note(f"No conversations found. {_holdings(archive)}")
            return
    _print((exporting.json_lines if json else exporting.listing)(latest[:limit]), is_data=json)
    if len(latest) > limit:
        _note("There are more: raise --limit to see them.")


@app.command()
def show(
    id: Annotated[str, typer.Argument(help="The conversation, as `list` names it.")],
    bot: BotName = "concierge",
    store: StoreUrl = None,
    why: Annotated[bool, typer.Option("--why", help="Add the reasons for each reply.")] = False,
    json: Json = False,
) -> None:
    """Print a conversation."""
    from chinwag.bots import exporting

    with _archive(bot, store) as archive:
        _refuse_unknown(archive, archive.unknown(_checked([id])))
        turns = archive.turns(id)
        pieces = exporting.json_lines(turns) if json else exporting.transcript(turns, why)
        _print(pieces, is_data=json)


@app.command()
def export(
    ids: Annotated[list[str] | None, typer.Argument(help="By default, all of them.")] = None,
    bot: BotName = "concierge",
    store: StoreUrl = None,
    format: Annotated[Format, typer.Option(help="`script` is for `replay`.")] = Format.jsonl,
    since: Since = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write here, for you alone to read.")
    ] = None,
) -> None:
    """Write conversations out as JSON lines, CSV or a replay script."""
    from chinwag.bots import exporting

    with _archive(bot, store) as archive:
        wanted, start = _checked(ids), _time(since)
        _refuse_unknown(archive, archive.unknown(wanted))
        if output and archive.is_kept_in(output):
            raise InputError(f"{output} is the store itself. Choose another --output.")
        named = chain.from_iterable(archive.turns(id, start) for id in wanted)
        turns = named if wanted else archive.turns(since=start)
        if not (first := next(turns, None)):
            _note(f"No conversations found. {_holdings(archive)}")
        pieces = exporting.FORMATS[format](chain([first] if first else [], turns))
        if output:
            exporting.write_privately(pieces, output)
        else:
            _print(pieces, is_data=True)


@app.command()
def forget(
    ids: Annotated[list[str] | None, typer.Argument(help="The conversations to erase.")] = None,
    bot: BotName = "concierge",
    store: StoreUrl = None,
    older_than: Annotated[
        float | None, typer.Option(metavar="DAYS", help="Erase what was stored longer ago.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Erase all of this bot's.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase conversations for good, with the records of their actions."""
    if bool(ids) + (older_than is not None) + everything != 1:
        raise InputError("Say what to forget, in one way: ids, --older-than DAYS or --all.")
    if older_than is not None and not 0 < older_than <= MOST_DAYS:
        raise InputError(f"--older-than needs a number of days above 0 and up to {MOST_DAYS}.")
    with _archive(bot, store) as archive:
        unknown = archive.unknown(wanted := _checked(ids))
        count = archive.forget(wanted) if wanted else _forget_in_bulk(archive, older_than, yes)
        typer.echo(f"Forgot {_counted(count)}.")
        archive.leave_no_trace()
        _refuse_unknown(archive, unknown)
        if not count:
            _note(_holdings(archive))


@app.command()
def misses(
    bot: BotName = "concierge",
    store: StoreUrl = None,
    since: Since = None,
    limit: Limit = 20,
    json: Json = False,
) -> None:
    """Group the messages that the bot did not understand, and say what to add."""
    from chinwag.bots import exporting
    from chinwag.bots.misses import in_words, report
    from chinwag.config.loading import load_bot

    with _archive(bot, store) as archive:
        groups, found, grouped = report(load_bot(bot), archive, _time(since), limit)
        if not found:
            _note(f"No misses found. {_holdings(archive)}")
            return
    _print(exporting.json_lines(groups) if json else map(in_words, groups), is_data=json)
    _note(f"These groups hold {sum(group.count for group in groups):,} of {found:,} misses.")
    if grouped < found:
        _note(f"Only {grouped:,} were grouped, so counts are low. Narrow it with --since.")


def stored_turns(id: str, bot: str, store: str | None) -> list["Turn"]:
    with _archive(bot, store) as archive:
        _refuse_unknown(archive, archive.unknown(_checked([id])))
        return [stored.turn for stored in archive.turns(id)]


@contextmanager
def _archive(bot: str, url: str | None) -> Iterator["Archive"]:
    """A mistake elsewhere in the bot must not stand between its owner and the conversations."""
    from chinwag.agent.store import default_url
    from chinwag.agent.store.archive import Archive, existing_store
    from chinwag.config.loading import salvaged_bot

    config, mistakes = salvaged_bot(bot)
    if config is None:
        raise mistakes.error()
    if config.store and not url:
        raise InputError(
            f"{config.name} keeps its conversations in the plug-in `{config.store}`, which this "
            "command cannot read. To read an SQLite or PostgreSQL store, name it with --store."
        )
    with closing(existing_store(url or default_url(), config.name)) as store:
        yield Archive(store)


def _forget_in_bulk(archive: "Archive", days: float | None, is_confirmed: bool) -> int:
    before = datetime.now(UTC) - timedelta(days=days) if days else None
    count = archive.count(before)
    if not is_confirmed and archive.count():
        also = f", and the others' turns from over {days:g} days ago" if days else ""
        question = f"Erase {_counted(count)} of {archive.bot}{also}?"
        if not sys.stdin.isatty():
            raise InputError(f"{question} Add --yes to confirm. Nothing was erased.")
        typer.confirm(question, abort=True, err=True)
    if before:
        archive.prune(before)
    else:
        archive.forget_all()
    return count


def _time(when: str | None) -> datetime | None:
    """One without an offset is on this machine's clock, like the times that are shown."""
    if when is None:
        return None
    try:
        if ago := AGO.fullmatch(when):
            return datetime.now(UTC) - timedelta(hours=float(ago[1]) * {"h": 1, "d": 24}[ago[2]])
        return datetime.fromisoformat(when).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise InputError(
            f"--since needs a time such as 2027-01-04, 2027-01-04T09:00, 12h or 7d, not {when!r}."
        ) from None


def _checked(ids: Sequence[str] | None) -> list[str]:
    from chinwag.agent.limits import checked_id

    return [checked_id(id) for id in dict.fromkeys(ids or ())]


def _refuse_unknown(archive: "Archive", ids: Sequence[str]) -> None:
    if ids:
        raise InputError(f"There is no conversation {', '.join(ids)}. {_holdings(archive)}")


def _holdings(archive: "Archive") -> str:
    """The usual cause of finding nothing is a missing --bot."""
    from chinwag.bots.exporting import in_one_line

    if not (bots := archive.bots()):
        return "The store is empty."
    held = ", ".join(f"{in_one_line(bot)} ({_counted(count)})" for bot, count in bots.items())
    hint = "" if archive.bot in bots else f" It has nothing of {archive.bot}: choose with --bot."
    return f"The store holds {held}.{hint}"


def _counted(count: int) -> str:
    return f"{count:,} conversation{'s' * (count != 1)}"


def _print(pieces: Iterable[str], is_data: bool) -> None:
    """Data is UTF-8 whatever the terminal's encoding, which would turn some letters into "?"."""
    encoding = "utf-8" if is_data else sys.stdout.encoding
    try:
        for piece in pieces:
            sys.stdout.buffer.write(piece.encode(encoding, "replace"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise  # as under `head`: typer leaves quietly
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes again
        raise InputError(f"Cannot write the output: {error.strerror}.") from None


def _note(text: str) -> None:
    typer.echo(text, err=True)
