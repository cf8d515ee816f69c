"""`chinwag rebuild`: trains one of the shipped models again."""

import pkgutil
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

DATA_HELP = "The folder of corpora that docs/training.md describes."
TRAINERS = {
    "router": "chinwag.training.router:train_router",
    "ranker": "chinwag.training.ranker.trainer:train_ranker",
    "distress": "chinwag.training.distress:train_distress",
    "generator": "chinwag.training.generator:train_generator",
    "reader": "chinwag.training.reader.trainer:train_reader",
    "intents": "chinwag.training.purpose.encoder:train_intents",
    "arbiter": "chinwag.training.purpose.arbiter:train_arbiter",
    "sentences": "chinwag.training.sentences:build_sentences",
    "tasks": "chinwag.training.tasks.gpt2:train_tasks",
    "explainer": "chinwag.training.dialect.shipped:train_explainer",
    "manner": "chinwag.training.voice.shipped:train_manner",
}


class Model(StrEnum):
    router = "router"
    ranker = "ranker"
    distress = "distress"
    generator = "generator"
    reader = "reader"
    intents = "intents"
    arbiter = "arbiter"
    sentences = "sentences"
    tasks = "tasks"
    explainer = "explainer"
    manner = "manner"


def rebuild(
    model: Model,
    data: Annotated[Path, typer.Option(help=DATA_HELP)],
    out: Annotated[Path | None, typer.Option(help="By default runs/MODEL.safetensors.")] = None,
    share: Annotated[float, typer.Option(min=0, max=1, help="How much of the data to use.")] = 1.0,
    simulated: Annotated[
        int, typer.Option(min=0, help="Turns, for `tasks` and `router`.")
    ] = 24_000,
    taught: Annotated[int, typer.Option(min=0, help="Turns for `ranker`'s teacher.")] = 0,
    seed: int = 0,
    start: Annotated[
        Path | None, typer.Option(exists=True, help="An adapter to go on from.")
    ] = None,
) -> None:
    """Train a shipped model. Run the same command again to resume it."""
    from chinwag.training.loop import Run

    out = out or Path("runs", f"{model}.safetensors")
    run = Run(data, out, out.with_suffix(".checkpoint"), share, simulated, seed, start, taught)
    pkgutil.resolve_name(TRAINERS[model])(run)
    typer.echo(out)
