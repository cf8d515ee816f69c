"""A response's variation for this moment, with its slots filled in, and the replies it makes."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from chinwag.config.rasa.domain import SENT, Domain, Variation
from chinwag.config.rasa.project import Project
from chinwag.config.rasa.stories import Event
from chinwag.records import Button, Reply

PLACEHOLDER = re.compile(r"\{([^\n{}]+?)\}")
ALSO_KNOWN_AS = {"rest": "collector"}


class Responses:
    def __init__(self, domain: Domain, channel: str, rng: random.Random) -> None:
        self._domain, self._rng = domain, rng
        self._channels = (channel, ALSO_KNOWN_AS.get(channel, channel))

    def utter(self, name: str, slots: Mapping[str, Any]) -> list[Event]:
        content = self._content(name, slots, {})
        return [bot_event(content, utter_action=name)] if content else []

    def from_action(self, response: dict[str, Any], slots: Mapping[str, Any]) -> list[Event]:
        """What a custom action has dispatched. Its buttons are added, and other parts override."""
        name = response.get("response") or response.get("template")
        extra = {k: v for k, v in response.items() if k not in (*SENT, "response", "template")}
        content = self._content(str(name), slots, extra) if name else {}
        if name and not content:
            return []
        own = {key: response[key] for key in SENT if response.get(key)}
        buttons = [*content.get("buttons", []), *_objects(own.get("buttons"))]
        about = {"utter_action": name} if name else {}
        return [bot_event(content | own | {"buttons": buttons or None}, **extra | about)]

    def _content(self, name: str, slots: Mapping[str, Any], extra: Mapping[str, Any]) -> Event:
        variations = [one for one in self._domain.responses.get(name, []) if _holds(one, slots)]
        for channels in (self._channels, (None,)):
            for has_condition in (True, False):
                fitting = [
                    one
                    for one in variations
                    if one.channel in channels and bool(one.condition) == has_condition
                ]
                if fitting:
                    chosen = self._rng.choice(fitting).model_dump(
                        include={*SENT}, exclude_none=True
                    )
                    return dict(_filled(chosen, {**slots, **extra}))
        return {}


def selected(name: str, parsed: Event, project: Project) -> str:
    """For a retrieval intent's action, the response that the message asks for."""
    if (intent := name.removeprefix("utter_")) in project.retrieval_intents:
        with suppress(KeyError, TypeError):
            return str(parsed["response_selector"][intent]["response"]["utter_action"])
    return name


def bot_event(content: Mapping[str, Any], /, **metadata: Any) -> Event:
    data = {key: content.get(key) for key in SENT if key != "text"}
    return {"event": "bot", "text": content.get("text"), "data": data, "metadata": metadata}


def replies_in(events: Sequence[Event]) -> Iterator[Reply]:
    for event in (event for event in events if event["event"] == "bot"):
        data = event["data"] if isinstance(event.get("data"), dict) else {}
        custom, attachment = data.get("custom") or None, data.get("attachment") or None
        yield Reply(
            text=str(event.get("text") or ""),
            buttons=_buttons(data.get("quick_replies") or data.get("buttons")),
            image=str(data["image"]) if data.get("image") else None,
            custom=custom if isinstance(custom, dict | list | None) else {"value": custom},
            attachment=None if attachment == data.get("image") else attachment,
        )
        for element in _objects(data.get("elements")):
            text = f"{element.get('title', '')} : {element.get('subtitle', '')}"
            yield Reply(text=text, buttons=_buttons(element.get("buttons")))


def _buttons(written: Any) -> list[Button]:
    return [
        Button(
            **one | {key: str(one.get(key, one.get("title", ""))) for key in ("title", "payload")}
        )
        for one in _objects(written)
    ]


def _objects(written: Any) -> list[dict[str, Any]]:
    return [one for one in written if isinstance(one, dict)] if isinstance(written, list) else []


def _holds(variation: Variation, slots: Mapping[str, Any]) -> bool:
    def plain(value: Any) -> Any:
        return value.casefold() if isinstance(value, str) else value

    return all(plain(slots.get(one.name)) == plain(one.value) for one in variation.condition or ())


def _filled(written: Any, values: Mapping[str, Any]) -> Any:
    """A text with a name that is not known stays as it is."""
    if isinstance(written, dict):
        return {key: _filled(value, values) for key, value in written.items()}
    if isinstance(written, list):
        return [_filled(item, values) for item in written]
    if not isinstance(written, str):
        return written
    if "{{" in written:
        return _in_braces(written, values)
    if all(name in values for name in PLACEHOLDER.findall(written)):
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), written)
    return written


def _in_braces(written: str, values: Mapping[str, Any]) -> str:
    """A payload such as /inform{{"city": "{city}"}}, whose doubled braces stand for single ones."""

    def part(found: re.Match[str]) -> str:
        return str(values.get(found[1], found[0])) if found[1] else found[0][0]

    return re.sub(r"\{\{|\}\}|\{([^\n{}]+?)\}", part, written)
