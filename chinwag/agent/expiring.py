"""Erases the secrets of tasks that have expired, whether or not their users come back."""

import hashlib
import logging
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from time import monotonic

from chinwag.agent.store import SqlStore
from chinwag.agent.store.archive import PAUSE
from chinwag.agent.store.idle import Idle
from chinwag.config.schema import Bot
from chinwag.errors import StoreError
from chinwag.skills.task import memory
from chinwag.skills.task.catalogue import catalogues

ROUND_SECONDS = 60
CUT_OFF_SECONDS = 3600

log = logging.getLogger(__name__)


class Expiry:
    """One batch is done at once, for a program that soon exits, and the rest in a thread."""

    def __init__(self, bot: Bot, store: SqlStore) -> None:
        tasks = bot.shared(catalogues)
        secrets = sorted((name, slot) for name, task in tasks.items() for slot in task.secrets)
        # Once other slots are secret, every conversation is visited again.
        name = f"expired {hashlib.sha256(repr(secrets).encode()).hexdigest()[:16]}"
        erase = partial(memory.without_secrets, catalogues=tasks)
        self._store, self._idle = store, Idle(store, name, memory.KEY, erase)
        self._seconds = bot.expire_after_minutes * 60
        self.stopping = threading.Event()
        with suppress(StoreError):  # the thread tries again, and says why
            self._idle.revise_some(self._deadline())
        self._thread = threading.Thread(target=self._keep_erasing, name="expiry", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self.stopping.set()
        self._thread.join()

    def _deadline(self) -> datetime:
        """By the real time, as the store's rows are, even if the bot's clock is stopped."""
        now = datetime.now(UTC)
        return now - timedelta(seconds=min(self._seconds, now.timestamp()))

    def _keep_erasing(self) -> None:
        cut_off_due = monotonic()
        while True:
            has_more = False
            try:
                if monotonic() >= cut_off_due:
                    self._idle.revise_cut_off(self._deadline())
                    cut_off_due = monotonic() + CUT_OFF_SECONDS
                has_more = self._idle.revise_some(self._deadline())
                if not self._store.database.is_scrubbed:
                    self._store.scrub()
            except StoreError as error:
                log.warning("Expired secrets cannot be erased yet. %s", error)
            pause = PAUSE if has_more else min(ROUND_SECONDS, max(self._seconds, 1))
            if self.stopping.wait(pause):
                return
