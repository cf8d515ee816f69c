"""A payload as the arguments of `chat.postMessage`, and what comes back from its controls."""

import re
from typing import Any
from xml.sax.saxutils import escape

from chinwag.bots.channels import slack_markup
from chinwag.bots.channels.payloads import Json, Payload
from chinwag.records import Reply

CONTENT = {"text": str, "markdown_text": str, "blocks": list, "attachments": list}
# None of these can move a message. `channel` is kept only so that a wrong one can be refused.
OPTIONS = (
    "channel", "mrkdwn", "unfurl_links", "unfurl_media", "icon_emoji", "icon_url", "username",
    "metadata",
)  # fmt: skip
FORMATTED = ("text", "markdown_text", "pretext", "title", "value", "fallback", "footer")
MENU_ITEMS = ("options", "initial_option", "initial_options", "selected_options")
PICKED = ("date", "time", "user", "channel", "conversation")


def messages(payload: Payload) -> list[Json]:
    written = payload.content
    if payload.is_attachment:
        if not isinstance(written, dict | list):
            return slack_markup.messages(Reply(text=str(written)), [])
        written = {"attachments": written if isinstance(written, list) else [written]}
    content = {k: v for k, v in written.items() if v and isinstance(v, CONTENT.get(k, ()))}
    options = {name: written[name] for name in OPTIONS if written.get(name) is not None}
    return [{"mrkdwn": True} | options | _made_safe(content, "", payload)] if content else []


def key_of(action: Json) -> str:
    """A reply's own buttons have their key as their id, and a payload's as their value."""
    chosen = action.get("selected_option") or action
    if action.get("type") == "select":  # an attachment's menu
        chosen = action["selected_options"][0]
    return str(chosen.get("value") or action.get("action_id", ""))


def picked_by(action: Json) -> str | None:
    """A date or the like, which was not among any choices."""
    return next(filter(None, (action.get(f"selected_{kind}") for kind in PICKED)), None)


def _made_safe(node: Any, name: str, payload: Payload) -> Any:
    if isinstance(node, list):
        return [_made_safe(item, name, payload) for item in node]
    if not isinstance(node, dict) or node.get("type") == "rich_text":  # which has no markup
        return node
    safe = {key: _made_safe(value, key, payload) for key, value in node.items()}
    for key in (key for key in FORMATTED if isinstance(node.get(key), str)):
        is_markdown = key == "markdown_text" or node.get("type") == "markdown"
        safe[key] = payload.escaped(node[key], _in_markdown if is_markdown else _in_mrkdwn)
    if node.get("value") is not None and (node.get("type") == "button" or name in MENU_ITEMS):
        safe["value"] = payload.keys.get(str(node["value"]), "")
    return safe


def _in_mrkdwn(words: str) -> str:
    """In a block Slack reads a bare @here as a mention, unless a zero-width space breaks it."""
    return re.sub(r"(?<![^\W_])@", "@\u200b", escape(words))


def _in_markdown(words: str) -> str:
    return re.sub(r"[\\`*_~\[\]]", r"\\\g<0>", _in_mrkdwn(words))
