"""The project's own rasa-sdk actions, on its action server or else in this process."""

import logging
from base64 import b64encode
from functools import cached_property
from typing import Any
from urllib.parse import urlencode, urlsplit

from chinwag.config.rasa.project import Project
from chinwag.config.rasa.stories import Event
from chinwag.config.schema import Bot
from chinwag.errors import ConfigError
from chinwag.records import Request
from chinwag.skills.task.actions import web
from chinwag.skills.task.actions.importing import BotCode
from chinwag.skills.task.actions.rasa import RejectedError, Webhook, class_webhooks, posted
from chinwag.skills.task.actions.results import ActionError, UnsentError, json_safe
from chinwag.skills.task.actions.running import Runner, blocking
from chinwag.skills.task.actions.tracker import PROTOCOL_VERSION

THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
# What each kind of event must name, and as what.
EVENTS: dict[str, dict[str, Any]] = {
    **{kind: {"name": str} for kind in ("slot", "followup", "action_execution_rejected")},
    **{kind: {"name": str | None} for kind in ("action", "active_loop", "form")},
    "user": {"parse_data": dict | None, "metadata": dict | None, "text": str | None},
    "reminder": {"intent": str, "date_time": str},
    **{kind: {} for kind in (
        "bot", "agent", "entities", "user_featurization", "cancel_reminder", "form_validation",
        "loop_interrupted", "reset_slots", "pause", "resume", "export", "restart", "undo", "rewind",
        "session_started", "session_ended",
    )},
}  # fmt: skip

log = logging.getLogger(__name__)


class MissingError(ActionError):
    """There is neither an action server nor code to run it."""


class CustomActions:
    """Make it with `bot.shared(CustomActions)`.

    While an action server on this machine is not running, the project's code runs in its place.
    """

    def __init__(self, bot: Bot) -> None:
        assert bot.rasa
        self._bot, self._project, self._code = bot, bot.rasa, BotCode(bot.folder)
        endpoint = bot.rasa.settings.endpoint
        self._module, self._domain = endpoint.actions_module or "actions", bot.rasa.domain.as_json()
        self._url, self._headers = _address(bot.rasa)
        self._runner = Runner(own_loop=True, is_one_thread=True)
        self._missed: set[str] = set()
        self._may_run_here = not self._url or urlsplit(self._url).hostname in THIS_MACHINE

    def check(self) -> None:
        """Notes the actions that nothing would run."""
        project, findings = self._project, self._project.findings
        endpoint = project.settings.endpoint
        if "url" in endpoint.model_fields_set and not (self._url or self._code.has(self._module)):
            unset = (note for note in findings.notes if "endpoints.y" in note and "export" in note)
            if cause := next(unset, None):  # or its validators would be passed over
                raise ConfigError(cause.replace("this is left empty:", "this"))
        if self._url or not (names := [*filter(project.is_custom, project.domain.actions)]):
            return
        if isinstance(classes := self._classes, ConfigError):
            raise classes
        for name in (name for name in names if name not in classes):
            findings.note(name, f"`{name}` has no class in {self._module}, and no action server.")

    async def __call__(self, request: Request) -> dict[str, Any]:
        """For an action that a policy has chosen, which the agent runs at most once."""
        tracker = request.body["tracker"]
        metadata = {
            **(tracker["latest_message"].get("metadata") or {}),
            "idempotency_key": request.key,
        }
        tracker = tracker | {"latest_message": tracker["latest_message"] | {"metadata": metadata}}
        try:
            return await self._answer(request.body["action"], tracker)
        except RejectedError:
            return {"rejected": True}

    def ask(self, name: str, tracker: dict[str, Any]) -> dict[str, Any]:
        """For one that only validates, extracts or asks. Blocks."""
        return blocking(lambda: self._answer(name, tracker), self._bot.action_timeout)

    def is_missing(self, name: str) -> bool:
        """Whoever asks goes on without it, so the log says so, once."""
        if self._url or (isinstance(self._classes, dict) and name in self._classes):
            return False
        if name not in self._missed:
            self._missed.add(name)
            log.warning("`%s` has no class and no action server, so it is passed over.", name)
        return True

    async def _answer(self, name: str, tracker: dict[str, Any]) -> dict[str, Any]:
        body = {"next_action": name, "sender_id": tracker["sender_id"], "tracker": tracker}
        body |= {"domain": self._domain, "version": PROTOCOL_VERSION}
        return checked_answer(json_safe(await self._sent(name, body)))

    async def _sent(self, name: str, body: dict[str, Any]) -> Any:
        try:
            if self._url:
                return await posted(self._url, self._bot.action_timeout, body, self._headers)
        except UnsentError:
            if not (self._may_run_here and self._code.has(self._module)):
                raise
        if isinstance(classes := self._classes, ConfigError):
            raise ActionError(f"the action server is down, and its code cannot run here: {classes}")
        if name not in classes:
            raise MissingError(f"there is no class for it in {self._module}")
        return await classes[name](json_safe(body))  # a copy, which the action is free to change

    @cached_property
    def _classes(self) -> dict[str, Webhook] | ConfigError:
        async def load() -> dict[str, Webhook]:
            has_code = self._code.has(self._module)
            with self._code.explained(f"the actions in {self._bot.folder}"):
                modules = [*self._code.modules(self._module)] if has_code else []
                return class_webhooks(modules, self._runner)

        try:
            found: dict[str, Webhook] = self._runner.wait_for(load, self._bot.action_timeout)
            return found
        except ConfigError as error:
            return error


def checked_answer(answer: Any) -> dict[str, Any]:
    if not isinstance(answer, dict):
        raise ActionError("the answer is not an action server's")
    responses = [one for one in answer.get("responses") or [] if isinstance(one, dict)]
    return {"events": checked_events(answer.get("events") or []), "responses": responses}


def checked_events(events: Any) -> list[Event]:
    """Raises `ActionError` unless they are all Rasa's."""
    for item in events if isinstance(events, list) else [None]:
        event = item if isinstance(item, dict) else {}
        kind = event.get("event")
        if not isinstance(kind, str) or kind not in EVENTS:
            raise ActionError(f"each event needs `event` to be one of {', '.join(EVENTS)}")
        if lacking := [k for k, of in EVENTS[kind].items() if not isinstance(event.get(k), of)]:
            raise ActionError(f"a `{kind}` event needs its `{lacking[0]}`")
        if kind == "user":
            _check_parse(event.get("parse_data") or {})
    return list(events)


def _check_parse(parsed: Event) -> None:
    intent, entities = parsed.get("intent") or {}, parsed.get("entities") or []
    is_named = isinstance(intent, dict) and isinstance(intent.get("name"), str | None)
    ranking, metadata = parsed.get("intent_ranking") or [], parsed.get("metadata") or {}
    is_ranked = isinstance(ranking, list) and all(isinstance(one, dict) for one in ranking)
    has_entities = isinstance(entities, list) and all(
        isinstance(one, dict) and isinstance(one.get("entity"), str) for one in entities
    )
    if not (is_named and is_ranked and has_entities and isinstance(metadata, dict)):
        raise ActionError("an intent needs a `name`, and each of the entities its `entity`")


def _address(project: Project) -> tuple[str | None, dict[str, str]]:
    endpoint = project.settings.endpoint
    if not endpoint.url or endpoint.actions_module:
        return None, {}
    url = web.checked_url(endpoint.url, f"{project.folder / 'endpoints.yml'}:1: action_endpoint")
    query = endpoint.params | ({endpoint.token_name: endpoint.token} if endpoint.token else {})
    login = ":".join(endpoint.basic_auth.get(key, "") for key in ("username", "password"))
    basic = {"Authorization": f"Basic {b64encode(login.encode()).decode()}"} if login != ":" else {}
    if query:
        url += f"{'&' if '?' in url else '?'}{urlencode(query)}"
    return url, endpoint.headers | basic
