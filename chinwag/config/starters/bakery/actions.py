"""What the bot does. A function gets the slots that its parameters name."""

import sqlite3
from contextlib import closing
from pathlib import Path

ORDERS = """CREATE TABLE IF NOT EXISTS orders (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE,
    flavour TEXT, servings INTEGER, pickup TEXT, message TEXT
)"""


def place_order(
    flavour: str,
    servings: int,
    pickup: str,
    message: str | None,
    idempotency_key: str,
    data_folder: Path,
) -> dict[str, int]:
    # `chinwag check` says where this folder is. A replay gets a temporary one.
    with closing(sqlite3.connect(data_folder / "orders.db")) as db, db:
        db.execute(ORDERS)
        # The key stays the same when a confirmation is retried, so no cake is ordered twice.
        db.execute(
            "INSERT OR IGNORE INTO orders VALUES (NULL, ?, ?, ?, ?, ?)",
            (idempotency_key, flavour, servings, pickup, message),
        )
        row = db.execute("SELECT id FROM orders WHERE key = ?", (idempotency_key,)).fetchone()
    return {"order_id": row[0]}  # for `reply` in bot.yml
