"""Telegram's messages: who wrote what, whether it is for the bot, and where a reply goes."""

from aiogram.types import Chat, Message, MessageEntity, User

from chinwag.records import PUBLIC, Address

NAME = "telegram"
UTF16 = "utf-16-le"  # Telegram counts in its units, of two bytes each
COMMANDS = {"/start": "greeting", "/help": "help"}
# What a person can send. Any other message without text is Telegram's own, such as "Ann joined".
NOT_TEXT = {
    *("animation", "checklist", "contact", "dice", "document", "game", "live_photo"),
    *("location", "paid_media", "photo", "poll", "rich_message", "sticker", "story", "venue"),
    *("video", "video_note"),
}


def words_of(message: Message, me: User) -> str | None:
    """The text without the bot's name, or None if the message is not for the bot."""
    text = message.text or message.caption or ""
    entities = message.entities or message.caption_entities or []
    names = [entity for entity in entities if _names(me, entity, text)]
    if not (names or message.chat.type == "private" or _is_implied(me, message)):
        return None
    for name in sorted(names, key=lambda name: -name.offset):
        units, start, end = text.encode(UTF16), 2 * name.offset, 2 * (name.offset + name.length)
        before, after = units[:start].decode(UTF16), units[end:].decode(UTF16)
        if name.type == "bot_command":
            text = before + name.extract_from(text).partition("@")[0] + after
        else:
            text = before.rstrip(" ,") + after if before.strip() else after.lstrip(",:")
    return text.strip()


def _names(me: User, entity: MessageEntity, text: str) -> bool:
    if entity.type in ("mention", "bot_command"):
        return entity.extract_from(text).lower().endswith(f"@{me.username}".lower())
    return bool(entity.user and entity.user.id == me.id)


def _is_implied(me: User, message: Message) -> bool:
    """Every message in a topic counts as a reply to the topic's first, which may be the bot's."""
    earlier = message.reply_to_message
    if earlier and earlier.from_user and not earlier.forum_topic_created:
        return earlier.from_user.id == me.id
    return message.text in COMMANDS


def sender_of(message: Message) -> int | None:
    """Every anonymous admin and every channel has the same made-up bot as its `from_user`."""
    if message.sender_chat:
        return None if message.is_automatic_forward else message.sender_chat.id
    return message.from_user.id if message.from_user and not message.from_user.is_bot else None


def address_in(chat: Chat) -> Address:
    return {"channel": NAME, "chat": chat.id, PUBLIC: chat.type != "private"}


def address_of(message: Message, asked: Message | None) -> Address:
    address = address_in(message.chat)
    if message.is_topic_message:  # a mere chain of replies has a thread id too
        address["topic"] = message.message_thread_id
    if asked and message.chat.type != "private":
        address["reply_to"] = asked.message_id
    return address


def conversation_of(address: Address, sender: int) -> str:
    return ":".join(str(id) for id in (NAME, address["chat"], address.get("topic"), sender) if id)
