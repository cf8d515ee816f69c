"""A connection to SQLite or PostgreSQL. Whatever goes wrong with it is a `StoreError`."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from pydantic import ValidationError
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, SQLAlchemyError

from chinwag.config.data import data_home
from chinwag.errors import StoreError

LOCK_SECONDS = 5
CONNECTIONS = 8  # to PostgreSQL, for each worker. None is held while an action runs.
POSTGRES_OPTIONS = {
    "connect_timeout": str(LOCK_SECONDS),
    "tcp_user_timeout": "20000",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "application_name": "chinwag",
    "client_encoding": "utf8",
}


def default_url() -> str:
    return f"sqlite:///{data_home() / 'conversations.db'}"


def lock_number(name: str) -> int:
    """PostgreSQL's advisory locks go by number."""
    return int.from_bytes(hashlib.sha256(f"chinwag {name}".encode()).digest()[:8], signed=True)


class Database:
    def __init__(self, url: str) -> None:
        try:
            address = sql.make_url(url)
        except (ArgumentError, ValueError):
            raise StoreError("The store must be a URL, such as sqlite:///chats.db.") from None
        self.is_postgres = address.get_backend_name() in ("postgres", "postgresql")
        self.file: Path | None = None
        self.is_scrubbed = True
        self._sqlite_lock = threading.Lock()  # its one connection serves every thread
        if self.is_postgres:
            self._open_postgres(address)
        elif address.drivername in ("sqlite", "sqlite+pysqlite"):
            self._open_sqlite(address)
        else:
            raise StoreError(
                f"A store is sqlite:// or postgresql://, and not {address.drivername}://."
            )

    @contextmanager
    def transaction(self, alone_on: str | None = None) -> Iterator[sql.Connection]:
        """Transactions that are `alone_on` the same thing run one after another, anywhere."""
        if not (self.is_postgres or self._sqlite_lock.acquire(timeout=2 * LOCK_SECONDS)):
            raise self._locked()
        try:
            with self.explained(), self.engine.begin() as connection:
                if alone_on and self.is_postgres:
                    lock = sql.func.pg_advisory_xact_lock(lock_number(alone_on))
                    connection.execute(sql.select(lock))
                elif alone_on:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            if not self.is_postgres:
                self._sqlite_lock.release()

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise ConflictError from None
        except ValidationError:
            raise DamagedError(
                f"A record in {self.place} is damaged. Start another conversation."
            ) from None
        except SQLAlchemyError as error:
            # Only the first line: the rest can quote a statement's values.
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            if "locked" in cause:
                raise self._locked() from None
            raise StoreError(f"Cannot use the store {self.place}: {cause.rstrip('.')}.") from None

    def scrub(self) -> None:
        """SQLite's write-ahead log keeps old pages until it is emptied. Waiting for a reader
        would stall every turn, so then `is_scrubbed` stays false until the next call."""
        if not self.file:
            return
        self.is_scrubbed = False
        with suppress(StoreError), self.transaction() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout=0")
            try:
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
                self.is_scrubbed = not is_busy
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={int(LOCK_SECONDS * 1000)}")

    def close(self) -> None:
        with self._sqlite_lock:
            self.engine.dispose()

    def _open_sqlite(self, address: sql.URL) -> None:
        self.place = address.database or ":memory:"
        if self.place != ":memory:" and "uri" not in address.query:
            self.file = Path(self.place).absolute()
            _create_private(self.file)
        options = {"timeout": LOCK_SECONDS, "check_same_thread": False}
        self.engine = sql.create_engine(address, connect_args=options, poolclass=sql.StaticPool)
        with self.transaction() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql("PRAGMA synchronous=FULL")  # a commit survives a power cut
            connection.exec_driver_sql("PRAGMA secure_delete=ON")  # what is erased leaves no trace

    def _open_postgres(self, address: sql.URL) -> None:
        self.place = address.set(query={}).render_as_string(hide_password=True)
        try:
            self.engine = sql.create_engine(
                address.set(
                    drivername="postgresql+psycopg", query={**POSTGRES_OPTIONS, **address.query}
                ),
                pool_size=CONNECTIONS,
                max_overflow=0,
                pool_timeout=2 * LOCK_SECONDS,
                pool_pre_ping=True,
            )
        except ImportError:
            raise StoreError(
                'PostgreSQL needs its driver. In chinwag\'s folder, run: pip install ".[postgres]"'
            ) from None
        sql.event.listen(self.engine, "connect", _limit_waiting)

    def _locked(self) -> StoreError:
        return StoreError(
            f"{self.place} is locked by another program. The conversation so far is safe: "
            "close that program and try again."
        )


class ConflictError(StoreError):
    def __init__(self) -> None:
        super().__init__("Another process changed or erased this conversation meanwhile.")


class DamagedError(StoreError):
    """Trying again will not help."""


def _limit_waiting(connection: Any, _: object) -> None:
    """Not among the options to connect with, which a pooler may refuse."""
    connection.execute(f"SET lock_timeout = '{2 * LOCK_SECONDS}s'")
    connection.commit()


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
