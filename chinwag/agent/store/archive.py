"""A bot's stored conversations as a whole: listing, reading and erasing them."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sql

from chinwag.agent.store.conversations import SqlStore, read_turn
from chinwag.agent.store.tables import actions, conversations, queue, turns
from chinwag.records import Conversation, Record, Staff, Turn

BATCH = 500  # rows in one transaction, so that live turns never wait for long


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


class Archive:
    def __init__(self, store: SqlStore) -> None:
        self._database, self._bot = store.database, store.bot

    def latest(
        self, limit: int | None, with_staff: bool = False, since: datetime | None = None
    ) -> list[Summary]:
        query = sql.select(conversations).filter_by(bot=self._bot)
        query = query.where(conversations.c.staff.is_not(None)) if with_staff else query
        query = query.where(conversations.c.at >= since.astimezone(UTC)) if since else query
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(conversations.c.at.desc()).limit(limit))
            return [_summary(row) for row in rows]

    def turns(
        self, conversation: str | None = None, since: datetime | None = None
    ) -> Iterator[StoredTurn]:
        """By conversation, and in order within each. Memory does not grow with their number."""
        query = sql.select(turns).filter_by(bot=self._bot)
        query = query.filter_by(conversation=conversation) if conversation is not None else query
        query = query.where(turns.c.at >= since.astimezone(UTC)) if since else query
        order = (turns.c.conversation, turns.c.number)
        last: tuple[str, int] = ("", 0)
        while True:
            with self._database.transaction() as connection:
                page = query.where(sql.tuple_(*order) > last).order_by(*order).limit(BATCH)
                batch = [_stored(row) for row in connection.execute(page)]
            if not batch:
                return
            yield from batch
            last = (batch[-1].conversation, batch[-1].turn.number)

    def forget(self, ids: Sequence[str]) -> int:
        """Erases all that is kept of these conversations, and returns how many there were."""
        with self._database.transaction() as connection:
            count = self._erase(connection, ids)
        self._database.scrub()
        return count

    def prune(self, before: datetime) -> int:
        """Erases conversations that ended before then, and the others' turns and actions from
        before then. Returns the number of rows and conversations that went."""
        before, total = before.astimezone(UTC), 0
        while count := self._prune_some(before):
            total += count
        if total:
            self._database.scrub()
        return total

    def _prune_some(self, before: datetime) -> int:
        def old(table: sql.Table, *key: sql.Column[Any]) -> sql.Select[Any]:
            found = sql.select(*key).where(table.c.bot == self._bot, table.c.at < before)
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
        gone = conversations.delete().filter_by(bot=self._bot).where(conversations.c.id.in_(ids))
        count = connection.execute(gone).rowcount
        for table in (turns, actions, queue):
            its = table.delete().filter_by(bot=self._bot).where(table.c.conversation.in_(ids))
            connection.execute(its)
        return count


def _summary(row: sql.Row[Any]) -> Summary:
    state = Conversation.model_validate_json(row.snapshot)
    said = next((exchange.user for exchange in reversed(state.recent) if exchange.user), "")
    return Summary(
        id=row.id, turns=state.turns, at=_in_utc(row.at), staff=state.staff, last_message=said
    )


def _stored(row: sql.Row[Any]) -> StoredTurn:
    turn = read_turn(row.number, row.turn)
    return StoredTurn(conversation=row.conversation, stored_at=_in_utc(row.at), turn=turn)


def _in_utc(at: datetime) -> datetime:
    """SQLite drops the zone."""
    return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
