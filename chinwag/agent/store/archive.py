"""A bot's stored conversations as a whole: listing, reading and erasing them."""

import re
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from pydantic import ValidationError
from sqlalchemy.exc import ArgumentError

from chinwag.agent.store.conversations import SqlStore, read_turn
from chinwag.agent.store.database import DamagedError, Database
from chinwag.agent.store.tables import actions, conversations, format_version, queue, turns
from chinwag.errors import StoreError
from chinwag.records import Conversation, Record, Staff, Turn

BATCH = 500  # rows in one transaction, so that live turns never wait for long
PAUSE = 0.02  # seconds between batches: SQLite keeps no queue, and a waiting writer only polls


class Summary(Record):
    id: str
    turns: int
    at: datetime
    """When its last turn was stored."""
    staff: Staff | None
    last_message: str


class StoredTurn(Record):
    conversation: str
    stored_at: datetime
    turn: Turn


def existing_store(url: str, bot: str) -> SqlStore:
    """Unlike `SqlStore`, it makes no file and no table."""
    with suppress(ArgumentError, ValueError):  # `Database` says what is wrong with the URL
        if (address := sql.make_url(url)).get_backend_name() == "sqlite":
            _check_file(address.database or ":memory:")
    with closing(Database(url)) as database, database.transaction() as connection:
        if not sql.inspect(connection).has_table(format_version.name):
            raise _no_store(database.place)
    return SqlStore(url, bot)


class Archive:
    def __init__(self, store: SqlStore) -> None:
        self._database, self.bot = store.database, store.bot

    def latest(
        self, limit: int | None, with_staff: bool = False, since: datetime | None = None
    ) -> list[Summary]:
        query = sql.select(conversations).filter_by(bot=self.bot)
        query = query.where(conversations.c.staff.is_not(None)) if with_staff else query
        query = query.where(conversations.c.at >= since.astimezone(UTC)) if since else query
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(conversations.c.at.desc()).limit(limit))
            return [_summary(row) for row in rows]

    def latest_like(self, start: str, part: str) -> list[str]:
        """The id of the latest conversation, of those that begin so and have `part`."""
        id = conversations.c.id
        is_like = id.startswith(start, autoescape=True) & (id + ":").contains(part, autoescape=True)
        query = sql.select(id).where(conversations.c.bot == self.bot, is_like)
        with self._database.transaction() as connection:
            return [*connection.scalars(query.order_by(conversations.c.at.desc()).limit(1))]

    def count(self, before: datetime | None = None) -> int:
        """How many conversations there are, or how many ended before then."""
        query = sql.select(sql.func.count()).where(conversations.c.bot == self.bot)
        query = query.where(conversations.c.at < before.astimezone(UTC)) if before else query
        with self._database.transaction() as connection:
            return connection.execute(query).scalar_one()

    def bots(self) -> dict[str, int]:
        """Every bot in the store, with its number of conversations."""
        name = conversations.c.bot
        query = sql.select(name, sql.func.count()).group_by(name).order_by(name)
        with self._database.transaction() as connection:
            return {row[0]: row[1] for row in connection.execute(query)}

    def unknown(self, ids: Sequence[str]) -> list[str]:
        query = sql.select(conversations.c.id).filter_by(bot=self.bot)
        with self._database.transaction() as connection:
            return [id for id in ids if not connection.scalar(query.filter_by(id=id))]

    def turns(
        self, conversation: str | None = None, since: datetime | None = None
    ) -> Iterator[StoredTurn]:
        """By conversation, and in order within each. Memory does not grow with their number.

        `since` picks whole conversations: those that have had a turn since then.
        """
        return map(_stored, self._rows(conversation, since))

    def leading_to(
        self, acts: Iterable[str], length: int, since: datetime | None = None
    ) -> Iterator[list[StoredTurn]]:
        """Runs of a conversation's turns that end in one of these acts. No others are parsed."""
        wanted = re.compile(rf'"acts":\[[^\]]*"(?:{"|".join(map(re.escape, acts))})"')
        run: list[sql.Row[Any]] = []
        for row in self._rows(None, since):
            run = [*run, row][-length:]
            if wanted.search(row.turn) and not (since and _in_utc(row.at) < since):
                yield [_stored(one) for one in run if one.conversation == row.conversation]

    def _rows(self, conversation: str | None, since: datetime | None) -> Iterator[sql.Row[Any]]:
        query = sql.select(turns).filter_by(bot=self.bot)
        query = query.filter_by(conversation=conversation) if conversation is not None else query
        if since:  # a join would let the planner go by time, and sort it all again for each page
            ended = sql.select(conversations.c.at).filter_by(bot=self.bot, id=turns.c.conversation)
            query = query.where(ended.scalar_subquery() >= since.astimezone(UTC))
        order = (turns.c.conversation, turns.c.number)
        last: tuple[str, int] = ("", 0)
        while True:
            with self._database.transaction() as connection:
                page = query.where(sql.tuple_(*order) > last).order_by(*order).limit(BATCH)
                rows = connection.execute(page).all()
            yield from rows
            if len(rows) < BATCH:
                return
            last = (rows[-1].conversation, rows[-1].number)

    def forget(self, ids: Sequence[str]) -> int:
        """Erases all that is kept of these conversations, and returns how many there were."""
        count = 0
        for start in range(0, len(ids), BATCH):
            with self._database.transaction() as connection:
                count += self._erase(connection, ids[start : start + BATCH])
        self._database.scrub()
        return count

    def forget_all(self) -> None:
        """Also what is kept of a first turn that never finished."""
        self._in_batches(self._forget_some)

    def prune(self, before: datetime) -> int:
        """Erases conversations that ended before then, and the others' turns and actions from
        before then. Returns the number of rows and conversations that went."""
        return self._in_batches(lambda: self._prune_some(before.astimezone(UTC)))

    def leave_no_trace(self) -> None:
        """Rewrites an SQLite file, while other writers wait, and empties its log.

        `secure_delete` misses the stale copy of a row that has moved from one page to another.
        """
        if not self._database.file:
            return
        try:
            with self._database.transaction() as connection:
                connection.exec_driver_sql("VACUUM")
        except StoreError as error:
            raise StoreError(f"{error} Erased text may linger until this is run again.") from None
        for _ in range(3):
            with self._database.transaction() as connection:
                if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    return
            time.sleep(1)  # another checkpoint may be under way, and SQLite does not wait for it
        raise StoreError(
            f"Another program is reading {self._database.place}, so erased text is still in its "
            "files. Close that program and run this again."
        )

    def is_kept_in(self, file: Path) -> bool:
        own = self._database.file and self._database.file.resolve()
        return bool(own) and str(file.resolve()) in (f"{own}{end}" for end in ("", "-wal", "-shm"))

    def _in_batches(self, erase_some: Callable[[], int]) -> int:
        """A short batch is the last, or a busy server's new conversations would keep it going."""
        total = count = erase_some()
        while count >= BATCH:
            time.sleep(PAUSE)
            total += (count := erase_some())
        if total:
            self._database.scrub()
        return total

    def _forget_some(self) -> int:
        count = 0
        with self._database.transaction(alone_on="pruning") as connection:
            for id in (conversations.c.id, actions.c.conversation, queue.c.conversation):
                some = sql.select(id).filter_by(bot=self.bot).limit(BATCH - count)
                self._erase(connection, ids := connection.scalars(some).all())
                count += len(ids)
        return count

    def _prune_some(self, before: datetime) -> int:
        def old(table: sql.Table, *key: sql.Column[Any]) -> sql.Select[Any]:
            found = sql.select(*key).where(table.c.bot == self.bot, table.c.at < before)
            return found.limit(BATCH).correlate(None)

        with self._database.transaction(alone_on="pruning") as connection:
            idle = connection.scalars(old(conversations, conversations.c.id).with_for_update())
            count = self._erase(connection, idle.all())
            for table in (turns, actions):
                key = list(table.primary_key)
                batch = sql.tuple_(*key).in_(old(table, *key))
                count += connection.execute(table.delete().where(batch)).rowcount
        return count

    def _erase(self, connection: sql.Connection, ids: Sequence[str]) -> int:
        """The snapshot goes first, so that a turn under way cannot be saved after the rest."""
        gone = conversations.delete().filter_by(bot=self.bot).where(conversations.c.id.in_(ids))
        count = connection.execute(gone).rowcount
        for table in (turns, actions, queue):
            its = table.delete().filter_by(bot=self.bot).where(table.c.conversation.in_(ids))
            connection.execute(its)
        return count


def _check_file(name: str) -> None:
    """Before `Database` opens it, which would change the journal of another program's file."""
    try:
        if not (file := Path(name).absolute()).is_file():
            raise _no_store(name)
        with closing(sqlite3.connect(file)) as connection:
            if not connection.execute(f"PRAGMA table_info({format_version.name})").fetchall():
                raise _no_store(name)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Cannot use the store {name}: {error}.") from None


def _no_store(place: str) -> StoreError:
    return StoreError(f"There is no chinwag store at {place}. Name the bot's own with --store.")


def _summary(row: sql.Row[Any]) -> Summary:
    state = Conversation.model_validate_json(row.snapshot)
    said = next((exchange.user for exchange in reversed(state.recent) if exchange.user), "")
    return Summary(
        id=row.id, turns=state.turns, at=_in_utc(row.at), staff=state.staff, last_message=said
    )


def _stored(row: sql.Row[Any]) -> StoredTurn:
    try:
        turn = read_turn(row.number, row.turn)
    except ValidationError:
        raise DamagedError(
            f"Turn {row.number} of {row.conversation!r} is damaged. Forget that conversation."
        ) from None
    return StoredTurn(conversation=row.conversation, stored_at=_in_utc(row.at), turn=turn)


def _in_utc(at: datetime) -> datetime:
    """SQLite drops the zone."""
    return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
