"""`chinwag train --neural`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from chinwag.errors import InputError

if TYPE_CHECKING:
    from chinwag.config.schema import Bot

MOST_USERS, TURNS_A_USER = 90, 30  # who score it, by how long it has trained


def train_neural(
    bot: "Bot", files: list[Path], store: str | None, base: str | None, turns: int
) -> None:
    """The result replaces the bot's model only if no fewer users finish with it."""
    from chinwag.config.loading import BUNDLED
    from chinwag.skills.task.neural import OWN_ADAPTER
    from chinwag.training.loop import Run
    from chinwag.training.tasks.adapting import adapt, compared
    from chinwag.training.users import report

    if not bot.tasks:
        raise InputError(f"{bot.file} has no tasks for GPT-2 to learn.")
    if bot.folder.is_relative_to(BUNDLED):
        raise InputError(f"GPT-2 knows this bot already. To change it, copy {bot.folder} first.")
    kept, trained = bot.folder / OWN_ADAPTER, bot.folder / "runs" / OWN_ADAPTER
    run = Run(bot.folder, trained, trained.with_suffix(".checkpoint"), simulated=turns)
    with redirect_stdout(sys.stderr):  # a bot's own code may print
        if not adapt(bot, files, store, base, run):
            return
        typer.echo("Scoring it on simulated users.", err=True)
        is_risky = kept.exists() or base  # it could be far worse than what it would replace
        users = MOST_USERS if is_risky else min(turns // TURNS_A_USER + 1, MOST_USERS)
        found = compared(bot, trained, users)
    typer.echo(report.table(found))
    _, before, adapted = ((-one["wrong"], one["finished"]) for one in found.values())
    if adapted < before:
        typer.echo(f"It does worse than the model in use, so the bot will not use {trained}.")
        return
    run.checkpoint.unlink()
    trained.replace(kept)
    typer.echo(f"Wrote {kept}.")
    if bot.neural and bot.neural.resolve() != kept.resolve():
        typer.echo("To use it, remove `neural` from bot.yml.")
    if not any(task.engine == "neural" for task in bot.tasks.values()):
        typer.echo("To use it, give the tasks `engine: neural`.")
