"""`chinwag init`, `check`, `train` and `schema`."""

import shlex
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chinwag.cli.neural import train_neural
from chinwag.cli.talk import BOT_HELP, from_inside
from chinwag.errors import InputError

if TYPE_CHECKING:
    from chinwag.config.schema import Bot

STARTERS = Path(__file__).parents[1] / "config" / "starters"
SCHEMA_FILE = "bot.schema.json"
ENOUGH_EXAMPLES = 3

BotName = Annotated[str, typer.Argument(help=BOT_HELP)]


def init(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR", help="Where to put it.")] = None,
    template: Annotated[str, typer.Option(metavar="NAME", help="What to start from.")] = "bakery",
    listing: Annotated[bool, typer.Option("--list", help="List the templates.")] = False,
) -> None:
    """Start a bot from a working example."""
    if listing:
        typer.echo(_menu())
        return
    if template not in _templates():
        raise InputError(f"There is no template named `{template}`. Choose one of:\n{_menu()}")
    if folder is None:
        raise InputError("Name a folder for the bot, as in: chinwag init my_bot")
    files = _starter_files(STARTERS / template)
    _write_new(folder, files)
    bot = shlex.quote(str(folder))
    typer.echo(f"Created {', '.join(map(str, files))} in {folder}. Edit bot.yml, and try:\n")
    typer.echo(f"  chinwag chat {bot} --watch")
    typer.echo(f"  chinwag check {bot}")
    typer.echo(f"  chinwag replay --bot {bot} {shlex.quote(str(folder / 'tests'))}/*.yml")


def check(bot: BotName = "concierge") -> None:
    """Find every mistake in a bot."""
    from chinwag.config.data import DataPlace

    checked = _checked(bot)
    notes = sorted(checked.rasa.findings.notes, key=_by_place) if checked.rasa else []
    for note in notes:
        typer.echo(note)
    typer.echo(f"No mistakes in {checked.name}: {_contents(checked)}.")
    if notes:
        typer.echo(f"{_count(len(notes), 'thing')} above will have no effect here.")
    if (folder := checked.shared(DataPlace).path).is_dir():
        typer.echo(f"Its data is in {folder}")


def train(
    bot: BotName = "concierge",
    offline: Annotated[
        bool, typer.Option("--offline", help="Also prepare every model, to run with no network.")
    ] = False,
    neural: Annotated[bool, typer.Option("--neural", help="Also adapt GPT-2 to it.")] = False,
    dialogues: Annotated[
        list[Path] | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="For --neural: a replay script, or a file of MultiWOZ, FusedChat or SGD.",
        ),
    ] = None,
    store: Annotated[
        str | None, typer.Option(metavar="URL", help="For --neural: learn from its conversations.")
    ] = None,
    base: Annotated[
        str | None, typer.Option(help="For --neural: a larger GPT-2's name or folder.")
    ] = None,
    turns: Annotated[int, typer.Option(min=20, help="For --neural: how many to simulate.")] = 4000,
) -> None:
    """Check a bot, and learn its examples and documents."""
    if (dialogues or store or base) and not neural:
        raise InputError("--dialogues, --store and --base are for GPT-2. Add --neural.")
    started = time.perf_counter()
    from chinwag.skills.examples import intents_of

    checked = _checked(bot)
    intents_of(checked)
    if checked.rasa:
        from chinwag.skills.rasa.understanding import Understanding

        checked.shared(Understanding)
    if checked.docs:
        from chinwag.knowledge.docs import Docs

        Docs(checked.docs)
    if offline:
        from chinwag.agent.plugins import Parts
        from chinwag.agent.voicing import ears_of, hears
        from chinwag.models.adapter import SHIPPED
        from chinwag.models.runtime import prepared

        for name in ("sentences", "reader", "intents"):  # the parts that use others prepare them
            prepared(SHIPPED / f"{name}.safetensors")
        Parts(checked)
        if hears(checked):
            ears_of(checked)
    typer.echo(f"Learnt {_contents(checked)} in {time.perf_counter() - started:.1f} s.")
    for name, task in checked.tasks.items():
        if task.engine == "authored" and len(task.examples) < ENOUGH_EXAMPLES:
            typer.echo(
                f"Hint: `{name}` has {_count(len(task.examples), 'example')}. "
                f"With {ENOUGH_EXAMPLES} or more, it is recognised more often."
            )
    if neural:
        train_neural(checked, dialogues or [], store, base, turns)


def schema() -> None:
    """Print the JSON Schema of bot.yml, for editors."""
    typer.echo(bot_schema().encode(), nl=False)


def bot_schema() -> str:
    from chinwag.config.json_schema import json_schema
    from chinwag.skills.task.kinds import SLOT_TYPES

    return json_schema(SLOT_TYPES)


def _checked(bot: str) -> "Bot":
    from chinwag.agent.checking import checked_bot
    from chinwag.config.loading import bot_file

    file = bot_file(from_inside(bot)[0])  # no bot at all is bad input, and not a failed check
    try:
        return checked_bot(file)
    except InputError as error:
        typer.echo(str(error))
        typer.secho(f"{_count(len(str(error).splitlines()), 'mistake')}.", fg="red", err=True)
        raise typer.Exit(1) from None


def _contents(bot: "Bot") -> str:
    from chinwag.config.templates import listed
    from chinwag.knowledge.faq import questions

    if project := bot.rasa:
        intents = {example.intent for example in project.nlu.examples}
        stories, rules = ({one.name for one in some} for some in (project.stories, project.rules))
        parts = [_count(len(intents), "intent"), _count(len(project.nlu.examples), "example")]
        parts += [_count(len(project.domain.forms), "form"), _count(len(rules), "rule")]
        return listed([*parts, f"{len(stories):,} {'story' if len(stories) == 1 else 'stories'}"])
    asked = [question.ask for question in questions(bot)]
    examples = sum(map(len, [*asked, *(task.examples for task in bot.tasks.values())]))
    parts = [_count(len(bot.tasks), "task"), _count(len(asked), "FAQ answer")]
    documents = [f"the documents in {bot.docs.name}"] if bot.docs else []
    return listed([*parts, _count(examples, "example"), *documents])


def _by_place(note: str) -> list[str]:
    return [part.zfill(9) if part.isdigit() else part for part in note.split(":")]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _templates() -> dict[str, str]:
    """Each template's name, and the comment that its bot.yml starts with."""
    return {
        file.parent.name: file.read_text("utf-8").partition("\n")[0].removeprefix("# ")
        for file in sorted(STARTERS.glob("*/bot.yml"))
    }


def _menu() -> str:
    templates = _templates()
    width = max(map(len, templates))
    return "\n".join(f"{name:<{width}}  {about}" for name, about in templates.items())


def _starter_files(starter: Path) -> dict[Path, bytes]:
    files = {
        file.relative_to(starter): file.read_bytes()
        for file in sorted(starter.rglob("*"))
        if file.is_file() and file.suffix != ".pyc"
    }
    hint = f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode()
    return files | {
        Path("bot.yml"): hint + files[Path("bot.yml")],
        Path(SCHEMA_FILE): bot_schema().encode(),
    }


def _write_new(folder: Path, files: dict[Path, bytes]) -> None:
    targets = {folder / name: content for name, content in files.items()}
    try:
        if taken := [str(file) for file in targets if file.is_symlink() or file.exists()]:
            raise InputError(f"This would overwrite {', '.join(taken)}. Choose another folder.")
        for file in targets:
            file.parent.mkdir(parents=True, exist_ok=True)
        for file, content in targets.items():
            file.write_bytes(content)
    except OSError as error:
        raise InputError(f"Cannot create {error.filename or folder}: {error.strerror}.") from None
