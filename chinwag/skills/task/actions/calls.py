"""The HTTP calls that bot.yml declares. A user's text stays data, wherever it is put."""

import json
import re
import string
from collections.abc import Callable, Iterable, Mapping
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from chinwag.config.schema import ActionSettings, Bot
from chinwag.config.templates import PLACEHOLDER
from chinwag.errors import Refusal
from chinwag.records import Request
from chinwag.skills.task.actions import web
from chinwag.skills.task.actions.functions import SPECIAL, slots_of
from chinwag.skills.task.actions.results import ActionError, as_result, json_safe

FIELD = re.compile(r"(\$?)\{(\w+)\}")
FACTS = [name for name in SPECIAL if name != "request"]


class HttpCall:
    def __init__(self, settings: ActionSettings, bot: Bot, timeout: float, where: str) -> None:
        self._settings, self._bot, self._timeout = settings, bot, timeout
        self._url = web.checked_url(settings.url or "", f"{where}.url")
        self._body = json_safe(settings.body)
        templates = json.dumps([self._url, settings.headers, self._body], ensure_ascii=False)
        self._variables = web.variables(templates, where)
        self._slots = [name for dollar, name in FIELD.findall(templates) if not dollar]

    def unfilled(self, slots: Iterable[str]) -> list[str]:
        return sorted(set(self._slots) - {*slots, *FACTS})

    async def __call__(self, request: Request) -> dict[str, Any]:
        facts = {name: SPECIAL[name](request) for name in FACTS}
        values = json_safe(facts | slots_of(request, self._bot))
        if missing := self.unfilled(values):
            raise ActionError(f"no slot fills {{{missing[0]}}}")
        method, url = self._settings.method, self._address(values)
        body = self._filled(self._body, values)
        if body is None:
            body = json_safe(request.arguments)
            if method in ("GET", "DELETE"):  # the slots that the address does not hold already
                placed = PLACEHOLDER.findall(self._url)
                url, body = _with_query(url, {k: body[k] for k in body if k not in placed}), None
        elif method == "GET":
            url, body = _with_query(url, body), None
        headers = self._headers(values, request.key)
        return _result(await web.exchange(method, url, self._timeout, headers, body))

    def _address(self, values: Mapping[str, Any]) -> str:
        def encoded(template: str) -> str:
            return self._text(template, values, lambda text: quote(text, safe=""))

        # Servers read even %2E%2E as "up one level", so no encoding makes these safe.
        for segment in urlsplit(self._url).path.split("/"):
            if (slot := PLACEHOLDER.search(segment)) and encoded(segment) in ("", ".", ".."):
                raise Refusal("", slot[1])
        return encoded(self._url)

    def _headers(self, values: Mapping[str, Any], key: str) -> dict[str, str]:
        def printable(text: str) -> str:
            return quote(text, safe=string.punctuation + " ")

        return ({"idempotency-key": key} if key else {}) | {
            name.lower(): self._text(template, values, printable).strip()
            for name, template in self._settings.headers.items()
        }

    def _filled(self, template: Any, values: Mapping[str, Any]) -> Any:
        if isinstance(template, dict):
            return {key: self._filled(part, values) for key, part in template.items()}
        if isinstance(template, list):
            return [self._filled(part, values) for part in template]
        if not isinstance(template, str):
            return template
        alone = PLACEHOLDER.fullmatch(template)
        return values[alone[1]] if alone else self._text(template, values, str)

    def _text(self, template: str, values: Mapping[str, Any], escape: Callable[[str], str]) -> str:
        """One pass, so a ${NAME} or {slot} that the user typed stays text."""

        def value(field: re.Match[str]) -> str:
            return self._variables[field[2]] if field[1] else escape(_as_text(values[field[2]]))

        return FIELD.sub(value, template)


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(map(_as_text, value))
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def _with_query(url: str, fields: Mapping[str, Any]) -> str:
    pairs = [
        (name, _as_text(one))
        for name, value in fields.items()
        for one in (value if isinstance(value, list) else [value])
        if one is not None
    ]
    parts = urlsplit(url)
    return parts._replace(query="&".join(filter(None, [parts.query, urlencode(pairs)]))).geturl()


def _result(response: web.Response) -> dict[str, Any]:
    match response.json:
        case {"refusal": str(text), **others} if 400 <= response.status < 500:
            slot = others.get("slot")
            raise Refusal(json_safe(text), slot if isinstance(slot, str) else None)
    content = response.content()
    return as_result(content) if isinstance(content, dict | list) else {}
