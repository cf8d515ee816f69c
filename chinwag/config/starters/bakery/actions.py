"""What the bot does. A function gets the slots that its parameters name."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

# A replay runs actions too. Set BAKERY_DB to keep its orders apart from the real ones.
DATABASE = os.environ.get("BAKERY_DB") or Path(__file__).with_name("orders.db")
ORDERS = """CREATE TABLE IF NOT EXISTS orders (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE,
    flavour TEXT, servings INTEGER, pickup TEXT, message TEXT
)"""


def place_order(
    flavour: str, servings: int, pickup: str, message: str | None, idempotency_key: str
) -> dict[str, int]:
    with closing(sqlite3.connect(DATABASE)) as db, db:
        db.execute(ORDERS)
        # The key stays the same when a confirmation is retried, so no cake is ordered twice.
        db.execute(
            "INSERT OR IGNORE INTO orders VALUES (NULL, ?, ?, ?, ?, ?)",
            (idempotency_key, flavour, servings, pickup, message),
        )
        row = db.execute("SELECT id FROM orders WHERE key = ?", (idempotency_key,)).fetchone()
    return {"order_id": row[0]}  # for `reply` in bot.yml
