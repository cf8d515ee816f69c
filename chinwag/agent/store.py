"""Conversations in SQLite: a log of turns, a snapshot of each, and a record of every action."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from pydantic import ValidationError
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from chinwag.config.data import data_home
from chinwag.errors import StoreError
from chinwag.records import ActionCall, Conversation, Turn

FORMAT_VERSION = 1
LOCK_SECONDS = 5

schema = sql.MetaData()
format_version = sql.Table(
    "chinwag_format", schema, sql.Column("version", sql.Integer, primary_key=True)
)
conversations = sql.Table(
    "conversations",
    schema,
    sql.Column("bot", sql.Text, primary_key=True),
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("snapshot", sql.Text, nullable=False),
)
turns = sql.Table(
    "turns",
    schema,
    sql.Column("bot", sql.Text, primary_key=True),
    sql.Column("conversation", sql.Text, primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("at", sql.DateTime(timezone=True), nullable=False),
    sql.Column("turn", sql.Text, nullable=False),
)
actions = sql.Table(
    "actions",
    schema,
    sql.Column("key", sql.Text, primary_key=True),
    sql.Column("bot", sql.Text, nullable=False),
    sql.Column("conversation", sql.Text, nullable=False),
    sql.Column("at", sql.DateTime(timezone=True), nullable=False),
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("arguments", sql.Text, nullable=False),
    sql.Column("result", sql.Text),
)

THIS_CONVERSATION = (conversations.c.bot == sql.bindparam("owner")) & (
    conversations.c.id == sql.bindparam("which")
)
READ_SNAPSHOT = sql.select(conversations.c.snapshot).where(THIS_CONVERSATION)
WRITE_SNAPSHOT = conversations.update().where(THIS_CONVERSATION)
APPEND_TURN = turns.insert()


def default_url() -> str:
    return f"sqlite:///{data_home() / 'conversations.db'}"


class SqlStore:
    """Bots can share a database: each sees only the conversations under its own name."""

    def __init__(self, url: str, bot: str) -> None:
        self._bot, self._lock = bot, threading.Lock()
        try:
            address = sql.make_url(url)
        except ArgumentError:
            raise StoreError("The store must be a URL, such as sqlite:///chats.db.") from None
        if address.drivername not in ("sqlite", "sqlite+pysqlite"):
            raise StoreError(f"Only sqlite:// stores are supported, not {address.drivername}://.")
        self._place = address.database or ":memory:"
        if self._place != ":memory:" and "uri" not in address.query:
            _create_private(Path(self._place))
        options = {"timeout": LOCK_SECONDS, "check_same_thread": False}
        self._engine = sql.create_engine(address, connect_args=options, poolclass=sql.StaticPool)
        with self._transaction() as database:
            self._prepare(database)

    def load(self, conversation: str) -> Conversation:
        with self._transaction() as database:
            snapshot = database.scalar(READ_SNAPSHOT, {"owner": self._bot, "which": conversation})
            return (
                Conversation.model_validate_json(snapshot)
                if snapshot
                else Conversation(id=conversation)
            )

    def save(self, conversation: Conversation, turn: Turn) -> None:
        row = {"bot": self._bot, "conversation": conversation.id, "number": conversation.turns}
        snapshot = {"snapshot": conversation.model_dump_json()}
        with self._transaction() as database:
            database.execute(
                APPEND_TURN, row | {"at": datetime.now(UTC), "turn": turn.model_dump_json()}
            )
            if not database.execute(
                WRITE_SNAPSHOT, {"owner": self._bot, "which": conversation.id, **snapshot}
            ).rowcount:
                database.execute(
                    conversations.insert(), {"bot": self._bot, "id": conversation.id, **snapshot}
                )

    def history(self, conversation: str, last: int | None = None) -> list[Turn]:
        query = sql.select(turns.c.turn).filter_by(bot=self._bot, conversation=conversation)
        with self._transaction() as database:
            newest = database.scalars(query.order_by(turns.c.number.desc()).limit(last))
            return [Turn.model_validate_json(turn) for turn in newest][::-1]

    def begin_action(self, key: str, conversation: str, call: ActionCall) -> ActionCall | None:
        with self._transaction() as database:
            if known := database.execute(sql.select(actions).filter_by(key=key)).first():
                return call.model_copy(update={"result": json.loads(known.result or "null")})
            row = {"key": key, "bot": self._bot, "conversation": conversation, "name": call.name}
            database.execute(
                actions.insert(),
                row | {"at": datetime.now(UTC), "arguments": json.dumps(call.arguments)},
            )
        return None

    def end_action(self, key: str, result: dict[str, Any] | None) -> None:
        change = (
            actions.delete()
            if result is None
            else actions.update().values(result=json.dumps(result, default=str))
        )
        with self._transaction() as database:
            database.execute(change.where(actions.c.key == key))

    def scrub(self) -> None:
        with self._transaction() as database:
            database.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._engine.dispose()

    def _prepare(self, database: sql.Connection) -> None:
        database.exec_driver_sql("PRAGMA journal_mode=WAL")
        database.exec_driver_sql("PRAGMA secure_delete=ON")  # an erased secret leaves no trace
        if not sql.inspect(database).has_table(format_version.name):
            database.exec_driver_sql("BEGIN IMMEDIATE")  # two first runs may both get this far
            schema.create_all(database)
            database.execute(
                format_version.insert().prefix_with("OR IGNORE"), {"version": FORMAT_VERSION}
            )
        if (found := database.scalar(sql.select(format_version.c.version))) != FORMAT_VERSION:
            raise StoreError(
                f"{self._place} has format {found}, from a newer chinwag. Upgrade to open it."
            )

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        try:
            with self._lock, self._engine.begin() as database:
                yield database
        except IntegrityError:
            raise StoreError(
                "Another process answered in this conversation first. Send that again."
            ) from None
        except ValidationError:
            raise StoreError(
                f"A record in {self._place} is damaged. Start another conversation."
            ) from None
        except DBAPIError as error:
            if "locked" in str(error.orig):
                raise StoreError(
                    f"{self._place} is locked by another program. The conversation so far is safe: "
                    "close that program and try again."
                ) from None
            raise StoreError(f"Cannot use the store {self._place}: {error.orig}.") from None


def _create_private(file: Path) -> None:
    """Transcripts are for their owner alone. SQLite gives its side files the same mode."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise StoreError(
            f"Cannot create the store {file}: {error.strerror}. Choose another with --store."
        ) from None
