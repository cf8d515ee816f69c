"""Making tidy text look typed in a hurry."""

import random
import re

KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
NEIGHBOURS = {key: row[max(i - 1, 0) : i + 2] for row in KEY_ROWS for i, key in enumerate(row)}
SHORTHAND = {
    "you": "u", "please": "pls", "thanks": "thx", "people": "ppl", "are": "r", "your": "ur",
    "tomorrow": "tmrw", "want to": "wanna", "going to": "gonna", "because": "cos", "and": "&",
}  # fmt: skip


def misspell(word: str, rng: random.Random) -> str:
    """One slip of the fingers, after the first letter."""
    if len(word) < 5:
        return word
    at = rng.randrange(1, len(word) - 1)
    here, after = word[at], word[at + 1]
    slip = rng.choice([after, after + here, here * 2 + after, _neighbour(here, rng) + after])
    return word[:at] + slip + word[at + 2 :]


def careless(text: str, rng: random.Random) -> str:
    """Lower case with, by chance, less punctuation, shorthand and typos."""
    text = text.lower()
    if rng.random() < 0.6:
        text = re.sub(r"[,.?!]+(?=\s|$)|'", "", text) or text
    if rng.random() < 0.25:
        text = re.sub(rf"\b({'|'.join(SHORTHAND)})\b", lambda word: SHORTHAND[word[0]], text)
    if rng.random() < 0.4:
        text = re.sub(
            r"[a-z]+", lambda word: misspell(word[0], rng) if rng.random() < 0.2 else word[0], text
        )
    return text


def _neighbour(key: str, rng: random.Random) -> str:
    return rng.choice(NEIGHBOURS.get(key, key))
