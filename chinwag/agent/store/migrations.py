"""Brings a store of any earlier format up to date, all at once or not at all."""

import secrets

import sqlalchemy as sql

from chinwag.agent.store import tables
from chinwag.agent.store.database import Database
from chinwag.errors import StoreError

FORMAT_VERSION = 2
KEYS = ("visitors", "probe")

# What each format adds to the one before, besides new tables and indexes. Format 1 was SQLite only.
STEPS = {
    2: [
        "ALTER TABLE conversations ADD COLUMN at DATETIME",
        "ALTER TABLE conversations ADD COLUMN staff TEXT",
        "ALTER TABLE turns ADD COLUMN message_id TEXT",
        "ALTER TABLE actions ADD COLUMN unsaved_turn TEXT",
        """UPDATE conversations SET at = (SELECT max(turns.at) FROM turns
           WHERE turns.bot = conversations.bot AND turns.conversation = conversations.id)""",
    ],
}


def prepare(database: Database) -> None:
    with database.transaction() as connection:
        if _version(database, connection) == FORMAT_VERSION:
            return
    with database.transaction(alone_on="format") as connection:  # two first runs may both get here
        if (found := _version(database, connection)) == FORMAT_VERSION:
            return
        if found is None:
            _refuse_foreign_tables(database, connection)
        for version in range((found or FORMAT_VERSION) + 1, FORMAT_VERSION + 1):
            for statement in STEPS[version]:
                connection.exec_driver_sql(statement)
        tables.schema.create_all(connection)
        for table in tables.schema.tables.values():
            for index in table.indexes:
                index.create(connection, checkfirst=True)
        if not connection.scalar(sql.select(tables.keys.c.name)):
            keys = [{"name": name, "secret": secrets.token_hex(32)} for name in KEYS]
            connection.execute(tables.keys.insert(), keys)
        connection.execute(tables.format_version.delete())
        connection.execute(tables.format_version.insert(), {"version": FORMAT_VERSION})


def _version(database: Database, connection: sql.Connection) -> int | None:
    if not sql.inspect(connection).has_table(tables.format_version.name):
        return None
    found: int | None = connection.scalar(sql.select(tables.format_version.c.version))
    if found and found > FORMAT_VERSION:
        raise StoreError(
            f"{database.place} has format {found}, from a newer chinwag. Upgrade to open it."
        )
    return found


def _refuse_foreign_tables(database: Database, connection: sql.Connection) -> None:
    if taken := sorted(tables.schema.tables.keys() & sql.inspect(connection).get_table_names()):
        raise StoreError(
            f"{database.place} has a table `{taken[0]}` that is not chinwag's. "
            "Give chinwag a database of its own."
        )
