"""Whole commands, from start to exit: `--help`, `check`, `train`, and Rasa's training."""

import shutil
from argparse import Namespace
from pathlib import Path

import generated
from generated import written
from measuring import CHINWAG, Figure, first_reply, of_command, training
from reporting import NO_RASA, Row, attempted, by_size

OPENER = generated.FORMS[0][0][1]


def start(options: Namespace, folder: Path) -> None:
    repeats, request = 1 if options.quick else 5, "a cheap restaurant please"
    rows = [
        Row("`chinwag --help`", [of_command([*CHINWAG, "--help"], repeats)]),
        Row("the concierge's first reply", [first_reply("concierge", request, repeats)]),
    ]
    by_size("From the start of the process, with the models cached.", ["Time"], rows)


def train(options: Namespace, folder: Path) -> None:
    repeats = 1 if options.quick else 3
    forms = [written(folder / f"forms-{n}", {"bot.yml": generated.forms(n)}) for n in (1, 10)]
    by_size("A bot of forms.", ["10 tasks", "100 tasks"], rows_for(forms, repeats))


def project(options: Namespace, folder: Path) -> None:
    import rasa_project

    repeats = 1 if options.quick else 3
    projects = [
        written(folder / f"project-{n}", rasa_project.project(generated.forms(n), "default"))
        for n in (1, 10)
    ]
    by_size("A generated Rasa project.", ["10 forms", "100 forms"], rows_for(projects, 1))
    if not options.project:
        print("Training beside Rasa's is not measured: it needs `--project PATH`.\n")
        return
    copy = _copied(options.project, folder / "project")
    ours = [training(copy, repeats)]
    theirs = attempted(rasa_training, options.rasa, copy) if options.rasa else NO_RASA
    rows = [Row("`chinwag train`", ours), Row("`rasa train`", theirs, ours)]
    by_size(f"The Rasa project {options.project.name}, from nothing learnt.", ["Time"], rows)


def rasa_training(python: Path, folder: Path) -> list[Figure]:
    return [of_command([python, "-m", "rasa", "train"], folder=folder)]


def rows_for(bots: list[Path], repeats: int) -> list[Row]:
    checks = [of_command([*CHINWAG, "check", bot], repeats) for bot in bots]
    trainings, starts = [], []
    for bot in bots:
        trainings.append(training(bot, repeats))
        starts.append(first_reply(bot, OPENER, repeats))
    return [
        Row("`chinwag check`", checks),
        Row("`chinwag train`", trainings),
        Row("start to first reply", starts),
    ]


def _copied(project: Path, to: Path) -> Path:
    """Rasa writes into a project, and would reuse the models and the cache that it found there."""
    ignore = shutil.ignore_patterns(".*", "models")
    shutil.copytree(project, to, ignore=ignore, copy_function=shutil.copyfile).chmod(0o700)
    return to
