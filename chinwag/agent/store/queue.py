"""Work that must survive a crash and keep its order: messages to answer, and replies to send."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from chinwag.agent.store.database import Database
from chinwag.agent.store.tables import queue

LAST_PLACE = 2**63 - 1
EARLIER = (
    sql.select(queue.c.place)
    .where(*(queue.c[name] == sql.bindparam(name) for name in ("bot", "conversation", "lane")))
    .where(queue.c.place < sql.bindparam("before"))
    .limit(1)
)
ADD = queue.insert().returning(queue.c.place)
IS_MINE = (queue.c.place == sql.bindparam("at")) & (queue.c.worker == sql.bindparam("owner"))
FIND, REMOVE = sql.select(queue.c.place).where(IS_MINE), queue.delete().where(IS_MINE)


class GoneError(Exception):
    """An item has been erased with its conversation, or adopted by another worker."""


@dataclass(frozen=True)
class Item:
    """Within a lane, a conversation's items are taken in order of place.

    One with no payload only holds the place of a caller who is waiting for the answer.
    """

    place: int
    lane: str
    conversation: str
    payload: Any


class Queue:
    """As one worker sees it."""

    def __init__(self, database: Database, bot: str, worker: str) -> None:
        self._database, self._bot, self.worker = database, bot, worker

    def join(self, lane: str, conversation: str, payload: Any) -> tuple[Item, bool]:
        """The new item, and whether another is ahead of it."""
        # Else an earlier place could be committed after a later one has looked for it.
        with self._database.transaction(alone_on=f"{self._bot} {conversation}") as connection:
            item = self.add(connection, lane, conversation, payload)
            return item, self._is_behind(connection, item)

    def add(self, connection: sql.Connection, lane: str, conversation: str, payload: Any) -> Item:
        row = {"bot": self._bot, "lane": lane, "conversation": conversation, "worker": self.worker}
        written = None if payload is None else json.dumps(payload)
        place = connection.execute(ADD, row | {"payload": written}).scalar_one()
        return Item(place, lane, conversation, payload)

    def is_behind(self, item: Item) -> bool:
        with self._database.transaction() as connection:
            return self._is_behind(connection, item)

    def has_any(self, lane: str, conversation: str) -> bool:
        return self.is_behind(Item(LAST_PLACE, lane, conversation, None))

    def leave(self, item: Item) -> None:
        with self._database.transaction() as connection:
            self.remove(connection, item)

    def remove(self, connection: sql.Connection, item: Item) -> bool:
        return bool(connection.execute(REMOVE, {"at": item.place, "owner": self.worker}).rowcount)

    def clear(self, connection: sql.Connection, lanes: str, conversation: str) -> None:
        """Any worker's items, in the lanes whose names begin so."""
        its_own = queue.delete().filter_by(bot=self._bot, conversation=conversation)
        connection.execute(its_own.where(queue.c.lane.startswith(lanes)))

    def require(self, item: Item) -> None:
        with self._database.transaction() as connection:
            if not connection.scalar(FIND, {"at": item.place, "owner": self.worker}):
                raise GoneError

    def owners(self) -> dict[int, str]:
        """The worker of each item, by place."""
        query = sql.select(queue.c.place, queue.c.worker).filter_by(bot=self._bot)
        with self._database.transaction() as connection:
            return {row.place: row.worker for row in connection.execute(query)}

    def adopt(self, orphans: Sequence[tuple[int, str]]) -> list[Item]:
        """Of these places and their old workers, those that nobody else has adopted first."""
        adopted: list[Item] = []
        with self._database.transaction() as connection:
            for place, worker in sorted(orphans):
                claim = queue.update().filter_by(place=place, worker=worker)
                for row in connection.execute(claim.values(worker=self.worker).returning(queue)):
                    payload = json.loads(row.payload or "null")
                    adopted.append(Item(place, row.lane, row.conversation, payload))
        return adopted

    def _is_behind(self, connection: sql.Connection, item: Item) -> bool:
        lane = {"bot": self._bot, "conversation": item.conversation, "lane": item.lane}
        return connection.scalar(EARLIER, lane | {"before": item.place}) is not None
