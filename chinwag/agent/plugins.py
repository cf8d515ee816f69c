"""Finding a part by the name that `bot.yml` gives it."""

import pkgutil
from importlib.metadata import entry_points
from typing import Any

from chinwag.errors import ConfigError


def find(kind: str, name: str) -> Any:
    """The object that `module:Name` or an entry point in the group `chinwag.<kind>s` names."""
    registered = entry_points(group=f"chinwag.{kind}s")
    if ":" not in name and name not in registered.names:
        known = ", ".join(sorted(registered.names)) or "none"
        raise ConfigError(f"There is no {kind} named `{name}`. Installed: {known}.")
    try:
        return pkgutil.resolve_name(name) if ":" in name else registered[name].load()
    except (ImportError, AttributeError, ValueError) as error:
        raise ConfigError(f"Cannot load the {kind} `{name}`: {error}.") from None
