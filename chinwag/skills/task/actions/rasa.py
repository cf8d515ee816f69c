"""rasa-sdk actions, in this process or on an action server. Both speak the webhook's JSON."""

import asyncio
import inspect
import logging
import sys
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any
from urllib.parse import urljoin, urlsplit

from chinwag.config.schema import Bot
from chinwag.config.templates import fill
from chinwag.errors import Refusal
from chinwag.records import Request
from chinwag.skills.task.actions import web
from chinwag.skills.task.actions.results import REPLIES, ActionError, as_result, json_safe
from chinwag.skills.task.actions.running import Runner, blocking
from chinwag.skills.task.actions.tracker import REQUESTED_SLOT, webhook_body

LISTING_SECONDS = 2

Webhook = Callable[[dict[str, Any]], Awaitable[Any]]

log = logging.getLogger(__name__)
# The SDK warns of each slot that a form leaves unchecked, which would interrupt a terminal chat.
logging.getLogger("rasa_sdk.forms").addFilter(lambda line: "Skipping valid" not in str(line.msg))


class RejectedError(ActionError):
    def __init__(self) -> None:
        super().__init__("it rejected the request")


@dataclass(frozen=True)
class RasaAction:
    name: str
    bot: Bot
    webhook: Webhook

    async def __call__(self, request: Request) -> dict[str, Any]:
        return await self._run(request, None)

    async def validate(self, slot: str, value: Any, request: Request) -> Any:
        candidate = replace(request, arguments={**request.arguments, slot: value})
        result = await self._run(candidate, slot)
        if result.get(slot, value) is None:
            raise Refusal(" ".join(one["text"] for one in result.get(REPLIES, [])).strip(), slot)
        return result.get(slot, value)

    async def _run(self, request: Request, candidate: str | None) -> dict[str, Any]:
        answer = await self.webhook(
            json_safe(webhook_body(self.name, request, self.bot, candidate))
        )
        if not isinstance(answer, dict) or "events" not in answer:
            raise ActionError("the answer is not an action server's")
        slots = self._slots(_objects(answer["events"]))
        known = {name: value for name, value in request.arguments.items() if value is not None}
        replies = [self._reply(one, slots | known) for one in _objects(answer.get("responses"))]
        return as_result(slots | {REPLIES: replies})

    def _slots(self, events: list[dict[str, Any]]) -> dict[str, Any]:
        slots = {}
        for event in events:
            kind = event.get("event")
            if kind == "action_execution_rejected":
                raise RejectedError
            if kind != "slot":
                log.warning("The `%s` event of %s has no effect here.", kind, self.name)
            elif event.get("name") != REQUESTED_SLOT:
                slots[str(event.get("name"))] = event.get("value")
        return slots

    def _reply(self, response: dict[str, Any], slots: Mapping[str, Any]) -> dict[str, Any]:
        text = response.get("text")
        if template := response.get("response") or response.get("template"):
            if template not in self.bot.phrases:
                log.warning("%s says `%s`, which is not under `phrases`.", self.name, template)
                return {}
            facts = [*slots.items(), *response.items()]
            values = {name: str(value) for name, value in facts if value not in (None, [], {})}
            text = text or fill(self.bot.phrases[template], values)
        custom = response.get("custom") or {}
        rich = {name: response[name] for name in ("attachment", "elements") if response.get(name)}
        return {
            "text": text,
            "buttons": response.get("buttons") or response.get("quick_replies"),
            "image": response.get("image"),
            "custom": rich | (custom if isinstance(custom, dict) else {"items": custom}),
        }


def _objects(items: Any) -> list[dict[str, Any]]:
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def class_webhooks(modules: Iterable[ModuleType], runner: Runner) -> dict[str, Webhook]:
    """The Action classes in these modules, by their `name()`."""
    if not (sdk := sys.modules.get("rasa_sdk")):
        return {}
    members = (member for module in modules for member in vars(module).values())
    classes: list[Any] = list(dict.fromkeys(filter(inspect.isclass, members)))
    actions = [
        kind()
        for kind in classes
        if sdk.Action in inspect.getmro(kind)
        and not (inspect.isabstract(kind) or kind.__module__.startswith("rasa_sdk."))
        and kind.name not in (sdk.Action.name, sdk.FormValidationAction.name)  # a base class
    ]
    return {action.name(): _in_process(action, runner) for action in actions}


def _in_process(action: Any, runner: Runner) -> Webhook:
    sdk, executors = import_module("rasa_sdk"), import_module("rasa_sdk.executor")  # optional

    # A validation action's `run` is async, but it calls these methods, which may block.
    blocks = isinstance(action, sdk.ValidationAction) and not all(
        inspect.iscoroutinefunction(getattr(action, name))
        for name in dir(action)
        if name.startswith(("validate_", "extract_"))
    )

    async def run(dispatcher: Any, tracker: Any, domain: Any) -> Any:
        if blocks and not runner.is_one_thread and inspect.iscoroutinefunction(action.run):
            return await runner.call(asyncio.run, action.run(dispatcher, tracker, domain))
        return await runner.call(action.run, dispatcher, tracker, domain)

    async def webhook(body: dict[str, Any]) -> Any:
        executor = executors.ActionExecutor()
        executor.register_function(body["next_action"], run)
        try:
            return json_safe(await executor.run(body))
        except sdk.ActionExecutionRejection:
            raise RejectedError from None

    return webhook


async def posted(
    url: str, timeout: float, body: dict[str, Any], headers: Mapping[str, str] = {}
) -> Any:
    response = await web.exchange("POST", url, timeout, headers, body)
    if (
        response.status == 400
        and isinstance(response.json, dict)
        and "action_name" in response.json
    ):
        raise RejectedError
    return response.content()


class ActionServer:
    def __init__(self, url: str, where: str) -> None:
        self._url = web.checked_url(url, where)
        self._names: set[str] | None = None

    def webhook(self, timeout: float) -> Webhook:
        return partial(posted, self._url, timeout)

    def lists(self, name: str) -> bool:
        """Blocks. Raises `ActionError` or `TimeoutError` while the server is down."""
        if self._names is None:
            self._names = blocking(self._listing, LISTING_SECONDS)
        return name in self._names

    async def _listing(self) -> set[str]:
        parts = urlsplit(self._url)
        url = parts._replace(path=urljoin(parts.path.rstrip("/"), "actions")).geturl()
        response = await web.exchange("GET", url, LISTING_SECONDS)
        if response.status in (404, 405, 501):  # a server that has only the webhook
            return set()
        return {str(action.get("name")) for action in _objects(response.content())}
