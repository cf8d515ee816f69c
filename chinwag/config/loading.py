"""From YAML on disk to checked settings, with every mistake placed by file and line."""

import difflib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from chinwag.config.files import read_text
from chinwag.config.schema import Bot
from chinwag.errors import ConfigError

BUNDLED = Path(__file__).parent / "bots"
DEFAULT_BOT = "concierge"

Model = TypeVar("Model", bound=BaseModel)


def load_bot(bot: str | Path = DEFAULT_BOT) -> Bot:
    """`bot` is a folder that holds `bot.yml`, that file, or a bundled bot's name."""
    bundled = sorted(folder.name for folder in BUNDLED.iterdir())
    path = Path(bot).expanduser()
    for file in (path, path / "bot.yml", BUNDLED / str(bot) / "bot.yml"):
        if file.is_file():
            return load_yaml(file, Bot)
    raise ConfigError(
        f"{bot} is neither a folder with a bot.yml nor a bundled bot ({', '.join(bundled)})."
    )


def load_yaml(file: Path, model: type[Model]) -> Model:
    text = read_text(file)
    try:
        return model.model_validate(
            YAML(typ="safe", pure=True).load(text), context={"folder": file.parent}
        )
    except YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", str(error))
        hint = " Indent with spaces, not tabs." if "\\t" in problem else ""
        raise ConfigError(f"{file}:{mark.line + 1 if mark else 1}: {problem}.{hint}") from None
    except ValidationError as error:
        tree = YAML().load(text)  # slower, but it keeps line numbers
        raise ConfigError(
            "\n".join(
                f"{file}:{_line(tree, fault['loc'])}: {_explain(fault, model)}"
                for fault in error.errors()
            )
        ) from None
    except RecursionError:
        raise ConfigError(f"{file}: nested too deeply.") from None
    except ValueError as error:  # a date such as 2027-02-30
        raise ConfigError(f"{file}: {error}.") from None


def _line(node: Any, path: Sequence[str | int]) -> int:
    line = 0
    for step in path:
        if step not in (getattr(getattr(node, "lc", None), "data", None) or {}):
            break
        line, node = node.lc.data[step][0], node[step]
    return line + 1


def _explain(fault: Any, model: type[BaseModel]) -> str:
    where = ".".join(map(str, fault["loc"])) or "the file"
    if fault["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        parts = [schema, *schema.get("$defs", {}).values()]
        keys = {key for part in parts for key in part.get("properties", {})} - {fault["loc"][-1]}
        close = difflib.get_close_matches(str(fault["loc"][-1]), keys, 1)
        return f"unknown key `{where}`." + (f" Did you mean `{close[0]}`?" if close else "")
    if fault["type"] == "model_type":
        return f"{where} should hold `key: value` lines."
    return f"{where}: {fault['msg'].removeprefix('Value error, ')}."
