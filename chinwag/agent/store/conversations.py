"""A log of turns, a snapshot of each conversation, and a record of every action."""

import json
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

import sqlalchemy as sql

from chinwag.agent.store import migrations
from chinwag.agent.store.database import ConflictError, Database
from chinwag.agent.store.tables import actions, conversations, keys, turns
from chinwag.errors import StoreError
from chinwag.records import ActionCall, Conversation, Turn, UnsavedTurn

OWNER, WHICH = sql.bindparam("owner", type_=sql.Text), sql.bindparam("which", type_=sql.Text)
ITS_SNAPSHOT = (conversations.c.bot == OWNER) & (conversations.c.id == WHICH)
ITS_TURNS = (turns.c.bot == OWNER) & (turns.c.conversation == WHICH)
ITS_UNSAVED = (
    (actions.c.bot == OWNER) & (actions.c.conversation == WHICH)
) & actions.c.unsaved_turn.is_not(None)
READ_STATE = sql.select(
    sql.select(conversations.c.snapshot).where(ITS_SNAPSHOT).scalar_subquery(),
    sql.select(actions.c.key)
    .where(ITS_UNSAVED)
    .order_by(actions.c.at.desc())
    .limit(1)
    .scalar_subquery(),
)
READ_TURNS = sql.select(turns.c.number, turns.c.turn).where(ITS_TURNS)
READ_ANSWER = READ_TURNS.where(turns.c.message_id == sql.bindparam("message"))
WRITE_SNAPSHOT = conversations.update().where(ITS_SNAPSHOT)
ADD_SNAPSHOT, APPEND_TURN, ADD_ACTION = conversations.insert(), turns.insert(), actions.insert()
SETTLE_ACTIONS = actions.update().where(ITS_UNSAVED).values(unsaved_turn=None)
THE_ACTION = actions.c.key == sql.bindparam("wanted")
READ_ACTION = sql.select(actions.c.result, actions.c.unsaved_turn).where(THE_ACTION)
WRITE_RESULT, DROP_ACTION = actions.update().where(THE_ACTION), actions.delete().where(THE_ACTION)


def read_turn(number: int, turn: str) -> Turn:
    """A turn of format 1 does not know its own number."""
    return Turn.model_validate_json(turn).model_copy(update={"number": number})


class SqlStore:
    """Bots can share a database: each sees only the conversations under its own name."""

    def __init__(self, url: str, bot: str) -> None:
        self.bot, self.database = bot, Database(url)
        try:
            migrations.prepare(self.database)
        except StoreError:
            self.close()
            raise

    def load(self, conversation: str) -> Conversation:
        with self.database.transaction() as connection:
            snapshot, cut_off = connection.execute(READ_STATE, self._of(conversation)).one()
            loaded = Conversation.model_validate_json(snapshot) if snapshot else None
            loaded = loaded or Conversation(id=conversation)
            if not cut_off:
                return loaded
            result, unsaved = connection.execute(READ_ACTION, {"wanted": cut_off}).one()
            turn = UnsavedTurn.model_validate_json(unsaved or "")
            turn = turn.model_copy(update={"result": json.loads(result or "null")})
            return loaded.model_copy(update={"unsaved": turn})

    def save(self, conversation: Conversation, turn: Turn) -> None:
        with self.database.transaction() as connection:
            self.write(connection, conversation, turn)

    def write(self, connection: sql.Connection, conversation: Conversation, turn: Turn) -> None:
        """`save`, as a part of a larger transaction."""
        now, which = datetime.now(UTC), conversation.id
        row = {"bot": self.bot, "conversation": which, "number": conversation.turns, "at": now}
        connection.execute(
            APPEND_TURN, row | {"turn": turn.model_dump_json(), "message_id": turn.id}
        )
        state = {"snapshot": conversation.model_dump_json(), "at": now, "staff": conversation.staff}
        if conversation.turns == 1:
            connection.execute(ADD_SNAPSHOT, {"bot": self.bot, "id": which, **state})
        elif not connection.execute(WRITE_SNAPSHOT, self._of(which) | state).rowcount:
            raise ConflictError  # it has been forgotten meanwhile, and must stay so
        if turn.actions:
            connection.execute(SETTLE_ACTIONS, self._of(which))

    def history(self, conversation: str, last: int | None = None, after: int = 0) -> list[Turn]:
        query = READ_TURNS.where(turns.c.number > after).order_by(turns.c.number.desc()).limit(last)
        with self.database.transaction() as connection:
            rows = connection.execute(query, self._of(conversation)).all()
        with self.database.explained():
            return [read_turn(*row) for row in reversed(rows)]

    def turn(self, conversation: str, number: int) -> Turn | None:
        with self.database.transaction() as connection:
            query = READ_TURNS.where(turns.c.number == number)
            row = connection.execute(query, self._of(conversation)).first()
            return read_turn(*row) if row else None

    def answer_to(self, conversation: str, message_id: str) -> Turn | None:
        with self.database.transaction() as connection:
            wanted = self._of(conversation) | {"message": message_id}
            row = connection.execute(READ_ANSWER, wanted).first()
            return read_turn(*row) if row else None

    def begin_action(self, key: str, conversation: str, call: ActionCall) -> ActionCall | None:
        row = {"key": key, "bot": self.bot, "conversation": conversation, "at": datetime.now(UTC)}
        details = {"name": call.name, "arguments": json.dumps(call.arguments)}
        unsaved = {"unsaved_turn": call.turn and call.turn.model_dump_json()}
        with self.database.transaction() as connection:
            if known := connection.execute(READ_ACTION, {"wanted": key}).first():
                return call.model_copy(update={"result": json.loads(known.result or "null")})
            connection.execute(ADD_ACTION, row | details | unsaved)
        return None

    def end_action(self, key: str, result: dict[str, Any] | None) -> None:
        with self.database.transaction() as connection:
            if result is None:
                connection.execute(DROP_ACTION, {"wanted": key})
            else:
                written = json.dumps(result, default=str)
                connection.execute(WRITE_RESULT, {"wanted": key, "result": written})

    def key(self, name: str) -> bytes:
        """A random secret that all the store's workers share."""
        with self.database.transaction() as connection:
            found = connection.execute(sql.select(keys.c.secret).filter_by(name=name)).one()
        return bytes.fromhex(found.secret)

    def probe(self) -> None:
        """Writes, since a full disk can still be read."""
        with self.database.transaction() as connection:
            connection.execute(keys.update().filter_by(name="probe").values(secret=uuid4().hex))
            connection.execute(turns.delete().where(sql.false()))  # waits if the table is locked

    def scrub(self) -> None:
        self.database.scrub()

    def close(self) -> None:
        self.database.close()

    def _of(self, conversation: str) -> dict[str, Any]:
        return {"owner": self.bot, "which": conversation}
