"""The `chinwag` command. Each command imports what it needs, so that `--help` is instant."""

import gc
import logging
import os
import sys
from typing import Annotated

import typer

from chinwag.cli import (
    author,
    conversations,
    data,
    evaluate,
    explain,
    rank,
    rebuild,
    serve,
    talk,
    trial,
    voice,
)
from chinwag.errors import ChinwagError

EXTRAS = {
    **dict.fromkeys(("torch", "transformers", "peft", "accelerate"), "train"),
    **dict.fromkeys(("sacrebleu", "sklearn", "textblob"), "train"),
    **dict.fromkeys(("av", "inflect", "librosa", "scipy", "sounddevice"), "voice"),
    "faiss": "corpora",
    "opensmile": "opensmile",
    "tensorflow_hub": "use",
}

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # importing rich would double the time of `--help`
    context_settings={"max_content_width": 100},
)
app.command()(talk.chat)
app.command()(voice.voice)
app.command()(talk.replay)
app.command()(serve.serve)
app.command()(author.init)
app.command()(author.check)
app.command()(author.train)
app.command()(author.schema)
app.add_typer(conversations.app, name="conversations")
app.add_typer(data.app, name="data")
evaluate.app.command("bot")(trial.evaluate_bot)
app.add_typer(evaluate.app, name="eval")
app.command()(rank.rank)
app.command()(rank.train_ranker)
app.command()(explain.explain)
app.command()(explain.train_explainer)
app.command()(voice.train_voice)
app.command()(voice.answer_clip)
app.command()(rebuild.rebuild)
for group in (app, conversations.app, data.app, evaluate.app):
    for command in group.registered_commands:  # else a long summary is cut short, and not wrapped
        command.short_help = (command.callback.__doc__ or "").partition("\n\n")[0]


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"chinwag {version('chinwag')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Bots that get tasks done and hold a conversation in the same chat."""


def main() -> None:
    gc.set_threshold(50_000)  # start-up makes many objects and no garbage
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    log = logging.getLogger("chinwag")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    try:
        app(prog_name="chinwag")
    except ChinwagError as error:
        _refuse(str(error))
    except ModuleNotFoundError as error:
        if not (extra := EXTRAS.get(error.name or "")):
            raise
        _refuse(f'That needs more packages. In chinwag\'s folder, run: pip install ".[{extra}]"')


def _refuse(message: str) -> None:
    typer.secho(message, fg="red", err=True)
    sys.exit(2)
