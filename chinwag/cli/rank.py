"""`chinwag rank` and `chinwag train-ranker`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from chinwag.cli.talk import BOT_HELP
from chinwag.errors import InputError


def rank(
    message: Annotated[str | None, typer.Argument(help="What the user said.")] = None,
    candidates: Annotated[list[str] | None, typer.Argument(help="The replies to rank.")] = None,
    json: Annotated[
        bool, typer.Option("--json", help='Read lines of {"context", "candidates"}.')
    ] = False,
    bot: Annotated[
        str, typer.Option(help=f"Whose ranker and assertions. {BOT_HELP}")
    ] = "concierge",
    explain: Annotated[
        bool, typer.Option("--explain", help="Let explanations count too, which is slower.")
    ] = False,
) -> None:
    """Score replies to a message with the dual encoder and commonsense."""
    if json == bool(message) or (message and not candidates):
        raise InputError(
            'Give either --json, or a message and replies, as in: rank "I won" "Hooray" "Oh no"'
        )
    from chinwag.agent.limits import checked_text
    from chinwag.bots import rank_lines, views
    from chinwag.config.loading import load_bot
    from chinwag.knowledge.explanations.live import Explanations
    from chinwag.skills.chat.ranking import Ranking

    ranking = Ranking(config := load_bot(bot))
    ranked = partial(rank_lines.ranked, ranking, Explanations(config) if explain else None)
    if message and candidates:
        texts = [*map(checked_text, candidates)]
        matches = zip(ranked([checked_text(message)], texts), texts, strict=True)
        for match, text in sorted(matches, key=lambda one: -one[0].score):
            counted = f"  [{views.assertion(match.why['assertion'])}]" if match.why else ""
            typer.echo(f"{match.score:5.2f}  {text}{counted}")
    else:
        rank_lines.answer(ranked, sys.stdin.buffer, sys.stdout.buffer)


def train_ranker(
    logs: Annotated[list[Path], typer.Argument(help="Dialogues, in any form of docs/data.md.")],
    out: Annotated[Path, typer.Option(help="Where to write it.")] = Path("ranker.safetensors"),
    taught: Annotated[
        int | None,
        typer.Option(min=0, help="Turns for the cross-encoder: all with a GPU, and none without."),
    ] = None,
) -> None:
    """Adapt the dual encoder to your own chat logs. Run the same command again to resume it."""
    from chinwag.training.ranker.logs import train_on_logs

    before, after, count = train_on_logs(logs, out, taught)
    typer.echo(
        f"Of {count:,} held-out replies, it picks {after:.1%} out of ten. "
        f"The shipped ranker picks {before:.1%}."
    )
    if after <= before:
        typer.echo("That is no better, so keep the shipped one, or try again with more logs.")
        return
    typer.echo(f"To use it, put this in bot.yml:\n\n  chat:\n    ranker: {out.resolve()}")
