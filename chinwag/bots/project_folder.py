"""A Rasa project's code expects to be run from its folder."""

import os
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from chinwag.config.loading import is_rasa


def make_settings_absolute() -> None:
    for name in ("CHINWAG_DATA", "CHINWAG_CACHE", "CHINWAG_MODELS"):
        if os.environ.get(name):
            os.environ[name] = str(Path(os.environ[name]).absolute())


@contextmanager
def inside(bot_file: Path) -> Iterator[None]:
    """Any other bot stays where it is."""
    if not is_rasa(bot_file):
        yield
        return
    make_settings_absolute()
    with chdir(bot_file.parent):
        yield
