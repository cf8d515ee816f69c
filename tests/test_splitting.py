"""Cutting a long reply into the parts that a channel can send."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from telegram_mock import utf16_units

from chinwag.bots.channels.splitting import split


@given(st.text("ab🍰é \n\t"), st.integers(2, 12), st.sampled_from([len, utf16_units]))
def test_splitting_loses_only_white_space_and_keeps_to_the_limit(text, limit, size):
    parts = split(text, limit, size)
    assert all(part.strip() and size(part) <= limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())
    if all(size(word) <= limit for word in text.split()):
        assert " ".join(parts).split() == text.split()
    if size(text) <= limit:
        assert len(parts) <= 1


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("one\n\ntwo\nsix ten", ["one", "two\nsix ten"]),
        ("one\ntwo six ten", ["one", "two six ten"]),
        ("one two six ten", ["one two six", "ten"]),
        ("one\n\ntwo si\n\nten", ["one\n\ntwo si", "ten"]),
        ("onetwosixten", ["onetwosixte", "n"]),
        (" \n ", []),
    ],
)
def test_splitting_prefers_paragraphs_then_lines_then_words(text, parts):
    assert split(text, 11) == parts
