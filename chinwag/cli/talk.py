"""`chinwag chat` and `chinwag replay`."""

import os
import re
import sys
from contextlib import closing, redirect_stdout
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from chinwag.errors import InputError

BOT_HELP = "A folder with a bot.yml, a Rasa project, or a bundled bot's name."
StoreUrl = Annotated[
    str | None,
    typer.Option(
        "--store",
        metavar="URL",
        envvar="CHINWAG_STORE",
        help="sqlite:///FILE or postgresql://... By default a file in your data folder. "
        "sqlite:// keeps nothing.",
    ),
]
Now = Annotated[
    str | None, typer.Option("--now", metavar="ISO", help="Fix the clock, as in 2027-01-04T09:00.")
]
ConversationId = Annotated[
    str | None, typer.Option(metavar="ID", help="Go on with this conversation, or start it.")
]


def id_or_new(conversation: str | None) -> str:
    import secrets

    from chinwag.agent.limits import checked_id

    return secrets.token_hex(6) if conversation is None else checked_id(conversation)


def clock_at(now: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(now) if now else None
    except ValueError:
        raise InputError(
            f"--now needs an ISO time such as 2027-01-04T09:00, not {now!r}."
        ) from None


def from_inside(bot: str, store: str | None = None) -> tuple[str, str | None]:
    """A Rasa project's code expects to be run from its folder. Paths are made to survive that."""
    from chinwag.bots.project_folder import make_settings_absolute
    from chinwag.config.loading import bot_file, is_rasa

    if not is_rasa(file := bot_file(bot).absolute()):
        return bot, store
    make_settings_absolute()
    if store and re.match(r"sqlite:///(?!/|:memory:|file:)", store):
        store = f"sqlite:///{Path(store.removeprefix('sqlite:///')).absolute()}"
    os.chdir(file.parent)
    return str(file.parent), store


def chat(
    bot: Annotated[str, typer.Argument(help=BOT_HELP)] = "concierge",
    json: Annotated[
        bool, typer.Option("--json", help="Read and write JSON, a line a turn.")
    ] = False,
    store: StoreUrl = None,
    conversation: ConversationId = None,
    now: Now = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Load the bot again whenever its files are saved.")
    ] = False,
) -> None:
    """Talk to a bot."""
    import asyncio

    from chinwag.agent.agent import Agent
    from chinwag.bots import json_lines
    from chinwag.bots.terminal import Terminal
    from chinwag.bots.watching import Watcher

    clock, conversation = clock_at(now), id_or_new(conversation)
    bot, store = from_inside(bot, store)
    # Not asyncio.run: its SIGINT handler would wait for a blocked read of standard input.
    streams = sys.stdin.buffer, sys.stdout.buffer
    with (
        redirect_stdout(sys.stderr if json else sys.stdout),  # a bot's own code may print
        closing(Agent.load(bot, store=store, now=clock)) as agent,
        closing(asyncio.new_event_loop()) as loop,
    ):
        watcher = Watcher(agent) if watch else None
        if json:
            loop.run_until_complete(json_lines.converse(agent, conversation, *streams, watcher))
            return
        terminal = Terminal(agent, conversation, watcher)
        try:
            loop.run_until_complete(terminal.converse())
        finally:
            if store != "sqlite://":
                terminal.farewell()


def replay(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            help="YAML scripts, Rasa's test stories, or text with a user turn a line. "
            "By default, the YAML in the bot's `tests` folder."
        ),
    ] = None,
    bot: Annotated[str, typer.Option(help=BOT_HELP)] = "concierge",
    junit: Annotated[Path | None, typer.Option(help="Also write a JUnit XML report here.")] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Print every transcript.")
    ] = False,
) -> None:
    """Run scripted dialogues and report the differences."""
    from chinwag.bots import replay as replaying
    from chinwag.bots.scripts import is_transcript

    bot, files = replaying.bot_and_files(bot, files or [])
    outcomes = []
    for outcome in replaying.replay(bot, files):
        outcomes.append(outcome)
        if not is_transcript(outcome.file):
            verdict = (
                typer.style("FAIL", fg="red")
                if outcome.differences
                else typer.style("ok  ", fg="green")
            )
            typer.echo(f"{verdict} {outcome.file}: {outcome.name}")
        if verbose or outcome.differences or is_transcript(outcome.file):
            typer.echo(outcome.transcript + "\n")
    failed = sum(bool(outcome.differences) for outcome in outcomes)
    if not all(map(is_transcript, files)):
        typer.echo(f"{len(outcomes) - failed} passed, {failed} failed")
    if junit:
        try:
            junit.parent.mkdir(parents=True, exist_ok=True)
            junit.write_bytes(replaying.junit(outcomes))
        except OSError as error:
            raise InputError(f"Cannot write {junit}: {error.strerror}.") from None
    raise typer.Exit(1 if failed else 0)
