"""`chinwag eval`: scores a model through the same int8 path that a chat uses."""

import json
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from chinwag.cli.rebuild import DATA_HELP

app = typer.Typer(no_args_is_help=True, help="Score a model on public corpora.")


class Split(StrEnum):
    validation = "validation"
    test = "test"


Data = Annotated[Path, typer.Option(help=DATA_HELP)]
Weights = Annotated[
    Path | None, typer.Option(exists=True, help="An adapter, in place of the shipped one.")
]
Limit = Annotated[int | None, typer.Option(min=1, help="Score at most this many from each set.")]
Json = Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")]


@app.command()
def mode(
    data: Data,
    split: Split = Split.validation,
    adapter: Weights = None,
    limit: Limit = None,
    json: Json = False,
) -> None:
    """Accuracy of the task-or-chat classifier."""
    from chinwag.training.evaluation.mode import score_mode

    _report(score_mode(data, split, _or_shipped(adapter, "router"), limit), json)


@app.command()
def tasks(
    data: Data,
    split: Split = Split.validation,
    adapter: Weights = None,
    limit: Limit = None,
    json: Json = False,
) -> None:
    """Joint goal accuracy, inform and success on MultiWOZ after FusedChat's openings."""
    from chinwag.training.evaluation.tasks import score_tasks

    _report(score_tasks(data, split, _or_shipped(adapter, "tasks"), limit), json)


@app.command()
def retrieval(
    data: Data,
    split: Split = Split.validation,
    adapter: Weights = None,
    limit: Limit = None,
    json: Json = False,
) -> None:
    """How often the dual encoder ranks the true reply first among ten."""
    from chinwag.training.evaluation.retrieval import score_retrieval

    _report(score_retrieval(data, split, _or_shipped(adapter, "ranker"), limit), json)


def _or_shipped(adapter: Path | None, name: str) -> Path:
    from chinwag.models.adapter import SHIPPED

    return adapter or SHIPPED / f"{name}.safetensors"


def _report(scores: Mapping[str, float], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(scores))
        return
    for name, score in scores.items():
        shown = f"{score:,}" if isinstance(score, int) else f"{score:.3f}"
        typer.echo(f"{name:<{max(map(len, scores))}}  {shown}")
