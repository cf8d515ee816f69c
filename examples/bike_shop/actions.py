"""Holds on the bikes in stock.csv, and the workshop's diary, in one SQLite file."""

import csv
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path

from chinwag import Refusal

STOCK = Path(__file__).with_name("stock.csv")
HOLD = timedelta(days=5)
CLOSED = ("Sunday", "Monday")
REPAIRS_A_DAY = 4
LABOUR = {"puncture": 12, "chain": 15, "brakes": 20, "gears": 20, "wheels": 25, "service": 60}
COLLECTION = 10

SCHEMA = """
CREATE TABLE IF NOT EXISTS holds (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, bike TEXT, until TEXT, customer TEXT, phone TEXT,
    cancelled INTEGER DEFAULT 0, reference TEXT AS ('H' || (1000 + id))
);
CREATE TABLE IF NOT EXISTS repairs (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, day TEXT, jobs TEXT, address TEXT, customer TEXT,
    phone TEXT, status TEXT DEFAULT 'booked in', ticket TEXT AS ('R' || (1000 + id))
);
"""


def reserve_bike(
    name: str, customer: str, phone: str, key: str, now: datetime, data_folder: Path
) -> dict[str, str]:
    today = now.date()
    with _database(data_folder) as db:
        (held,) = db.execute(
            "SELECT count(*) FROM holds"
            " WHERE bike = ? AND until >= ? AND NOT cancelled AND key IS NOT ?",
            (name, str(today), key),
        ).fetchone()
        if held >= _in_stock(name):
            raise Refusal(f"Sorry, every {name} is spoken for. Ask me for another bike.")
        db.execute(
            "INSERT OR IGNORE INTO holds (key, bike, until, customer, phone) VALUES (?,?,?,?,?)",
            (key, name, str(today + HOLD), customer, phone),
        )
        row = db.execute("SELECT reference, until FROM holds WHERE key = ?", (key,)).fetchone()
    until = date.fromisoformat(row[1])
    return {"reference": row[0], "until": f"{until:%A} {until.day} {until:%B}"}


def release_bike(reference: str, data_folder: Path) -> None:
    with _database(data_folder) as db:
        db.execute("UPDATE holds SET cancelled = 1 WHERE reference = ?", (reference,))


def check_day(day: date, data_folder: Path) -> None:
    if f"{day:%A}" in CLOSED:
        raise Refusal(f"We're closed on {day:%A}s.")
    with _database(data_folder) as db:
        _need_room(db, str(day))


def book_repair(
    jobs: list[str],
    day: str,
    address: str | None,
    customer: str,
    phone: str,
    key: str,
    data_folder: Path,
) -> dict[str, str | int]:
    with _database(data_folder) as db:
        _need_room(db, day, key)  # again, as the day may have filled since it was chosen
        db.execute(
            "INSERT OR IGNORE INTO repairs (key, day, jobs, address, customer, phone)"
            " VALUES (?,?,?,?,?,?)",
            (key, day, ", ".join(jobs), address, customer, phone),
        )
        (ticket,) = db.execute("SELECT ticket FROM repairs WHERE key = ?", (key,)).fetchone()
    estimate = sum(LABOUR[job] for job in jobs) + (COLLECTION if address else 0)
    return {"ticket": ticket, "estimate": estimate}


def cancel_repair(ticket: str, data_folder: Path) -> None:
    with _database(data_folder) as db:
        cancelled = db.execute(
            "UPDATE repairs SET status = 'cancelled'"
            " WHERE ticket = ? AND status IN ('booked in', 'cancelled')",
            (ticket,),
        )
        if not cancelled.rowcount:
            raise Refusal("Work on it has begun, so please ring the shop.")


def repair_status(ticket: str, data_folder: Path) -> dict[str, str]:
    with _database(data_folder) as db:
        query = "SELECT status FROM repairs WHERE ticket = ?"
        if not (row := db.execute(query, (ticket.upper(),)).fetchone()):
            raise Refusal(f"I have no repair {ticket}.", slot="ticket")
    return {"status": row[0]}


def _in_stock(name: str) -> int:
    with STOCK.open(encoding="utf-8-sig", newline="") as file:
        return sum(int(row["quantity"]) for row in csv.DictReader(file) if row["name"] == name)


def _need_room(db: sqlite3.Connection, day: str, key: str = "") -> None:
    query = "SELECT count(*) FROM repairs WHERE day = ? AND status != 'cancelled' AND key IS NOT ?"
    if db.execute(query, (day, key)).fetchone()[0] >= REPAIRS_A_DAY:
        raise Refusal("The workshop is full that day.", slot="day")


@contextmanager
def _database(folder: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(folder / "shop.db")) as db, db:
        db.executescript(SCHEMA)
        db.execute("BEGIN IMMEDIATE")  # nobody else can book between a count and an insert
        yield db
