"""From YAML on disk to checked settings, with every mistake placed by file and line."""

from pathlib import Path
from typing import Any

from chinwag.config.files import read_yaml_text
from chinwag.config.mistakes import Mistakes
from chinwag.config.reading import Reader
from chinwag.config.schema import Bot
from chinwag.config.shapes import Shape
from chinwag.config.syntax import mended, untabbed
from chinwag.config.validating import Model, validated
from chinwag.errors import ConfigError, InputError

BUNDLED = Path(__file__).parent / "bots"
DEFAULT_BOT = "concierge"
RASA_DOMAINS = ("domain.yml", "domain.yaml", "domain", "domains")


def bot_file(bot: str | Path) -> Path:
    """`bot` is a folder that holds `bot.yml`, that file, or a bundled bot's name.

    For a Rasa project's folder, it is the file or folder of its domain.
    """
    path = Path(bot).expanduser()
    for file in (path, path / "bot.yml", BUNDLED / str(bot) / "bot.yml"):
        if file.is_file():
            return file
    if domain := next(
        (one for one in (path, *(path / n for n in RASA_DOMAINS)) if is_rasa(one)), None
    ):
        return domain
    if misnamed := next(path.glob("[Bb][Oo][Tt].[Yy]*"), None):  # such as Notepad's bot.yml.txt
        raise ConfigError(f"{bot} has no bot.yml. Rename {misnamed.name} to that.")
    bundled = ", ".join(sorted(folder.name for folder in BUNDLED.iterdir()))
    raise ConfigError(
        f"{bot} is not a folder with a bot.yml, a Rasa project or a bundled bot ({bundled})."
    )


def load_bot(bot: str | Path = DEFAULT_BOT) -> Bot:
    loaded, mistakes = salvaged_bot(bot)
    if loaded is None or mistakes:
        raise mistakes.error()
    return loaded


def is_rasa(path: Path) -> bool:
    return path.name in RASA_DOMAINS and path.exists() and not (path / "bot.yml").exists()


def salvaged_bot(bot: str | Path) -> tuple[Bot | None, Mistakes]:
    if not is_rasa(file := bot_file(bot)):
        return salvage(file, Bot)
    from chinwag.config.rasa.bot import bot_for

    return bot_for(file), Mistakes(file)


def load_yaml(file: Path, model: type[Model]) -> Model:
    loaded, mistakes = salvage(file, model)
    if loaded is None or mistakes:
        raise mistakes.error()
    return loaded


def salvage(file: Path, model: type[Model]) -> tuple[Model | None, Mistakes]:
    """As much of the file as can be used, and what is wrong with the rest."""

    def read(lines: list[str], mistakes: Mistakes) -> Any:
        return Reader(Shape(model), lines, mistakes).read(mended(lines, mistakes))

    def cost(lines: list[str]) -> int:
        trial = Mistakes(file)
        return len(trial) if validated(read(lines, trial), model, trial) else len(lines) + 1

    mistakes = Mistakes(file)
    try:
        text = read_yaml_text(file)
    except InputError as error:
        raise ConfigError(str(error)) from None
    lines = untabbed(text.split("\n"), mistakes, cost)
    return validated(read(lines, mistakes), model, mistakes), mistakes
