"""What the models read. Training and inference both build their input here."""

from collections.abc import Sequence

from tokenizers import Encoding, Tokenizer

from chinwag.errors import ModelError

MESSAGE_TOKENS = 48
EARLIER_TOKENS = 20
READ_TOKENS = 96
QUESTION_TOKENS = 12
CHAT_TOKENS = 72
INSTRUCTION_TOKENS = 300

Tokens = tuple[list[int], list[int]]


def encoder_input(tokenizer: Tokenizer, turns: Sequence[str]) -> Tokens:
    """Token ids and segment ids: the last turn as segment 0, then earlier turns, newest first.

    Encoders pool over segment 0, so earlier turns colour the message without drowning it.
    """
    *earlier, message = (tokenizer.encode(turn).ids for turn in turns)
    message = _shortened(message, MESSAGE_TOKENS)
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


class ChatFormat:
    """ChatML if the model has its tokens. Otherwise each turn ends a text, as for DialoGPT."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer, self._start = tokenizer, tokenizer.token_to_id("<|im_start|>")
        tokenizer.encode_special_tokens = True  # so that a user who types one has typed plain text
        end = tokenizer.token_to_id("<|endoftext|>" if self._start is None else "<|im_end|>")
        if end is None:
            raise ModelError("chat.generator's model knows neither ChatML nor GPT-2's tokens.")
        self.end: int = end

    def words(self, text: str, most: int = CHAT_TOKENS) -> list[int]:
        return _shortened(self._tokenizer.encode(text, add_special_tokens=False).ids, most)

    def opening(self, role: str) -> list[int]:
        return [] if self._start is None else [self._start, *self.words(f"{role}\n")]

    def turn(self, role: str, text: str, most: int = CHAT_TOKENS) -> list[int]:
        gap = [] if self._start is None else self.words("\n")
        return [*self.opening(role), *self.words(text, most), self.end, *gap]

    def instructions(self, text: str) -> list[int]:
        can_be_told = text and self._start is not None
        return self.turn("system", text, INSTRUCTION_TOKENS) if can_be_told else []

    def prompt(self, turns: Sequence[str]) -> list[int]:
        """`turns` alternate, and the last is the user's."""
        said = [token for role, text in with_roles(turns) for token in self.turn(role, text)]
        return said + self.opening("assistant")


def with_roles(turns: Sequence[str]) -> list[tuple[str, str]]:
    return [(("assistant", "user")[(len(turns) - at) % 2], text) for at, text in enumerate(turns)]


def _shortened(tokens: list[int], most: int) -> list[int]:
    """People put the point first or last."""
    return tokens if len(tokens) <= most else tokens[: most // 3] + tokens[-2 * most // 3 :]
