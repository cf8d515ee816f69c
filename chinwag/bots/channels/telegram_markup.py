"""Replies and payloads as Telegram's messages, within its limits."""

import html
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from chinwag.bots.channels.payloads import Json, Payload
from chinwag.bots.channels.splitting import split, utf16_units
from chinwag.records import Reply

LONGEST_TEXT, MOST_BUTTONS = 4096, 100
ABOVE_BUTTONS = "…"  # Telegram takes no buttons without a text
# A payload calls each method whose fields it has. A venue uses up its location's.
METHODS = {
    "SendMessage": ("text",),
    "SendPhoto": ("photo",),
    "SendAudio": ("audio",),
    "SendDocument": ("document",),
    "SendSticker": ("sticker",),
    "SendVideo": ("video",),
    "SendVideoNote": ("video_note",),
    "SendAnimation": ("animation",),
    "SendVoice": ("voice",),
    "SendMediaGroup": ("media",),
    "SendVenue": ("latitude", "longitude", "title", "address"),
    "SendLocation": ("latitude", "longitude"),
    "SendContact": ("phone_number", "first_name"),
    "SendGame": ("game_short_name",),
    "SendChatAction": ("action",),
}
# None of these can move a message. `chat_id` is kept only so that a wrong one can be refused.
OPTIONS = (
    "chat_id", "parse_mode", "entities", "caption", "caption_entities", "reply_markup",
    "link_preview_options", "disable_web_page_preview", "disable_notification", "protect_content",
    "show_caption_above_media", "has_spoiler", "title", "performer", "duration", "length", "width",
    "height", "supports_streaming", "emoji", "last_name", "vcard", "live_period", "heading",
    "horizontal_accuracy", "foursquare_id", "foursquare_type", "google_place_id",
    "google_place_type",
)  # fmt: skip
ESCAPES: dict[str, Callable[[str], str]] = {
    "html": html.escape,
    "markdown": partial(re.sub, r"[_*`\[]", r"\\\g<0>"),
    "markdownv2": partial(re.sub, r"[_*\[\]()~`>#+\-=|{}.!\\]", r"\\\g<0>"),
}


def messages(reply: Reply, keys: Sequence[str]) -> list[Json]:
    parts: list[Json] = [{"text": text} for text in split(reply.text, LONGEST_TEXT, utf16_units)]
    parts += [{"photo": reply.image}] if reply.image else []
    rows = [
        [{"text": button.title.strip() or button.payload, "callback_data": key}]
        for button, key in zip(reply.buttons, keys, strict=True)
    ]
    for at in range(0, len(rows), MOST_BUTTONS):
        if at or not parts:
            parts.append({"text": ABOVE_BUTTONS})
        parts[-1]["reply_markup"] = {"inline_keyboard": rows[at : at + MOST_BUTTONS]}
    return parts


def calls(payload: Payload) -> list[Json]:
    """Each has the name of aiogram's `method`, and its `fields`."""
    if payload.is_attachment:
        return messages(Reply(text=f"Attachment: {payload.content}"), [])
    left = {k: v for k, v in _made_safe(payload.content, payload).items() if v is not None}
    options, found = {name: left[name] for name in OPTIONS if name in left}, []
    for method, names in METHODS.items():
        if left.keys() >= {*names}:
            fields = options | {name: left.pop(name) for name in names}
            found.append({"method": method, "fields": fields})
    return found


def _made_safe(node: Any, payload: Payload) -> Any:
    if isinstance(node, list):
        return [_made_safe(item, payload) for item in node]
    if not isinstance(node, dict):
        return node
    safe = {key: _made_safe(value, payload) for key, value in node.items()}
    if escape := ESCAPES.get(str(node.get("parse_mode")).lower()):
        for key in (key for key in ("text", "caption") if isinstance(node.get(key), str)):
            safe[key] = payload.escaped(node[key], escape)
    if node.get("callback_data") is not None:
        safe["callback_data"] = payload.keys.get(str(node["callback_data"]), "")
    return safe
