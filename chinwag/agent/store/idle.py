"""Rewriting what skills remember of conversations that have fallen silent."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sql

from chinwag.agent.store.conversations import SqlStore
from chinwag.agent.store.tables import actions, conversations, keys

BATCH = 200  # conversations, so that neither start-up nor a live turn waits for long

Revise = Callable[[Any], Any]  # a skill's memory, as it is to be kept


class Idle:
    """Visits each silence once. How far it has come is kept among the store's keys, by `name`."""

    def __init__(self, store: SqlStore, name: str, skill: str, revise: Revise) -> None:
        self._database, self._bot = store.database, store.bot
        self._mark, self._skill, self._revise = f"{name} {store.bot}", skill, revise

    def revise_some(self, before: datetime) -> bool:
        """The next conversations whose last turn was before then. Returns whether more may wait."""
        at, id = conversations.c.at, conversations.c.id
        query = sql.select(at, id, conversations.c.snapshot).filter_by(bot=self._bot)
        with self._database.transaction() as connection:
            if last := self._last_visited(connection):
                query = query.where(at >= last[0], (at > last[0]) | (id > last[1]))
            rows = connection.execute(query.where(at < before).order_by(at, id).limit(BATCH)).all()
        if not rows:
            return False
        changes = [(row, new) for row in rows if (new := self._snapshot(row.snapshot))]
        with self._database.transaction(alone_on=self._mark) as connection:
            for row, new in changes:  # unless a turn has come meanwhile
                same = {"bot": self._bot, "id": row.id, "snapshot": row.snapshot}
                connection.execute(conversations.update().filter_by(**same).values(snapshot=new))
            reached = json.dumps([rows[-1].at.isoformat(), rows[-1].id])
            connection.execute(keys.delete().filter_by(name=self._mark))
            connection.execute(keys.insert(), {"name": self._mark, "secret": reached})
        if changes:
            self._database.scrub()
        return len(rows) == BATCH

    def revise_cut_off(self, before: datetime) -> None:
        """The notes of turns that a crash ended at their action. No index finds them."""
        note = actions.c.unsaved_turn
        query = sql.select(actions.c.key, note).filter_by(bot=self._bot)
        with self._database.transaction() as connection:
            rows = connection.execute(query.where(note.is_not(None), actions.c.at < before)).all()
        if changes := [(row, new) for row in rows if (new := self._note(row.unsaved_turn))]:
            with self._database.transaction() as connection:
                for row, new in changes:
                    same = actions.update().filter_by(key=row.key, unsaved_turn=row.unsaved_turn)
                    connection.execute(same.values(unsaved_turn=new))
            self._database.scrub()

    def _last_visited(self, connection: sql.Connection) -> tuple[datetime, str] | None:
        """A time that is still to come was left by a wrong clock."""
        if not (mark := connection.scalar(sql.select(keys.c.secret).filter_by(name=self._mark))):
            return None
        written, id = json.loads(mark)
        at = datetime.fromisoformat(written)
        at = at if at.tzinfo else at.replace(tzinfo=UTC)  # SQLite drops the zone
        return (at, id) if at <= datetime.now(UTC) else None

    def _snapshot(self, text: str) -> str | None:
        return self._revised(text, lambda record: (record["memory"], self._skill))

    def _note(self, text: str) -> str | None:
        return self._revised(
            text, lambda record: (record if record["skill"] == self._skill else {}, "memory")
        )

    def _revised(self, text: str, place: Callable[[Any], tuple[Any, str]]) -> str | None:
        """None if nothing changes. A damaged record must not keep the others waiting."""
        try:
            holder, key = place(record := json.loads(text))
            old, holder[key] = holder[key], self._revise(holder[key])
        except (ValueError, KeyError, TypeError):
            return None
        return None if holder[key] == old else json.dumps(record)
