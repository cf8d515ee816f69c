"""The store's tables in the current format. Any change here needs a step in migrations.py."""

import sqlalchemy as sql

schema = sql.MetaData()
format_version = sql.Table(
    "chinwag_format", schema, sql.Column("version", sql.Integer, primary_key=True)
)
keys = sql.Table(
    "chinwag_keys",
    schema,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("secret", sql.Text, nullable=False),
)
conversations = sql.Table(
    "conversations",
    schema,
    sql.Column("bot", sql.Text, primary_key=True),
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("snapshot", sql.Text, nullable=False),
    sql.Column("at", sql.DateTime(timezone=True)),  # of the last turn
    sql.Column("staff", sql.Text),
    sql.Index("conversations_by_time", "bot", "at"),
)
turns = sql.Table(
    "turns",
    schema,
    sql.Column("bot", sql.Text, primary_key=True),
    sql.Column("conversation", sql.Text, primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("at", sql.DateTime(timezone=True), nullable=False),
    sql.Column("turn", sql.Text, nullable=False),
    sql.Column("message_id", sql.Text),
    sql.Index("turns_by_time", "bot", "at"),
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
    sql.Column("unsaved_turn", sql.Text),  # what it takes to finish the turn after a crash
    sql.Index("actions_by_conversation", "bot", "conversation"),
)
queue = sql.Table(
    "queue",
    schema,
    sql.Column("place", sql.BigInteger().with_variant(sql.Integer, "sqlite"), primary_key=True),
    sql.Column("bot", sql.Text, nullable=False),
    sql.Column("lane", sql.Text, nullable=False),
    sql.Column("conversation", sql.Text, nullable=False),
    sql.Column("worker", sql.Text, nullable=False),
    sql.Column("payload", sql.Text),
    sql.Index("queue_by_lane", "bot", "conversation", "lane"),
    sqlite_autoincrement=True,  # a place is never given out twice
)


def _index_where_set(name: str, *columns: sql.Column[str], unique: bool = False) -> None:
    is_set = columns[-1].is_not(None)
    sql.Index(name, *columns, unique=unique, sqlite_where=is_set, postgresql_where=is_set)


_index_where_set(
    "turns_by_message", turns.c.bot, turns.c.conversation, turns.c.message_id, unique=True
)
_index_where_set("conversations_with_staff", conversations.c.bot, conversations.c.staff)
