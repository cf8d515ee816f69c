"""`chinwag explain` and `chinwag train-explainer`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from chinwag.cli.conversations import stored_turns
from chinwag.cli.talk import BOT_HELP, StoreUrl
from chinwag.errors import InputError

Model = Annotated[
    str | None, typer.Option(help="A file from `train-explainer`, or any T5's name or folder.")
]


class Group(StrEnum):
    primary = "primary"
    single = "single"
    concept = "concept"
    denoising = "denoising"
    sorting = "sorting"
    all = "all"


def explain(
    file: Annotated[
        Path | None, typer.Argument(help="A transcript with a turn a line, or an export.")
    ] = None,
    conversation: Annotated[
        str | None, typer.Option(metavar="ID", help="A stored conversation, in place of a file.")
    ] = None,
    json: Annotated[
        bool,
        typer.Option("--json", help='Read lines of {"dialogue", "target", "question", "choices"}.'),
    ] = False,
    target: Annotated[
        list[int] | None,
        typer.Option(
            help="Which turn, from 0. By default the last, or the user's last. Repeatable."
        ),
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Explain every turn.")] = False,
    question: Annotated[
        list[str] | None,
        typer.Option(help="One of the five, such as cause, or your own words. Repeatable."),
    ] = None,
    model: Model = None,
    bot: Annotated[str, typer.Option(help=f"Whose model and store. {BOT_HELP}")] = "concierge",
    store: StoreUrl = None,
) -> None:
    """Guess at what lies behind a turn: its cause, what follows, the motive and the reaction."""
    if [bool(file), conversation is not None, json].count(True) != 1:
        raise InputError("Give one of: a transcript's file, --conversation ID, or --json.")
    from chinwag.bots import explain_lines, explain_view
    from chinwag.config.loading import load_bot
    from chinwag.knowledge.explanations.explainer import Explainer, source_of
    from chinwag.knowledge.explanations.prompts import QUESTIONS, question_of
    from chinwag.knowledge.explanations.transcripts import read_transcript, spoken

    questions = [question_of(one) for one in question or QUESTIONS]
    dialogues = read_transcript(file) if file else []
    if conversation is not None:
        dialogues = [spoken(stored_turns(conversation, bot, store))]
    targets = [explain_view.targets(turns, target, every) for turns in dialogues]
    config = load_bot(bot)
    explainer = Explainer(model or source_of(config.explanations.model, config.folder))
    if json:
        explain_lines.answer(explainer, sys.stdin.buffer, sys.stdout.buffer)
        return
    typer.secho("These are a model's guesses, and may well be wrong.", dim=True)
    for turns, some in zip(dialogues, targets, strict=True):
        typer.echo()
        for line in explain_view.explained(explainer, turns, some, questions):
            typer.echo(line)


def train_explainer(
    rows: Annotated[list[Path], typer.Argument(help="CICERO v1 or v2, as it is published.")],
    base: Annotated[str, typer.Option(help="A T5's name or folder.")] = "google/flan-t5-small",
    out: Annotated[Path, typer.Option(help="Where to write it.")] = Path("explainer.safetensors"),
    without: Annotated[
        list[Group] | None, typer.Option(help="A group of objectives to leave out. Repeatable.")
    ] = None,
    share: Annotated[
        float, typer.Option(min=0, max=1, help="How much of the pre-training to do.")
    ] = 1.0,
    epochs: Annotated[int, typer.Option(min=1, help="Of the fine-tuning.")] = 1,
    seed: int = 0,
) -> None:
    """Pre-train a T5 on DIALeCT's objectives, then fine-tune it. Run it again to resume."""
    from chinwag.training.dialect.cicero import read_cicero

    found = [row for path in rows for row in read_cicero(path)]

    from chinwag.training.dialect.objectives import GROUPS
    from chinwag.training.dialect.trainer import train
    from chinwag.training.loop import Run

    groups = [group for group in GROUPS if not {group, Group.all} & {*(without or [])}]
    run = Run(rows[0].parent, out, out.with_suffix(".checkpoint"), share, seed=seed)
    train(base, found, groups, epochs, run)
    typer.echo(f"To use it, put this in bot.yml:\n\n  explanations: {out.resolve()}")
