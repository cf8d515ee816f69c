"""One turn as GPT-2 should read and write it."""

from dataclasses import dataclass

from chinwag.skills.task import script
from chinwag.skills.task.script import Scene, Script

ONLY_CHAT = f" {script.CHAT[0]}"  # the one token that tells chat from a task


@dataclass(frozen=True)
class Lesson:
    """`state` stops short where the rest is not known. `reply` is (result, act, response)."""

    script: Script
    scene: Scene
    state: str
    reply: tuple[str, str, str] | None = None
