"""A ten-task bot beside the same bot in Rasa: its training, and its turns in one process.

"Finished" counts the dialogues whose last reply says that the task is done, whatever values it
ended with: it shows that the turns did real work, and is no measure of accuracy.
"""

import json
import statistics
import sys
from argparse import Namespace
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import player
import rasa_project
from commands import rasa_training
from generated import DONE, FORMS, SCRIPT, WARM_UP, written
from measuring import Figure, apart, peak, run, training
from reporting import NO_RASA, attempted, duration, memory, table


class Timed(NamedTuple):
    kind: str
    seconds: float
    reply: str


class Result(NamedTuple):
    training: Figure
    turns: list[Timed]
    megabytes: float

    def median(self, kind: str | None = None) -> float:
        return statistics.median(turn.seconds for turn in self.turns if kind in (None, turn.kind))

    @property
    def slow(self) -> float:
        return statistics.quantiles((turn.seconds for turn in self.turns), n=20)[-1]


def measure(options: Namespace, folder: Path) -> None:
    bot = written(folder / "chinwag", {"bot.yml": SCRIPT["bot"]})
    ours = Result(training(bot, 1 if options.quick else 3), *apart(play, bot))
    rows = [["chinwag", *_cells(ours, ours)]]
    for pipeline in rasa_project.CONFIGURATIONS:
        theirs = attempted(_rasa, options.rasa, folder, pipeline) if options.rasa else NO_RASA
        cells = [theirs] if isinstance(theirs, str) else _cells(theirs, ours)
        rows.append([f"Rasa, {pipeline} pipeline", *cells])
    table(
        f"Ten tasks, {len(ours.turns)} turns. A chinwag turn includes its action and a durable "
        "save, and Rasa keeps its conversations in memory.",
        ["", "Training", "Median turn", "95th percentile", "Finished", "Peak MB, training / turns"],
        rows,
    )
    kinds = [*dict.fromkeys(turn.kind for turn in ours.turns)]
    table("Chinwag's median turn, by kind.", kinds, [[duration(ours.median(k)) for k in kinds]])


def play(bot: Path, rasa: Path | None = None) -> tuple[list[Timed], float]:
    command = [rasa or sys.executable, player.__file__, "rasa" if rasa else "chinwag", bot]
    lines = {uuid4().hex: [text for _, text in dialogue] for dialogue in WARM_UP + FORMS}
    answers = json.loads(run(command, bot, json.dumps(lines)).splitlines()[-1])
    kinds = (kind for dialogue in WARM_UP + FORMS for kind, _ in dialogue)
    turns = [Timed(kind, *answer) for kind, answer in zip(kinds, answers, strict=True)]
    return [turn for turn in turns if turn.kind != "warm-up"], peak()


def _rasa(python: Path, folder: Path, pipeline: str) -> Result:
    bot = written(folder / f"rasa-{pipeline}", rasa_project.project(SCRIPT["bot"], pipeline))
    return Result(*rasa_training(python, bot), *apart(play, bot, python))


def _cells(result: Result, ours: Result) -> list[str]:
    times, usual = ([r.training.seconds, r.median(), r.slow] for r in (result, ours))
    finished = sum(turn.kind == "yes" and DONE in turn.reply for turn in result.turns)
    return [
        *(
            duration(seconds) + f" ({seconds / own:.1f}x)" * (result is not ours)
            for seconds, own in zip(times, usual, strict=True)
        ),
        f"{finished} of {len(FORMS)}",
        memory([result.training, Figure(0, result.megabytes)]),
    ]
