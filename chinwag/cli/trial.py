"""`chinwag eval bot`."""

import json as json_module
import sys
from contextlib import redirect_stdout
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from chinwag.cli.evaluate import Engine, Json, Split
from chinwag.cli.talk import BOT_HELP, Now, clock_at
from chinwag.errors import InputError


def evaluate_bot(
    bot: Annotated[str, typer.Argument(help=BOT_HELP)] = "concierge",
    users: Annotated[int, typer.Option(min=1, help="How many conversations to hold.")] = 100,
    failures: Annotated[
        Path | None,
        typer.Option(metavar="FILE.yml", help="Write those that fail as a replay script."),
    ] = None,
    split: Annotated[Split, typer.Option(help="Which set of phrasings.")] = Split.validation,
    engine: Annotated[Engine | None, typer.Option(help="In place of each task's own.")] = None,
    seed: int = 0,
    now: Now = None,
    json: Json = False,
) -> None:
    """How many simulated users get their task done. No task's action runs."""
    from tqdm import tqdm

    from chinwag.agent.checking import checked_bot
    from chinwag.bots.scripts import as_script
    from chinwag.training.users import report
    from chinwag.training.users.trial import Trial

    clock = clock_at(now) or datetime.now().replace(hour=9, minute=0, second=0, microsecond=0)
    with redirect_stdout(sys.stderr):  # a bot's own code may print
        config = checked_bot(bot).with_engine(engine) if engine else checked_bot(bot)
        trial = Trial(config, split, clock.replace(tzinfo=None), seed)
        attempts = [*tqdm(trial.attempts(users), "users", users, leave=False, disable=None)]
    for task, slot in trial.left_out.items():
        typer.echo(f"{task} is left out: no made-up value will do for `{slot}`.", err=True)
    if not attempts:
        raise InputError("There is no task that a simulated user could finish.")
    found, failed = report.figures(attempts), report.failures(attempts, config)
    typer.echo(json_module.dumps(found) if json else report.table(found))
    if failed and failures:
        try:
            failures.write_text(as_script(failed), "utf-8")
        except OSError as error:
            raise InputError(f"Cannot write {failures}: {error.strerror}.") from None
        typer.echo(
            f"To see where each went astray: chinwag replay --bot {bot} {failures}", err=True
        )
    elif failed:
        typer.echo(
            "To keep those that failed as a replay script, add --failures FILE.yml", err=True
        )
