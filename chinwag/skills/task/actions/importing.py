"""Importing the Python files in a bot's folder.

They become a package with a name of its own, and their `import` statements look there first. So
every load is fresh, two bots may both have a helpers.py, and `sys.path` stays as it is.
"""

import builtins
import importlib
import itertools
import pkgutil
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from chinwag.errors import ConfigError

PREFIX = "_chinwag_bot_"
_numbers = itertools.count(1)


class BotCode:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._package = f"{PREFIX}{next(_numbers)}"
        spec = ModuleSpec(self._package, None)
        spec.submodule_search_locations = [str(self.folder)]
        package = sys.modules[self._package] = module_from_spec(spec)
        vars(package)["__builtins__"] = vars(builtins) | {"__import__": self._import}
        if _FINDER not in sys.meta_path:
            sys.meta_path.insert(0, _FINDER)

    def has(self, module: str) -> bool:
        top = module.partition(".")[0]
        path = self.folder / top
        if not top.isidentifier() or top in sys.builtin_module_names:
            return False
        if path.with_suffix(".py").is_file() or (path / "__init__.py").is_file():
            return True
        # A plain folder, such as data/ or email/, hides no installed package.
        return path.is_dir() and (top == "actions" or not (top in sys.modules or find_spec(top)))

    def resolve(self, reference: str) -> Any:
        """The object that `module:name` stands for, in this folder or else installed."""
        local = self.has(reference.partition(":")[0])
        return pkgutil.resolve_name(f"{self._package}.{reference}" if local else reference)

    def modules(self, name: str) -> Iterator[ModuleType]:
        """A module, followed by all its submodules."""
        module = importlib.import_module(f"{self._package}.{name}")
        yield module
        for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
            if not child.name.startswith("__"):
                yield from self.modules(f"{name}.{child.name}")

    @contextmanager
    def explained(self, what: str) -> Iterator[None]:
        """Turns whatever loading raises into a `ConfigError` at the bot's own line."""
        try:
            yield
        except (Exception, SystemExit) as error:
            place = self._place(error) or f"Cannot load {what}"
            raise ConfigError(f"{place}: {self._cause(error)}") from None

    def _place(self, error: BaseException) -> str | None:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames]
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno or 1))
        own = [
            f"{file}:{line}"
            for file, line in places
            if Path(file).is_relative_to(self.folder)
            and self.has(Path(file).relative_to(self.folder).parts[0])  # and not in its .venv
        ]
        return own[-1] if own else None

    def _cause(self, error: BaseException) -> str:
        text = error.msg if isinstance(error, SyntaxError) else str(error)
        cause = f"{type(error).__name__}: {text}".replace(f"{self._package}.", "").rstrip(".: ")
        if not isinstance(error, ModuleNotFoundError):
            return f"{cause}."
        if (error.name or "").partition(".")[0] == "rasa_sdk":
            return f'{cause}. In chinwag\'s folder, run: pip install ".[rasa]"'
        return f"{cause}. Correct the name, or install its package with pip."

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        if level or not self.has(name):
            return builtins.__import__(name, globals, locals, fromlist, level)
        module = builtins.__import__(f"{self._package}.{name}", globals, locals, fromlist)
        return module if fromlist else sys.modules[f"{self._package}.{name.partition('.')[0]}"]


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """Never from a .pyc, which misses an edit of the same size within the same second."""
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        package = sys.modules[self.name.partition(".")[0]]
        vars(module)["__builtins__"] = vars(package)["__builtins__"]
        super().exec_module(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not (name.startswith(PREFIX) and path):
            return None
        return FileFinder(path[0], (_Loader, [".py"])).find_spec(name)


_FINDER = _Finder()
