"""Draws docs/speed.svg and docs/ranking.svg from the tables in docs/evaluation.md."""

import re
from itertools import dropwhile, takewhile
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

DOCS = Path(__file__).parent.parent / "docs"
BLUE, ORANGE, GREEN, INK = "#0072b2", "#e69f00", "#009e73", "#24292f"
STYLE = {
    "svg.hashsalt": "chinwag",  # ids are otherwise random
    "svg.fonttype": "none",
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "ytick.left": False,
    "figure.facecolor": "white",  # no one ink has enough contrast on both light and dark pages
}
CLEAR = {"facecolor": "white", "linewidth": 0, "pad": 0.5}  # behind a figure that a line crosses

Table = dict[str, dict[str, str]]  # cells, by row and then column


def table(page: str, heading: str, column: str) -> Table:
    """The first under `heading` that has `column`."""
    section = page.partition(f"\n### {heading}\n")[2].partition("\n#")[0].splitlines()
    lines = takewhile(bool, dropwhile(lambda line: f"| {column} |" not in line, section))
    cells = [[cell.strip(" *") for cell in line.split("|")[1:-1]] for line in lines]
    if not cells:
        raise SystemExit(f"docs/evaluation.md has no column `{column}` under `### {heading}`.")
    return {row[0]: dict(zip(cells[0], row, strict=True)) for row in cells[2:]}


def ratio_bars(axes: Axes, rows: Table, colours: dict[str, str]) -> None:
    """A bar for each column in `colours`. It starts at 1x, so a loss points the other way."""
    height = 0.8 / len(colours)
    for at, (column, colour) in enumerate(colours.items()):
        cells = [row[column] for row in rows.values()]
        places = [row - 0.4 + (at + 0.5) * height for row in range(len(rows))]
        widths = [float(cell.removesuffix("x")) - 1 for cell in cells]
        bars = axes.barh(places, widths, height, left=1, color=colour, label=column)
        axes.bar_label(bars, cells, padding=3, fontsize=8, bbox=CLEAR)
    axes.axvline(1, color=INK, linewidth=1)
    axes.axvline(2, color=INK, linewidth=0.8, linestyle="--")
    axes.set_yticks(range(len(rows)), list(rows))
    axes.invert_yaxis()


def speed(page: str) -> Figure:
    serving = {name: row for name, row in table(page, "Serving", "Ratio").items() if row["Ratio"]}
    models = table(page, "Models", "transformers")
    _, _, first, second = next(iter(models.values()))
    figure = Figure((7.5, 4.8), layout="constrained")
    top, bottom = figure.subplots(2, sharex=True, height_ratios=[len(serving), 1.6 * len(models)])
    ratio_bars(top, serving, {"Ratio": GREEN})
    ratio_bars(bottom, models, {first: BLUE, second: ORANGE})
    top.set_title("Serving, against Rasa")
    bottom.set_title("Models, against the same weights elsewhere")
    bottom.legend(loc="lower right", frameon=False)
    bottom.set_xscale("log")
    bottom.set_xticks(ticks := [0.5, 1, 2, 5, 10, 20, 50], [f"{tick}x" for tick in ticks])
    bottom.minorticks_off()
    ends = [1 + bar.get_width() for axes in (top, bottom) for bar in axes.patches]
    bottom.set_xlim(min(1, *ends) / 1.6, max(ends) * 1.6)
    bottom.set_xlabel("chinwag's advantage (log scale); under 1x the peer is ahead")
    return figure


def ranking(page: str) -> Figure:
    column, scores = "Recall@1 of 10", {}
    for name, row in table(page, "Ranking", column).items():
        figures = re.findall(r"\.\d+", row[column].partition("(")[0])
        names, comma, remark = name.partition(",")  # "A / B, one epoch" is two models
        for one, score in zip(names.split(" / "), figures, strict=True):
            scores[one + comma + remark] = score
    figure = Figure((7.5, 2.7), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(list(scores), [float(score) for score in scores.values()], color=BLUE)
    axes.bar_label(bars, list(scores.values()), padding=3, fontsize=8)
    axes.set(xlim=(0, 1), xlabel=column, title="Ranking replies on DailyDialog's test split")
    axes.invert_yaxis()
    return figure


def main() -> None:
    page = (DOCS / "evaluation.md").read_text(encoding="utf-8")
    matplotlib.rcdefaults()  # not the user's own matplotlibrc
    with matplotlib.rc_context(STYLE):
        for draw in (speed, ranking):
            path = DOCS / f"{draw.__name__}.svg"
            draw(page).savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
