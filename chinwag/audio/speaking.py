"""Saying replies aloud, through a speech program that is installed separately."""

import re
import shlex
import shutil
import subprocess
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from chinwag.audio.spoken_forms import as_spoken
from chinwag.errors import ChinwagError, InputError

PROGRAMS = ("espeak-ng", "espeak", "say")  # given no text, each reads standard input
PLAYERS = ("afplay", "ffplay -nodisp -autoexit -loglevel error", "paplay", "aplay -q")
SECONDS_TO_START = 30
SECONDS_A_CHARACTER = 0.25  # several times slower than speech
# With no sound device or no file to write to, espeak-ng and ffplay complain but exit with 0.
COMPLAINTS = ("error:", "Can't write to", "Failed to open")


class Speaker:
    """Runs `program`, a command line that reads text on standard input, once for each reply."""

    def __init__(self, program: str | None = None) -> None:
        self._command = _default_command() if program is None else _command(program)
        self._player = _player() if _needs_player(self._command) else None

    def say(self, text: str, today: date) -> None:
        """Returns when the reply has been said."""
        # espeak and piper take [[...]] for phonemes, and `say` takes it for commands.
        words = re.sub(r"[\[\]]", " ", as_spoken(text, today)).strip()
        if not any(char.isalnum() for char in words):
            return
        seconds = SECONDS_TO_START + SECONDS_A_CHARACTER * len(words)
        if self._player is None:
            _run(self._command, f"{words}\n", seconds)
            return
        with TemporaryDirectory(prefix="chinwag-") as folder:
            sound = str(Path(folder, "reply.wav"))
            _run([*self._command, "-f", sound], f"{words}\n", seconds)
            _run([*self._player, sound], "", seconds)


def _command(program: str) -> list[str]:
    try:
        command = shlex.split(program)
    except ValueError as error:
        raise InputError(f"Cannot read the speech command {program!r}: {error}.") from error
    if not command:
        raise InputError("The speech command is empty. Name a program, such as espeak-ng.")
    if not shutil.which(command[0]):
        raise InputError(f"Cannot find the speech program {command[0]!r}. Is it installed?")
    return command


def _default_command() -> list[str]:
    if command := _first_installed(PROGRAMS):
        return command
    raise InputError("No speech program was found. Install espeak-ng, or name another one.")


def _needs_player(command: list[str]) -> bool:
    """With no output option, piper plays only through ffplay, and otherwise writes output.wav."""
    is_piper = Path(command[0]).stem == "piper" or command[1:3] == ["-m", "piper"]
    return is_piper and not any(word.startswith(("-f", "-d", "--output")) for word in command)


def _player() -> list[str]:
    if command := _first_installed(PLAYERS):
        return command
    raise InputError("piper needs a sound player. Install ffplay (from ffmpeg), paplay or aplay.")


def _first_installed(lines: tuple[str, ...]) -> list[str] | None:
    return next((command for command in map(str.split, lines) if shutil.which(command[0])), None)


def _run(command: list[str], text: str, seconds: float) -> None:
    """The program stays in our process group, so Ctrl-C reaches it whichever thread is waiting."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            input=text.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired as error:
        reason = _last_line(error.stderr) or "it gave no reason"
        raise ChinwagError(f"{name} did not finish in {seconds:.0f} seconds: {reason}") from error
    except OSError as error:
        raise ChinwagError(f"Cannot run {name}: {error.strerror}.") from error
    reason = _last_line(done.stderr)
    if done.returncode or reason.startswith(COMPLAINTS):
        raise ChinwagError(f"{name} could not speak: {reason or f'exit status {done.returncode}'}")


def _last_line(output: bytes | None) -> str:
    return (output or b"").decode(errors="replace").strip().rpartition("\n")[2].strip()
