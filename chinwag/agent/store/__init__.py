"""The built-in store, on SQLite or PostgreSQL."""

from chinwag.agent.store.conversations import SqlStore
from chinwag.agent.store.database import default_url

__all__ = ["SqlStore", "default_url"]
