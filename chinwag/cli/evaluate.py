"""`chinwag eval`: scores a model through the same int8 path that a chat uses."""

import json
import textwrap
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from chinwag.cli.explain import Model
from chinwag.cli.rebuild import DATA_HELP
from chinwag.cli.talk import BOT_HELP
from chinwag.errors import InputError

app = typer.Typer(no_args_is_help=True, help="Score a model on public corpora or a bot's examples.")


class Split(StrEnum):
    validation = "validation"
    test = "test"


class Engine(StrEnum):
    authored = "authored"
    neural = "neural"


class Services(StrEnum):
    dev = "dev"
    test = "test"


DESIGNS = {"classification-based": "classifier", "two-in-one": "two_in_one"}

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
    from chinwag.training.multiwoz import cambridge

    _report(score_tasks(cambridge(data).but(neural=adapter), data, split, limit), json)


@app.command()
def fusedchat(
    data: Annotated[Path, typer.Option(help=f"{DATA_HELP} Or FusedChat or MultiWOZ, unpacked.")],
    split: Split = Split.validation,
    adapter: Weights = None,
    limit: Limit = None,
    json: Json = False,
) -> None:
    """The thesis's table, for the classification-based design and for the two-in-one."""
    from chinwag.training.evaluation.perplexity import chat_perplexity
    from chinwag.training.evaluation.tasks import score_tasks
    from chinwag.training.multiwoz import cambridge

    columns = {}
    for design, router in DESIGNS.items():
        bot = cambridge(data).but(neural=adapter, router=router)
        columns[design] = score_tasks(bot, data, split, limit)
        if (perplexity := chat_perplexity(bot, data, split, limit)) is not None:
            columns[design]["perplexity"] = perplexity
    _report_columns(columns, json)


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


@app.command()
def explanations(
    file: Annotated[Path, typer.Argument(help="CICERO v1 or v2, as it is published.")],
    model: Model = None,
    limit: Limit = None,
    json: Json = False,
) -> None:
    """How well the explainer selects every right answer, by question and with choices dropped."""
    from chinwag.knowledge.explanations.explainer import Explainer
    from chinwag.training.dialect.cicero import read_cicero
    from chinwag.training.evaluation.explanations import score_explainer

    rows = read_cicero(file)[:limit]
    _report(score_explainer(Explainer(model), rows), json)


@app.command()
def intents(
    bot: Annotated[str | None, typer.Argument(help=BOT_HELP)] = None,
    train: Annotated[
        Path | None, typer.Option(help='In place of a bot: JSON Lines of {"text", "label"}.')
    ] = None,
    test: Annotated[
        Path | None, typer.Option(help="Labelled messages to score. By default, cross-validate.")
    ] = None,
    out_of_scope: Annotated[
        Path | None, typer.Option(help='Messages to refuse: JSON Lines of {"text"}.')
    ] = None,
    names: Annotated[
        bool, typer.Option(help="Learn from the words of each label in --train, too.")
    ] = True,
    json: Json = False,
) -> None:
    """How well tasks and FAQs are told apart, and which examples get confused."""
    from chinwag.training.evaluation import intents as scoring

    if bot and not train:
        from chinwag.config.loading import load_bot
        from chinwag.skills.examples import examples_of

        examples = examples_of(load_bot(bot))
    elif train and not bot:
        examples = scoring.read_examples(train)
        examples = scoring.with_names(examples) if names else examples
    else:
        raise InputError("Give either a bot's folder or --train FILE.")
    scores, confusions = scoring.score_intents(
        examples,
        scoring.read_examples(test, examples) if test else None,
        scoring.read_messages(out_of_scope) if out_of_scope else [],
    )
    _report_confusions(scores, confusions, json)


@app.command()
def slots(
    data: Data,
    split: Split = Split.validation,
    limit: Annotated[
        int | None, typer.Option(min=1, help="Score at most this many dialogues.")
    ] = None,
    json: Json = False,
    errors: Annotated[int, typer.Option(min=0, help="Show this many errors of each kind.")] = 0,
    services: Annotated[
        Services, typer.Option(help="SGD's dev set, in two splits, or all of its test set.")
    ] = Services.dev,
    engine: Engine = Engine.authored,
    examples: Annotated[bool, typer.Option(help="Give each task five examples.")] = True,
    adapter: Weights = None,
) -> None:
    """Slot filling by bots written from SGD's schemas."""
    from chinwag.training.evaluation.slots import METHOD, Entrant, score_slots

    found = score_slots(data, services, split, limit, Entrant(engine, examples, adapter))
    _report_errors(METHOD, *found, shown=errors, as_json=json)


def _report_errors(
    method: str,
    scores: Mapping[str, float],
    errors: Mapping[str, list[dict[str, Any]]],
    shown: int,
    as_json: bool,
) -> None:
    counts = {kind: len(found) for kind, found in errors.items()}
    examples = {kind: found[:shown] for kind, found in errors.items() if shown}
    if as_json:
        typer.echo(json.dumps({"method": method, **scores, "errors": counts, "examples": examples}))
        return
    typer.echo(textwrap.fill(method, 100) + "\n")
    _report(scores, as_json=False)
    typer.echo("\nErrors, each counted at the turn where it arises:")
    _report(counts or {"none": 0}, as_json=False)
    for kind, found in examples.items():
        typer.echo(f"\n== {kind}: {counts[kind]:,}")
        for error in found:
            typer.echo("".join(f"\n  {name:<8}  {value}" for name, value in error.items()))


def _report_confusions(
    scores: Mapping[str, float], confusions: list[dict[str, Any]], as_json: bool
) -> None:
    if as_json:
        typer.echo(json.dumps({**scores, "confusions": confusions}))
        return
    _report(scores, as_json=False)
    for confusion in confusions:
        typer.echo("\n{label} -> {read as}: {count}".format_map(confusion))
        for message in confusion["messages"]:
            typer.echo("  {text}\n    nearest example: {nearest example}".format_map(message))


@app.command()
def repair(
    file: Annotated[Path, typer.Argument(help='Lines of {"question", "text", "cue"}.')],
    adapter: Weights = None,
    json: Json = False,
) -> None:
    """How often the reader knows what a message does: cancel, correct, answer and so on."""
    from chinwag.training.evaluation.repair import score_repair

    _report(score_repair(file, _or_shipped(adapter, "reader")), json)


def _or_shipped(adapter: Path | None, name: str) -> Path:
    from chinwag.models.adapter import SHIPPED

    return adapter or SHIPPED / f"{name}.safetensors"


def _report_columns(columns: Mapping[str, Mapping[str, float]], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(columns))
        return
    names = [*next(iter(columns.values()))]
    width = max(map(len, names))
    typer.echo(" " * width + "".join(f"  {title}" for title in columns))
    for name in names:
        cells = (f"  {_shown(scores[name]):>{len(title)}}" for title, scores in columns.items())
        typer.echo(f"{name:<{width}}{''.join(cells)}")


def _shown(score: float) -> str:
    return f"{score:,}" if isinstance(score, int) else f"{score:.3f}"


def _report(scores: Mapping[str, float], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(scores))
        return
    for name, score in scores.items():
        typer.echo(f"{name:<{max(map(len, scores))}}  {_shown(score)}")
