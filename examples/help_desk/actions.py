"""Tickets, unlocks and loans, in one SQLite file. Run it with an email to issue a recovery code."""

import csv
import hashlib
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path

from chinwag import Refusal

ACCOUNTS = Path(__file__).with_name("accounts.csv")
WAIT = {"high": "an hour", "normal": "one working day", "low": "three working days"}
EQUIPMENT = {"laptop": 3, "projector": 1, "monitor": 2, "headset": 5, "webcam": 2}
LONGEST_LOAN = 28  # days
GUESSES_A_DAY = 5

SCHEMA = """
CREATE TABLE IF NOT EXISTS tickets (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, raised TEXT, problem TEXT, urgency TEXT, email TEXT,
    status TEXT DEFAULT 'open', ticket TEXT AS ('T' || (1000 + id))
);
CREATE TABLE IF NOT EXISTS loans (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, item TEXT, first_day TEXT, last_day TEXT, email TEXT,
    cancelled INTEGER DEFAULT 0, loan TEXT AS ('L' || (1000 + id))
);
CREATE TABLE IF NOT EXISTS unlocks (key TEXT PRIMARY KEY, email TEXT, asked TEXT);
CREATE TABLE IF NOT EXISTS wrong_codes (email TEXT, day TEXT);
"""


def raise_ticket(
    problem: str, urgency: str, email: str, key: str, now: datetime, data_folder: Path
) -> dict[str, str]:
    with _database(data_folder) as db:
        db.execute(
            "INSERT OR IGNORE INTO tickets (key, raised, problem, urgency, email)"
            " VALUES (?,?,?,?,?)",
            (key, now.isoformat(), problem, urgency, email),
        )
        (ticket,) = db.execute("SELECT ticket FROM tickets WHERE key = ?", (key,)).fetchone()
    return {"ticket": ticket, "wait": WAIT[urgency]}


def withdraw_ticket(ticket: str, data_folder: Path) -> None:
    with _database(data_folder) as db:
        db.execute("UPDATE tickets SET status = 'withdrawn' WHERE ticket = ?", (ticket,))


def ticket_status(ticket: str, data_folder: Path) -> dict[str, str]:
    with _database(data_folder) as db:
        query = "SELECT status FROM tickets WHERE ticket = ?"
        if not (row := db.execute(query, (ticket.upper(),)).fetchone()):
            raise Refusal(f"I have no ticket {ticket}.", slot="ticket")
    return {"status": row[0]}


def check_code(code: str, email: str | None, now: datetime, data_folder: Path) -> None:
    """Counts wrong guesses, and treats an unknown address as it does a wrong code."""
    if not email:
        raise Refusal("I need your work email before the code.")
    today = (email.lower(), str(now.date()))
    with _database(data_folder) as db:
        query = "SELECT count(*) FROM wrong_codes WHERE email = ? AND day = ?"
        if db.execute(query, today).fetchone()[0] >= GUESSES_A_DAY:
            raise Refusal("That's too many wrong codes today. Please ring the desk.", slot="code")
        if _is_code_of(email.lower(), code):
            return
        db.execute("INSERT INTO wrong_codes VALUES (?, ?)", today)
    raise Refusal("That code doesn't match the account.", slot="code")


def unlock_account(email: str, code: str, key: str, now: datetime, data_folder: Path) -> None:
    check_code(code, email, now, data_folder)  # the email may have been changed since
    # Call your directory here, or have a job work through this table.
    with _database(data_folder) as db:
        db.execute("INSERT OR IGNORE INTO unlocks VALUES (?,?,?)", (key, email, now.isoformat()))


def lend_equipment(
    item: str, start: date, end: date, email: str, key: str, data_folder: Path
) -> dict[str, str]:
    length = (end - start).days + 1
    if length > LONGEST_LOAN:
        raise Refusal(f"We lend for {LONGEST_LOAN} days at most.", slot="end")
    with _database(data_folder) as db:
        for day in (start + timedelta(days) for days in range(length)):
            (lent,) = db.execute(
                "SELECT count(*) FROM loans WHERE item = ? AND ? BETWEEN first_day AND last_day"
                " AND NOT cancelled AND key IS NOT ?",
                (item, str(day), key),
            ).fetchone()
            if lent >= EQUIPMENT[item]:
                refusal = f"No {item} is free on {day:%A} {day.day} {day:%B}."
                raise Refusal(refusal, slot="start" if day == start else "end")
        db.execute(
            "INSERT OR IGNORE INTO loans (key, item, first_day, last_day, email)"
            " VALUES (?,?,?,?,?)",
            (key, item, str(start), str(end), email),
        )
        (loan,) = db.execute("SELECT loan FROM loans WHERE key = ?", (key,)).fetchone()
    return {"loan": loan}


def cancel_loan(loan: str, data_folder: Path) -> None:
    with _database(data_folder) as db:
        db.execute("UPDATE loans SET cancelled = 1 WHERE loan = ?", (loan,))


def _is_code_of(email: str, code: str) -> bool:
    with ACCOUNTS.open(encoding="utf-8", newline="") as file:
        accounts = {row["email"]: row for row in csv.DictReader(file)}  # the newest code wins
    account = accounts.get(email, {"salt": "", "hash": ""})
    return secrets.compare_digest(_hashed(code, account["salt"]), account["hash"])


def _hashed(code: str, salt: str) -> str:
    return hashlib.scrypt(code.encode(), salt=salt.encode(), n=2**14, r=8, p=1, dklen=16).hex()


def _issue_code(email: str) -> str:
    code, salt = f"{secrets.randbelow(10**8):08}", secrets.token_hex(8)
    with ACCOUNTS.open("a", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerow([email.lower(), salt, _hashed(code, salt)])
    return code


@contextmanager
def _database(folder: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(folder / "desk.db")) as db, db:
        db.executescript(SCHEMA)
        db.execute("BEGIN IMMEDIATE")  # nobody else can write between a count and an insert
        yield db


if __name__ == "__main__":
    print(_issue_code(sys.argv[1]) if len(sys.argv) == 2 else "Usage: python actions.py EMAIL")
