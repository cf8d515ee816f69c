"""A turn of each feature through each interface, with a usual bot and one ten times its size."""

import statistics
from argparse import Namespace
from pathlib import Path

import generated
from commands import rows_for
from generated import Dialogue
from interfaces import INTERFACES
from measuring import Figure, apart, peak
from reporting import attempted, by_size, duration, memory, table

Script = dict[str, list[Dialogue]]  # by feature


def measure(options: Namespace, folder: Path) -> None:
    bots = [generated.resort(folder / f"resort-{scale}", scale) for scale in (1, 10)]
    script = generated.resort_dialogues()
    if options.quick:
        script = {feature: dialogues[:2] for feature, dialogues in script.items()}
    caption = f"A bot of {generated.RESORT}, and one with ten times as many of each."
    by_size(caption, ["Usual", "Ten times"], rows_for(bots, 1))
    table(
        "A turn's time with the usual bot and the large one, and its growth. "
        "Slack and Telegram are local mocks, on the same cores.",
        ["", *script, "Peak MB"],
        [[name, *_cells(attempted(_sizes, name, bots, script))] for name in INTERFACES],
    )


def _sizes(interface: str, bots: list[Path], script: Script) -> list[list[Figure]]:
    return [apart(_played, interface, bot, script) for bot in bots]


def _played(interface: str, bot: Path, script: Script) -> list[Figure]:
    """For each feature, the median of its dialogues' mean turns. The first of each warms up."""
    order = [(None, dialogues[0]) for dialogues in script.values()]
    order += [(feature, one) for feature, dialogues in script.items() for one in dialogues[1:]]
    lines = [[text for _, text in dialogue] for _, dialogue in order]
    times = zip(order, INTERFACES[interface](bot, lines), strict=True)
    means = [(feature, seconds / len(dialogue)) for (feature, dialogue), seconds in times]
    return [
        Figure(statistics.median(mean for own, mean in means if own == feature), peak())
        for feature in script
    ]


def _cells(sizes: list[list[Figure]] | str) -> list[str]:
    if isinstance(sizes, str):
        return [sizes]
    times = [
        f"{duration(usual.seconds)} / {duration(large.seconds)} "
        f"({large.seconds / usual.seconds:.1f}x)"
        for usual, large in zip(*sizes, strict=True)
    ]
    return [*times, memory(figures[0] for figures in sizes)]
