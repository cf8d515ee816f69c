"""Named locks that a process holds until it dies, so that workers can tell who is still alive."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import sqlalchemy as sql
from filelock import BaseFileLock, FileLock, Timeout

from chinwag.agent.store.database import Database, lock_number
from chinwag.errors import StoreError

# Else the server keeps the locks of a machine that has lost power for two hours.
KEEPALIVES = {"idle": 10, "interval": 5, "count": 3}


class Locks(Protocol):
    def hold(self, name: str) -> bool:
        """Whether this process has the lock, or could take it."""

    def is_free(self, name: str) -> bool:
        """For a lock of another process."""

    def close(self) -> None: ...


def locks_of(database: Database) -> Locks:
    return AdvisoryLocks(database) if database.is_postgres else FileLocks(database.file)


class AdvisoryLocks:
    """PostgreSQL's, on a connection of their own. They go with it, and are then taken again."""

    def __init__(self, database: Database) -> None:
        self._database, self._one_at_a_time = database, threading.Lock()
        self._connection: sql.Connection | None = None
        self._held: set[str] = set()

    def hold(self, name: str) -> bool:
        with self._one_at_a_time:
            attempt = sql.func.pg_try_advisory_lock(lock_number(name))
            # Even a lock that is held asks the server, to find out if the connection is lost.
            if is_held := self._ask(sql.true() if name in self._held else attempt):
                self._held.add(name)
            return is_held

    def is_free(self, name: str) -> bool:
        with self._one_at_a_time:
            return self._ask(sql.func.pg_try_advisory_xact_lock_shared(lock_number(name)))

    def close(self) -> None:
        if self._connection:
            self._connection.invalidate()
            self._connection.close()
        self._connection, self._held = None, set()

    def _ask(self, question: sql.ColumnElement[bool]) -> bool:
        try:
            with self._database.explained():
                self._connection = self._connection or self._connect()
                return bool(self._connection.scalar(sql.select(question)))
        except StoreError:
            self.close()
            raise

    def _connect(self) -> sql.Connection:
        connection = self._database.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        for setting, value in KEEPALIVES.items():
            connection.exec_driver_sql(f"SET tcp_keepalives_{setting} = {value}")
        return connection


class FileLocks:
    """In a folder beside an SQLite file. A store in memory has no other process to tell."""

    def __init__(self, file: Path | None) -> None:
        self._folder = file and file.with_name(f"{file.name}-locks")
        self._held: dict[str, BaseFileLock] = {}

    def hold(self, name: str) -> bool:
        if self._folder and name not in self._held:
            if not (lock := self._taken(self._folder, name)):
                return False
            self._held[name] = lock
        return True

    def is_free(self, name: str) -> bool:
        if self._folder and (lock := self._taken(self._folder, name)):
            _discard(lock)
            return True
        return not self._folder

    def close(self) -> None:
        while self._held:
            _discard(self._held.popitem()[1])

    def _taken(self, folder: Path, name: str) -> BaseFileLock | None:
        lock = FileLock(folder / f"{lock_number(name) % 2**64:x}", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return None
        except OSError as error:
            raise StoreError(f"Cannot make a lock in {folder}: {error.strerror}.") from None
        return lock


def _discard(lock: BaseFileLock) -> None:
    with suppress(OSError):
        Path(lock.lock_file).unlink()
    lock.release()
