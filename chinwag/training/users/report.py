"""How simulated users fared: the figures, and the failures as a replay script's dialogues."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from chinwag.config.schema import Bot
from chinwag.training.users.trial import Attempt

ALL = "(all)"


def figures(attempts: Sequence[Attempt]) -> dict[str, dict[str, Any]]:
    """For each task, and then for all."""
    groups = {one.task: [a for a in attempts if a.task == one.task] for one in attempts}
    return {name: _figures(some) for name, some in [*groups.items(), (ALL, attempts)]}


def table(found: dict[str, dict[str, Any]]) -> str:
    width = max(map(len, found))
    lines = [f"{'':<{width}}  users  finished  wrong values  turns to finish"]
    for name, row in found.items():
        turns = f"{row['turns']:.1f}" if row["turns"] else "-"
        counts = f"{row['users']:>5}  {row['finished']:>8.0%}  {row['wrong']:>12}"
        lines.append(f"{name:<{width}}  {counts}  {turns:>15}")
    return "\n".join(lines)


def failures(attempts: Sequence[Attempt], bot: Bot) -> list[dict[str, Any]]:
    """Each turn expects what the user had said by then, so a replay shows where it went astray."""
    dialogues = []
    for number, attempt in enumerate(attempts, 1):
        if attempt.ending == "finished":
            continue
        steps: list[dict[str, Any]] = [
            {"user": turn.text, "expect": {"slots": _unless_secret(told, bot, attempt.task)}}
            for turn, told in attempt.turns
        ]
        action = bot.tasks[attempt.task].action
        steps[-1]["expect"] = {"slots": _unless_secret(attempt.goal, bot, attempt.task)}
        steps[-1]["expect"] |= {"actions": [action]} if action else {}
        name, now = f"user {number}, {attempt.task}: {attempt.ending}", attempt.turns[0][0].at
        about = {"name": name, "now": f"{now:%Y-%m-%dT%H:%M}", "run_actions": False}
        dialogues.append(about | {"turns": steps})
    return dialogues


def _figures(attempts: Sequence[Attempt]) -> dict[str, Any]:
    lengths = [len(one.turns) for one in attempts if one.ending == "finished"]
    return {
        "users": len(attempts),
        "finished": len(lengths) / len(attempts),
        "wrong": sum(one.ending == "wrong" for one in attempts),
        "turns": fmean(lengths) if lengths else None,
    }


def _unless_secret(slots: dict[str, Any], bot: Bot, task: str) -> dict[str, Any]:
    """A turn's state does not show one."""
    declared = bot.tasks[task].slots
    return {s: held for s, held in slots.items() if not (s in declared and declared[s].secret)}
