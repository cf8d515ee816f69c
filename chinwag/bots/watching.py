"""`chat --watch`: loads the bot again when one of its files is saved."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import typer

from chinwag.agent.agent import Agent
from chinwag.errors import ChinwagError

IN_FOLDERS = (".md", ".markdown", ".jsonl")
NOT_THE_BOTS = ("__pycache__", "node_modules")

Stamps = dict[Path, tuple[int, int]]


class Watcher:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._is_broken = False
        self._stamps = self._look()

    def sees_a_change(self) -> bool:
        return self._look() != self._stamps

    def refresh(self) -> None:
        """Reloads if anything changed. After a mistake, the bot goes on as it was."""
        before = self._look()
        if before == self._stamps:
            return
        try:
            self._agent.reload()
        except ChinwagError as error:
            self._is_broken = True
            typer.secho(f"{error}\nThe bot is unchanged until that is fixed.", fg="red", err=True)
        else:
            self._is_broken = False
            typer.secho("Reloaded.", dim=True, err=True)
        # The earlier stamps win, so that a save during the reload is not missed.
        self._stamps = {file: before.get(file, stamp) for file, stamp in self._look().items()}

    def _look(self) -> Stamps:
        stamps = {}
        for file in self._files():
            with suppress(OSError):  # an editor may remove a file for a moment as it saves
                status = file.stat()
                stamps[file] = status.st_mtime_ns, status.st_size
        return stamps

    def _files(self) -> Iterator[Path]:
        """Data files count only if the bot names them: its store and its actions write others."""
        bot = self._agent.bot
        # A mistake may lie in a file that only the new bot.yml names.
        settings = _text_of(bot.folder / "bot.yml") if self._is_broken else ""
        for file in _files_in(bot.folder):
            is_settings = file.parent == bot.folder and file.suffix in (".yml", ".yaml")
            is_suspect = settings and (file.name in settings or file.suffix in IN_FOLDERS)
            if is_settings or is_suspect or file.suffix == ".py":
                yield file
        yield from bot.rasa.files if bot.rasa else ()
        tables = [task.table for task in bot.tasks.values()]
        for path in (bot.faq, bot.docs, bot.chat.replies, bot.commonsense, *tables):
            if isinstance(path, Path) and path.is_dir():
                yield from (file for file in _files_in(path) if file.suffix.lower() in IN_FOLDERS)
            elif isinstance(path, Path):
                yield path


def _text_of(file: Path) -> str:
    with suppress(OSError):
        return file.read_text("utf-8", errors="replace")
    return ""


def _files_in(top: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(top):
        is_environment = "pyvenv.cfg" in names
        subfolders[:] = [name for name in subfolders if _is_visible(name) and not is_environment]
        yield from (Path(folder, name) for name in names if _is_visible(name))


def _is_visible(name: str) -> bool:
    return not (name.startswith((".", "#")) or name.endswith("~") or name in NOT_THE_BOTS)
