"""What the encoders read. Training and inference both build their input here."""

from collections.abc import Sequence

from tokenizers import Encoding, Tokenizer

MESSAGE_TOKENS = 48
EARLIER_TOKENS = 20
READ_TOKENS = 96
QUESTION_TOKENS = 12
REPLY_MARK = "> "

Tokens = tuple[list[int], list[int]]


def encoder_input(tokenizer: Tokenizer, turns: Sequence[str]) -> Tokens:
    """Token ids and segment ids: the last turn as segment 0, then earlier turns, newest first.

    Encoders pool over segment 0, so earlier turns colour the message without drowning it.
    """
    *earlier, message = (tokenizer.encode(turn).ids for turn in turns)
    if len(message) > MESSAGE_TOKENS:  # people put the point first or last
        message = message[: MESSAGE_TOKENS // 3] + message[-2 * MESSAGE_TOKENS // 3 :]
    context: list[int] = []
    for age, turn in enumerate(reversed(earlier), 1):
        context += turn[1:][-EARLIER_TOKENS // age :]
    return message + context, [0] * len(message) + [1] * len(context)


def reader_input(tokenizer: Tokenizer, question: str, message: str) -> tuple[Tokens, Encoding]:
    """The message's start as segment 0, then the end of the question that it follows."""
    encoding = tokenizer.encode(message)
    *body, closing = encoding.ids
    ids = [*body[:READ_TOKENS], closing]
    asked = tokenizer.encode(question).ids[1:-1][-QUESTION_TOKENS:]
    return (ids + asked, [0] * len(ids) + [1] * len(asked)), encoding
