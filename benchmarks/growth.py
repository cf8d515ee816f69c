"""Whether chinwag's server slows down or swells: in a long conversation, a full store, a soak."""

import itertools
import time
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import diners
import hosting
from hosting import Setup
from load import SENDERS, Client, Played, Visit, apart, warmed
from measuring import Figure, NotMeasuredError
from reporting import Row, by_size, table

from chinwag.agent.store import SqlStore, default_url
from chinwag.agent.store.archive import Archive
from chinwag.records import Conversation, Turn

TIMED = 60  # dialogues
SOAK_MINUTES = 15
FEW_STORED = 100
TURNS_STORED = 3  # of each copied conversation, beside its snapshot
BATCH = 2000  # conversations in a transaction


def long_conversation(options: Namespace, folder: Path) -> None:
    """The same bookings, as the second of a new conversation and at the end of a long one."""
    setup = hosting.chinwag(folder, options)
    turns, timed = (100, 3) if options.quick else (5000, TIMED)
    young = [*apart(diners.dialogues("first", timed))]
    old, said = uuid4().hex, 0
    with setup.running() as server:
        client = Client(server.port, setup.api)
        client.play(young)
        supply = diners.dialogues("earlier")
        while said < turns:
            said += len(client.play([(old, next(supply))]).turns)
    dialogues = [*diners.dialogues("timed", timed)]
    early = _afresh(setup, zip((name for name, _ in young), dialogues, strict=True))
    late = _afresh(setup, zip(itertools.repeat(old), dialogues))
    _compare(
        "By the length of the conversation.",
        {"around turn 10": early, f"from turn {turns:,}": late},
    )


def full_store(options: Namespace, folder: Path) -> None:
    setup, url = hosting.chinwag(folder, options), options.store or default_url()
    stored, timed = (1000, 3) if options.quick else (100_000, TIMED)
    with closing(SqlStore(url, diners.BOT["name"])) as store:
        if Archive(store).latest(1):
            raise NotMeasuredError("It needs a store without this bot's conversations.")
        real = [*apart(diners.dialogues("stored", FEW_STORED))]
        with setup.running() as server:
            Client(server.port, setup.api).play(real)
        few = _afresh(setup, apart(diners.dialogues("timed", timed)))
        _fill(store, stored)
    many = _afresh(setup, apart(diners.dialogues("timed", timed)))
    _compare(
        "By the conversations stored.",
        {f"from {FEW_STORED} stored": few, f"from {stored:,} stored": many},
    )


def soak(options: Namespace, folder: Path) -> None:
    setup, visits = hosting.chinwag(folder, options), apart(diners.dialogues("soak"))
    readings, seconds = (2, 3) if options.quick else (SOAK_MINUTES, 60)
    with setup.running() as server:
        client = warmed(Client(server.port, setup.api))
        rows = [["0", f"{server.megabytes():.0f}"]]
        for reading in range(1, readings + 1):
            played = client.play(_for(seconds, visits), SENDERS)
            minute = f"{reading * seconds / 60:.3g}"
            rows.append([minute, f"{server.megabytes():.0f}", f"{played.rate:.0f}"])
    caption = f"{SENDERS} senders, with ever new conversations."
    table(caption, ["Minute", "Resident MB", "Turns a second"], rows)


def _for(seconds: float, visits: Iterable[Visit]) -> Iterable[Visit]:
    deadline = time.monotonic() + seconds
    return itertools.takewhile(lambda _: time.monotonic() < deadline, visits)


def _afresh(setup: Setup, visits: Iterable[Visit]) -> Played:
    """In a new server, which cannot have these messages in its caches."""
    with setup.running() as server:
        return warmed(Client(server.port, setup.api)).play(visits)


def _compare(caption: str, runs: dict[str, Played]) -> None:
    figures = [Figure(played.median(), note=played.outcomes) for played in runs.values()]
    by_size(caption, [*runs], [Row("median turn", figures)])


def _fill(store: SqlStore, total: int) -> None:
    """With copies of the real conversations that it has, under new ids."""
    real = [summary.id for summary in Archive(store).latest(None)]
    originals = [(store.load(each), store.history(each)[:TURNS_STORED]) for each in real]
    copies = itertools.islice(itertools.cycle(originals), max(0, total - len(real)))
    while batch := [*itertools.islice(copies, BATCH)]:
        with store.database.transaction() as connection:
            for original in batch:
                for conversation, turn in _copied(*original):
                    store.write(connection, conversation, turn)


def _copied(snapshot: Conversation, turns: list[Turn]) -> list[tuple[Conversation, Turn]]:
    name = snapshot.id[:-32] + uuid4().hex  # among the live ones in the index
    return [(snapshot.model_copy(update={"id": name, "turns": t.number}), t) for t in turns]
