"""Authored bots' speed beside Rasa's, in one run:  python benchmarks/authored.py [--rasa PYTHON]

Every figure comes from a new process, which plays each dialogue of authored.yml once. A chinwag
turn includes its action and a durable save; Rasa keeps its conversations in memory. "Finished"
counts the dialogues whose last reply says that the task is done, whatever values it ended with:
it shows that the turns did real work, and is no measure of accuracy.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

import generated
import player
import rasa_project
from generated import Dialogue
from platformdirs import user_cache_path
from ruamel.yaml import YAML

SCRIPT = YAML(typ="safe").load(Path(__file__).with_suffix(".yml"))
DIALOGUES = [[turn.popitem() for turn in dialogue] for dialogue in SCRIPT["dialogues"]]
WARM_UP = [[("warm-up", line) for line in lines] for lines in SCRIPT["warm_up"]]
DONE = SCRIPT["bot"]["tasks"]["table"]["reply"]
CHINWAG = [sys.executable, "-m", "chinwag"]
TABLE_ROWS = (10_000, 100_000)


class Timed(NamedTuple):
    kind: str
    text: str
    seconds: float
    reply: str


@dataclass(frozen=True)
class Played:
    load: float
    turns: list[Timed]

    def median(self, kind: str | None = None) -> float:
        return statistics.median(turn.seconds for turn in self.turns if kind in (None, turn.kind))

    @property
    def slow(self) -> float:
        return statistics.quantiles((turn.seconds for turn in self.turns), n=20)[-1]

    @property
    def finished(self) -> str:
        done = sum(turn.kind == "yes" and DONE in turn.reply for turn in self.turns)
        return f"{done} of {len(DIALOGUES)} finished"


def isolate(folder: Path) -> None:
    """Points the cache and the store at `folder`, borrowing any models that are prepared."""
    usual = Path(os.environ.get("CHINWAG_CACHE") or user_cache_path("chinwag"))
    (folder / "cache").mkdir()
    for manifest in usual.glob("*/checksums.json"):
        if not manifest.parent.name.startswith("intents-"):
            (folder / "cache" / manifest.parent.name).symlink_to(manifest.parent.resolve())
    os.environ["CHINWAG_CACHE"], os.environ["CHINWAG_DATA"] = f"{folder}/cache", f"{folder}/data"
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"


def written(folder: Path, files: dict[str, Any]) -> Path:
    yaml = YAML()
    yaml.representer.ignore_aliases = lambda _: True
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        yaml.dump(content, folder / name)
    return folder


def run(command: list[str], folder: Path, given: str = "") -> tuple[float, str]:
    started = time.perf_counter()
    ended = subprocess.run(command, cwd=folder, input=given, capture_output=True, text=True)
    if ended.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{ended.stdout}{ended.stderr}")
    return time.perf_counter() - started, ended.stdout


def train(bot: Path) -> float:
    for learnt in Path(os.environ["CHINWAG_CACHE"]).glob("intents-*/checksums.json"):
        shutil.rmtree(learnt.parent)
    return run([*CHINWAG, "train", str(bot)], bot)[0]


def play(bot: Path, dialogues: list[Dialogue], rasa: str | None = None) -> Played:
    command = [rasa or sys.executable, player.__file__, "rasa" if rasa else "chinwag", str(bot)]
    lines = {uuid4().hex: [text for _, text in dialogue] for dialogue in dialogues}
    result = json.loads(run(command, bot, json.dumps(lines))[1].splitlines()[-1])
    said = (turn for dialogue in dialogues for turn in dialogue)
    turns = [Timed(*turn, *answer) for turn, answer in zip(said, result["turns"], strict=True)]
    (bot / "transcript.txt").write_text(
        "".join(f"{turn.seconds * 1000:7.1f} ms  {turn.text}  ->  {turn.reply}\n" for turn in turns)
    )
    return Played(result["load"], [turn for turn in turns if turn.kind != "warm-up"])


def through_json(bot: Path, dialogues: list[Dialogue]) -> Iterator[tuple[str, float]]:
    """Each turn's kind and time. The first turn's includes starting the process."""
    command = [*CHINWAG, "chat", str(bot), "--json", "--now", player.NOW]
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as chat:
        assert chat.stdin and chat.stdout
        for dialogue in dialogues:
            conversation = uuid4().hex
            for kind, text in dialogue:
                line = json.dumps({"text": text, "conversation": conversation})
                chat.stdin.write(f"{line}\n".encode())
                chat.stdin.flush()
                assert b"replies" in chat.stdout.readline()
                yield kind, time.perf_counter() - started
                started = time.perf_counter()


def first_reply(bot: Path) -> float:
    [(_, seconds)] = through_json(bot, [DIALOGUES[0][:1]])
    return seconds


def show(label: str, seconds: float, note: str = "") -> None:
    amount = f"{seconds:7.2f} s " if seconds >= 0.5 else f"{seconds * 1000:7.1f} ms"
    print(f"  {label:<26}{amount}  {note}".rstrip(), flush=True)


def show_kinds(played: Played) -> None:
    kinds = [turn.kind for turn in played.turns]
    for kind in dict.fromkeys(kinds):
        show(f"  {kind}", played.median(kind), f"{kinds.count(kind)} turns")


def small_bot(folder: Path) -> tuple[float, Played]:
    bot = written(folder / "small", {"bot.yml": SCRIPT["bot"]})
    list(through_json(bot, WARM_UP))  # prepares any base model that was not there to borrow
    texts = [text for dialogue in DIALOGUES for _, text in dialogue]
    print(f"chinwag, 10 tasks: {len(texts)} turns, {len({*texts})} different messages")
    show("train", training := statistics.median(train(bot) for _ in range(3)))
    show("start to first reply", statistics.median(first_reply(bot) for _ in range(5)))
    played = play(bot, WARM_UP + DIALOGUES)
    show("median turn", played.median(), played.finished)
    show_kinds(played)
    show("95th percentile", played.slow)
    piped = [taken for kind, taken in through_json(bot, WARM_UP + DIALOGUES) if kind != "warm-up"]
    show("median, by chat --json", statistics.median(piped))
    return training, played


def large_bot(folder: Path) -> None:
    definition = generated.enlarged(SCRIPT["bot"], SCRIPT["nouns"])
    bot = written(folder / "large", {"bot.yml": definition})
    print(f"chinwag, {len(definition['tasks'])} tasks")
    show("train", train(bot))
    played = play(bot, WARM_UP + DIALOGUES)
    show("median turn", played.median(), played.finished)
    show("95th percentile", played.slow)


def search(folder: Path, size: int, file: str) -> None:
    shop, rows = SCRIPT["shop"], generated.furniture(size)
    definition = shop | {"tasks": {"find": shop["tasks"]["find"] | {"table": file}}}
    bot = written(folder / f"{size}-{file}", {"bot.yml": definition})
    generated.write_table(rows, bot / file)
    print(f"chinwag, searching {size:,} rows of {file}")
    played = play(bot, generated.searches(rows))
    first, later = played.turns[0], Played(played.load, played.turns[1:])
    show("load, with the models", played.load)
    show("first turn", first.seconds)
    show("median later turn", later.median())
    show_kinds(later)
    show("slowest later turn", max(turn.seconds for turn in later.turns))


def rasa(folder: Path, python: str, configuration: str, training: float, ours: Played) -> None:
    files = rasa_project.project(SCRIPT["bot"], configuration)
    bot = written(folder / f"rasa-{configuration}", files)
    print(f"Rasa, 10 tasks, {configuration} pipeline")
    taken = run([python, "-m", "rasa", "train"], bot)[0]
    show("train", taken, f"{taken / training:.1f}x chinwag's")
    played = play(bot, WARM_UP + DIALOGUES, python)
    ratio = played.median() / ours.median()
    show("median turn", played.median(), f"{ratio:.1f}x chinwag's, {played.finished}")
    show("95th percentile", played.slow, f"{played.slow / ours.slow:.1f}x chinwag's")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Times authored bots, and Rasa beside them.")
    parser.add_argument(
        "--rasa",
        metavar="PYTHON",
        type=os.path.abspath,
        help="the path of a Python with rasa==3.6.21",
    )
    parser.add_argument("--only", choices=rasa_project.CONFIGURATIONS, help="one Rasa pipeline")
    parser.add_argument("--keep", metavar="DIR", type=Path, help="a new folder for the transcripts")
    options = parser.parse_args()
    if options.rasa and not shutil.which(options.rasa):
        parser.error(f"{options.rasa} is not a program")
    if options.keep and options.keep.exists():  # Rasa would reuse what it had trained there
        parser.error(f"{options.keep} exists. Name a new folder")
    return options


def main(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as name:
        isolate(Path(name))
        folder = Path(options.keep or name).absolute()
        training, played = small_bot(folder)
        for configuration in rasa_project.CONFIGURATIONS:
            if options.rasa and options.only in (None, configuration):
                rasa(folder, options.rasa, configuration, training, played)
        large_bot(folder)
        for size in TABLE_ROWS:
            for file in ("stock.csv", "stock.sqlite"):
                search(folder, size, file)


if __name__ == "__main__":
    main(arguments())
