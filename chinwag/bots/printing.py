"""How a conversation looks in a terminal."""

import json
import shlex
import shutil
import sys
import textwrap

import typer

from chinwag.records import Turn


def transcribe(turn: Turn, echo: bool) -> None:
    if echo:
        say("you", turn.text)
    for reply in turn.replies:
        # A native bot's question names its choices. A Rasa project's may not.
        titles = [f"[{one.title}]" for one in reply.buttons if turn.skill == "rasa"]
        is_shown = reply.custom and turn.skill == "rasa"
        custom = json.dumps(reply.custom, ensure_ascii=False) if is_shown else ""
        if text := "\n".join(filter(None, [reply.text, reply.image, custom, " ".join(titles)])):
            say("bot", text)


def say(speaker: str, text: str) -> None:
    lines = text.splitlines()
    if sys.stdout.isatty():
        width = max(min(shutil.get_terminal_size().columns, 110) - 6, 20)
        # An address that is broken over two lines cannot be clicked.
        wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
        lines = [part for line in lines for part in wrapper.wrap(line) or [""]]
    text = "\n     ".join(lines)
    colour = "green" if speaker == "bot" else "cyan"
    typer.echo(f"{typer.style(speaker, fg=colour, bold=True)}  {text}")


def show(text: str) -> None:
    typer.echo(textwrap.indent(text, "     "))


def notice(text: str) -> None:
    typer.secho(f"     {text}", dim=True, err=True)


def how_to_go_on(conversation: str) -> None:
    notice(f"To go on later, add: --conversation {shlex.quote(conversation)}")
