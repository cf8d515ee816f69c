"""Where the default store and each bot's own files are kept."""

import hashlib
import os
import re
from pathlib import Path

from platformdirs import user_data_path

from chinwag.config.schema import Bot
from chinwag.errors import StoreError

LONGEST_NAME = 40


def data_home() -> Path:
    return Path(os.environ.get("CHINWAG_DATA") or user_data_path("chinwag"))


class DataPlace:
    """Make it with `bot.shared(DataPlace)`. A replay points `path` somewhere temporary."""

    def __init__(self, bot: Bot) -> None:
        words = "-".join(re.findall(r"\w+", bot.name.lower()))[:LONGEST_NAME] or "bot"
        # Tells apart names that differ only in case or punctuation, as the store does.
        digest = hashlib.sha256(bot.name.encode(errors="replace")).hexdigest()[:8]
        self.path = data_home() / "bots" / f"{words}-{digest}"


def data_folder(bot: Bot) -> Path:
    """The folder for this bot's own files. It is made if need be, for its owner alone."""
    folder = bot.shared(DataPlace).path
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(
            f"Cannot create {folder}: {error.strerror}. Set CHINWAG_DATA to another folder."
        ) from None
    return folder
