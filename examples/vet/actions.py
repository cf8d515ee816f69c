"""The diary and the prescription requests, in one SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path

from chinwag import Refusal

MORNING = ["09:00", "09:30", "10:00", "10:30", "11:00", "11:30"]
AFTERNOON = ["14:00", "14:30", "15:00", "15:30", "16:00", "16:30"]
TIMES = [MORNING + AFTERNOON] * 5 + [MORNING, []]  # Monday to Sunday
WEEKS_AHEAD = 12

SCHEMA = """
CREATE TABLE IF NOT EXISTS appointments (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, day TEXT, time TEXT, animal TEXT, pet TEXT,
    reason TEXT, owner TEXT, phone TEXT, cancelled INTEGER DEFAULT 0,
    reference TEXT AS ('V' || (1000 + id))
);
-- Two people may be offered one time. This lets only the first of them have it.
CREATE UNIQUE INDEX IF NOT EXISTS diary ON appointments (day, time) WHERE NOT cancelled;
CREATE TABLE IF NOT EXISTS prescriptions (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, asked TEXT, pet TEXT, medicine TEXT, owner TEXT,
    phone TEXT, reference TEXT AS ('P' || (1000 + id))
);
"""


def check_day(day: date, now: datetime) -> None:
    if not TIMES[day.weekday()]:
        raise Refusal(f"We're closed on {day:%A}s.")
    if day > now.date() + timedelta(weeks=WEEKS_AHEAD):
        raise Refusal(f"Our diary opens {WEEKS_AHEAD} weeks ahead.")


def free_times(day: date, now: datetime, data_folder: Path) -> list[str]:
    with _database(data_folder) as db:
        query = "SELECT time FROM appointments WHERE day = ? AND NOT cancelled"
        taken = {time for (time,) in db.execute(query, (str(day),))}
    return [
        time
        for time in TIMES[day.weekday()]
        if time not in taken and datetime.fromisoformat(f"{day}T{time}") > now
    ]


def book_appointment(key: str, data_folder: Path, **slots: str) -> dict[str, str]:
    with _diary(data_folder) as db:
        db.execute(
            "INSERT INTO appointments (key, day, time, animal, pet, reason, owner, phone)"
            " SELECT :key, :day, :time, :animal, :pet, :reason, :owner, :phone"
            " WHERE NOT EXISTS (SELECT 1 FROM appointments WHERE key = :key)",
            slots | {"key": key},
        )
        row = db.execute("SELECT reference FROM appointments WHERE key = ?", (key,)).fetchone()
    return {"reference": row[0]}


def change_appointment(data_folder: Path, **booking: str) -> None:
    with _diary(data_folder) as db:
        changed = db.execute(
            "UPDATE appointments SET day = :day, time = :time, animal = :animal, pet = :pet,"
            " reason = :reason, owner = :owner, phone = :phone"
            " WHERE reference = :reference AND NOT cancelled",
            booking,
        )
        if not changed.rowcount:
            raise Refusal("That appointment has been cancelled, so please book a new one.")


def cancel_appointment(reference: str, data_folder: Path) -> None:
    with _database(data_folder) as db:
        db.execute("UPDATE appointments SET cancelled = 1 WHERE reference = ?", (reference,))


def cancel_by_reference(reference: str, phone: str, data_folder: Path) -> None:
    """References are easy to guess, so the phone number must match too."""
    with _database(data_folder) as db:
        query = "SELECT phone FROM appointments WHERE reference = ?"
        row = db.execute(query, (reference.upper(),)).fetchone()
    if not row or _digits(row[0]) != _digits(phone):
        raise Refusal("I have no booking with that reference and phone number.", slot="reference")
    cancel_appointment(reference.upper(), data_folder)


def request_prescription(
    pet: str, medicine: str, owner: str, phone: str, key: str, now: datetime, data_folder: Path
) -> dict[str, str]:
    with _database(data_folder) as db:
        db.execute(
            "INSERT OR IGNORE INTO prescriptions VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            (key, str(now.date()), pet, medicine, owner, phone),
        )
        row = db.execute("SELECT reference FROM prescriptions WHERE key = ?", (key,)).fetchone()
    return {"reference": row[0]}


def _digits(phone: str) -> str:
    """The last ten, so that 01632 and +44 1632 are the same."""
    return "".join(filter(str.isdigit, phone))[-10:]


@contextmanager
def _diary(folder: Path) -> Iterator[sqlite3.Connection]:
    try:
        with _database(folder) as db:
            yield db
    except sqlite3.IntegrityError:
        raise Refusal("Sorry, that time has just been taken.", slot="time") from None


@contextmanager
def _database(folder: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(folder / "vet.db")) as db, db:
        db.executescript(SCHEMA)
        yield db
