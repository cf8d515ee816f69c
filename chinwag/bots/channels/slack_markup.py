"""Slack's markup: messages become plain text, and replies become messages within its limits."""

import re
from collections.abc import Sequence
from xml.sax.saxutils import escape, unescape  # exactly &, < and >, as Slack wants

from chinwag.bots.channels.payloads import Json
from chinwag.bots.channels.splitting import split, utf16_units
from chinwag.records import Reply

LONGEST_TEXT, LONGEST_LABEL, LONGEST_ALT_TEXT, MOST_BUTTONS = 4000, 75, 2000, 25
BETWEEN_LABELS = " | "
# It leaves room for the labels, and is within a section's 3,000.
LONGEST_QUESTION = LONGEST_TEXT - MOST_BUTTONS * (LONGEST_LABEL + len(BETWEEN_LABELS))
WRAPPED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


def read(text: str, bot_user: str) -> tuple[str, bool]:
    """What the user wrote, less any mention of the bot, and whether there was one."""
    text, mentions = re.subn(rf" ?<@{re.escape(bot_user)}(\|[^<>]*)?>[:,]?", "", text)
    return unescape(WRAPPED.sub(_unwrapped, text)).strip(), bool(mentions)


def messages(reply: Reply, keys: Sequence[str]) -> list[Json]:
    """An image goes by itself, so that a bad one cannot take the buttons with it."""
    texts = split(reply.text, LONGEST_QUESTION if keys else LONGEST_TEXT, _size)
    labels = [_shortened(b.title.strip() or b.payload, LONGEST_LABEL) for b in reply.buttons]
    buttons = list(zip(labels, keys, strict=True))
    question = texts.pop() if texts and buttons else ""
    return [
        *({"text": escape(text)} for text in texts),
        *(
            _with_buttons("" if at else question, buttons[at : at + MOST_BUTTONS])
            for at in range(0, len(buttons), MOST_BUTTONS)
        ),
        *([_image(reply.image, reply.text.strip() or "Image")] if reply.image else []),
    ]


def _unwrapped(found: re.Match[str]) -> str:
    target, label = found[1], found[2]
    if target.startswith(("@", "#")):
        return target[0] + (label or target[1:])
    if target.startswith("!"):  # @here, a group or a date
        return label or f"@{target[1:]}"
    address = re.sub(r"^(mailto|tel):", "", target)
    if label and address == target and not target.endswith(label):
        return f"{label} ({target})"  # the user has put a link on some words
    return label or address


def _with_buttons(question: str, buttons: Sequence[tuple[str, str]]) -> Json:
    """`text` is for screen readers, and is all that is sent if Slack rejects the blocks."""
    elements = [
        {"type": "button", "text": _plain(label), "action_id": key} for label, key in buttons
    ]
    section = [{"type": "section", "text": _plain(question)}] if question else []
    choices = BETWEEN_LABELS.join(label for label, _ in buttons)
    return {
        "text": escape(f"{question}\n{choices}".strip()),
        "blocks": [*section, {"type": "actions", "elements": elements}],
    }


def _image(url: str, about: str) -> Json:
    alt_text = escape(_shortened(about, LONGEST_ALT_TEXT))
    return {
        "text": escape(_shortened(url, LONGEST_TEXT)),
        "blocks": [{"type": "image", "image_url": url, "alt_text": alt_text}],
    }


def _plain(text: str) -> Json:
    return {"type": "plain_text", "text": escape(text), "emoji": False}


def _shortened(text: str, limit: int) -> str:
    return text if 0 < _size(text) <= limit else "".join(split(text, limit - 1, _size)[:1]) + "…"


def _size(text: str) -> int:
    """Slack does not say what a character is, so this counts the most that it could."""
    return utf16_units(escape(text))
