"""A bot's actions and validators, by name."""

import difflib
import inspect
import logging
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

from chinwag.config.installed import installed
from chinwag.config.schema import Bot
from chinwag.errors import ConfigError
from chinwag.protocols import Action
from chinwag.records import Request
from chinwag.skills.task.actions.calls import HttpCall
from chinwag.skills.task.actions.functions import Function
from chinwag.skills.task.actions.importing import BotCode
from chinwag.skills.task.actions.rasa import ActionServer, RasaAction, class_webhooks
from chinwag.skills.task.actions.results import ActionError, as_choices
from chinwag.skills.task.actions.running import Runner, blocking

log = logging.getLogger(__name__)


class Actions:
    """Make it with `bot.shared(Actions)`, which imports the bot's actions.py once."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._code = BotCode(bot.folder)
        self._runner = Runner(own_loop=True)
        self._found: dict[str, Action] = {}
        self.validator = cache(self._validator)
        self._file = bot.folder / "bot.yml"
        with self._code.explained(f"the actions in {bot.folder}"):
            has_code = self._code.has("actions") and not bot.rasa  # which may be a server's to run
            self._modules = list(self._code.modules("actions")) if has_code else []
            self._classes = class_webhooks(self._modules, self._runner)

    def find(self, name: str) -> Action:
        if name not in self._found:
            action = (
                self._http_call(name)
                or self._function(name)
                or self._class(name)
                or self._installed(name)
                or self._on_server(name)
            )
            if action is None:
                raise self._unknown("action", name, self._parameters_for(name))
            self._found[name] = action
        return self._found[name]

    def replace(self, name: str, action: Action) -> None:
        self._found[name] = action

    def timeout(self, name: str) -> float:
        settings = self._bot.actions.get(name)
        return (settings.timeout if settings else None) or self._bot.action_timeout

    def ask(self, name: str, request: Request) -> Any:
        """The result of an action that changes nothing. Blocks."""
        action = self.find(name)
        return blocking(lambda: action(request), self.timeout(name))

    def choices(self, name: str, request: Request) -> list[str]:
        return as_choices(self.ask(name, request))

    def _validator(self, task: str, slot: str) -> Function | None:
        """The function that checks a slot, if it has one."""
        name = self._validator_name(task, slot)
        function = self._function(name)
        if function is None and self._bot.tasks[task].slots[slot].validator:
            function = self._installed(name)
            if function is None:
                raise self._unknown("validator", name, ["value"])
        return function

    def validated(self, task: str, slot: str, value: Any, request: Request) -> Any:
        """The value to keep. Blocks, and raises `Refusal`."""
        if function := self.validator(task, slot):
            timeout = self.timeout(self._validator_name(task, slot))
            return function.validate(slot, value, request, timeout)
        judge = self._class(form := f"validate_{task}")
        if judge is None and self._server_validates(task):
            judge = self._on_server(form)
        if judge is None:
            return value
        return blocking(lambda: judge.validate(slot, value, request), self.timeout(form))

    def unfilled(self, name: str, slots: Iterable[str]) -> list[str]:
        """A function's required parameters, or a call's placeholders, that nothing would fill."""
        action = self.find(name)
        return action.unfilled(slots) if isinstance(action, Function | HttpCall) else []

    def results(self, name: str) -> set[str] | None:
        """The keys of an action's result, if they can be known without running it."""
        action = self.find(name)
        return action.results() if isinstance(action, Function) else None

    def _validator_name(self, task: str, slot: str) -> str:
        return self._bot.tasks[task].slots[slot].validator or f"validate_{slot.replace('-', '_')}"

    def _http_call(self, name: str) -> HttpCall | None:
        settings = self._bot.actions.get(name)
        if not (settings and settings.url):
            return None
        return HttpCall(settings, self._bot, self.timeout(name), f"{self._file}: actions.{name}")

    def _function(self, name: str) -> Function | None:
        homes = [module for module in self._modules if _is_function(vars(module).get(name))]
        if not homes:
            return None
        function = vars(homes[0])[name]
        rivals = [module for module in homes if vars(module)[name] is not function]
        if rivals and homes[0] is not self._modules[0]:  # __init__.py may settle it
            files = f"{homes[0].__file__} and {rivals[0].__file__}"
            raise ConfigError(f"{files} each have a `{name}`. Rename one.")
        with self._code.explained(f"`{name}`"):
            return Function(function, self._bot, self._runner)

    def _class(self, name: str) -> RasaAction | None:
        return RasaAction(name, self._bot, self._classes[name]) if name in self._classes else None

    def _installed(self, name: str) -> Function | None:
        points = {} if ":" in name else {one.name: one for one in installed("action")}
        if ":" not in name and name not in points:
            return None
        # An application's own functions may use clients that belong to its event loop.
        own = self._code.has(name.partition(":")[0])
        with self._code.explained(f"`{name}`"):
            function = points[name].load() if name in points else self._code.resolve(name)
            return Function(function, self._bot, self._runner if own else Runner(own_loop=False))

    @cached_property
    def _server(self) -> ActionServer | None:
        url = self._bot.action_server
        return ActionServer(url, f"{self._file}: action_server") if url else None

    def _server_validates(self, task: str) -> bool:
        """While the server is down, values go unchecked only if their action must wait for it."""
        try:
            return bool(self._server and self._server.lists(f"validate_{task}"))
        except (ActionError, TimeoutError) as error:
            name = self._bot.tasks[task].action
            if not name or name in self._classes or not isinstance(self.find(name), RasaAction):
                raise
            log.warning("The action server's validators were skipped: %r", error)
            return False

    def _on_server(self, name: str) -> RasaAction | None:
        if self._server is None:
            return None
        return RasaAction(name, self._bot, self._server.webhook(self.timeout(name)))

    def _parameters_for(self, name: str) -> list[str]:
        for task in self._bot.tasks.values():
            if name in [user.action for user in (task, task.change, task.cancel) if user]:
                return [slot for slot in task.slots if slot.isidentifier()]
        return []

    def _unknown(self, kind: str, name: str, parameters: list[str]) -> ConfigError:
        known = [k for module in self._modules for k, v in vars(module).items() if _is_function(v)]
        known += [call for call, settings in self._bot.actions.items() if settings.url]
        known += [*self._classes, *installed("action").names]
        guess = "".join(f" Did you mean `{c}`?" for c in difflib.get_close_matches(name, known, 1))
        package = self._bot.folder / "actions"
        home = package / "__init__.py" if package.is_dir() else package.with_suffix(".py")
        return ConfigError(
            f"There is no {kind} named `{name}`.{guess} "
            f"To write it, add to {home}: def {name}({', '.join(parameters)}):"
        )


def _is_function(member: Any) -> bool:
    return callable(member) and not inspect.isclass(member)
