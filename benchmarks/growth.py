"""Whether chinwag's server slows down or swells: in a long conversation, a full store, a soak."""

import itertools
import sys
import time
from collections.abc import Iterable
from contextlib import closing
from uuid import uuid4

import diners
from authored import show
from hosting import Setup
from load import Client, Played, Visit, apart

from chinwag.agent.store import SqlStore
from chinwag.agent.store.archive import Archive
from chinwag.records import Conversation, Turn

SENDERS = 16
WARM_UP = 10  # dialogues
FEW_STORED = 100
TURNS_STORED = 3  # of each copied conversation, beside its snapshot
BATCH = 2000  # conversations in a transaction


def warmed(client: Client) -> Client:
    client.play(apart(diners.dialogues("warm-up", WARM_UP)), senders=4)  # to reach each worker
    return client


def long_conversation(setup: Setup, turns: int, timed: int) -> None:
    """The same bookings, as the second of a new conversation and at the end of a long one."""
    print("chinwag, by the length of the conversation")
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
    _compare({"around turn 10": early, f"from turn {turns:,}": late})


def full_store(setup: Setup, url: str, stored: int, timed: int) -> None:
    print("chinwag, by the number of stored conversations")
    with closing(SqlStore(url, diners.BOT["name"])) as store:
        if Archive(store).latest(1):
            sys.exit("--stored needs a store without this bot's conversations. Make a new one.")
        real = [*apart(diners.dialogues("stored", FEW_STORED))]
        with setup.running() as server:
            Client(server.port, setup.api).play(real)
        few = _afresh(setup, apart(diners.dialogues("timed", timed)))
        _fill(store, stored)
    many = _afresh(setup, apart(diners.dialogues("timed", timed)))
    _compare({f"from {FEW_STORED} stored": few, f"from {stored:,} stored": many})


def soak(setup: Setup, minutes: int, minute_seconds: float) -> None:
    print(f"chinwag, {SENDERS} senders with ever new conversations")
    visits, sizes = apart(diners.dialogues("soak")), []
    with setup.running() as server:
        client = warmed(Client(server.port, setup.api))
        print(f"  at the start {server.memory()[0]:7.1f} MB", flush=True)
        for minute in range(1, minutes + 1):
            played = client.play(_for(minute_seconds, visits), SENDERS)
            sizes.append(server.memory()[0])
            when = f"{minute * minute_seconds / 60:.4g} min"
            load = f"{played.rate:.0f} turns a second, {played.outcomes}"
            print(f"  {when:>12} {sizes[-1]:7.1f} MB  {load}", flush=True)
    print(f"  {sizes[-1] - sizes[0]:+.1f} MB since the first reading under load")


def _for(seconds: float, visits: Iterable[Visit]) -> Iterable[Visit]:
    deadline = time.monotonic() + seconds
    return itertools.takewhile(lambda _: time.monotonic() < deadline, visits)


def _afresh(setup: Setup, visits: Iterable[Visit]) -> Played:
    """In a new server, which cannot have these messages in its caches."""
    with setup.running() as server:
        return warmed(Client(server.port, setup.api)).play(visits)


def _compare(runs: dict[str, Played]) -> None:
    for label, played in runs.items():
        show(label, played.median(), f"median of {len(played.turns)} turns, {played.outcomes}")
    before, after = runs.values()
    print(f"  {after.median() / before.median():.2f}x as long")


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
