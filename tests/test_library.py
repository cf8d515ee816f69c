"""Installed corpora: what is kept, what a bot says from them, and screening."""

import json
import logging
import shutil

import numpy as np
import pytest

from chinwag.models.dual import unit
from chinwag.models.ranker import SHIPPED_RANKER, DualEncoder
from chinwag.models.screening import learn_screen
from chinwag.models.search import ExactSearch, ScreenedSearch, write_screen
from chinwag.skills.chat import library_index
from chinwag.skills.chat.library import Library

CUE = "The Etruscans read omens in the livers of sheep"
GOOD = "Reading omens in sheep livers sounds like a messy job for the Etruscans."
BAD = [
    "My wife studies the Etruscans.",
    "Email omens@example.com about it.",
    "What a fucking joke.",
]


@pytest.fixture
def installed(chinwag, tmp_path):
    chats = [[CUE, reply] for reply in (GOOD, GOOD, *BAD)] + [["Rain again.", "Take a coat."]]
    (tmp_path / "omens.jsonl").write_text("\n".join(json.dumps({"turns": t}) for t in chats))
    (tmp_path / "bot.yml").write_text("name: A\nchat: {corpora: yes, generator: no}")
    return chinwag("data", "import", tmp_path / "omens.jsonl", "--replies").stdout


def test_a_bot_that_asks_for_corpora_replies_from_them(installed, chinwag, load, tmp_path):
    assert "12 turns, 2 kept" in installed and "search exactly" in installed
    assert all(f"1 {fault}" in installed for fault in ("repeated", "life", "personal", "abusive"))
    turn = load(tmp_path)(CUE)
    assert turn.reply == GOOD and not {one["text"] for one in turn.why["candidates"]} & {*BAD}
    chinwag("data", "remove", "omens")
    assert load(tmp_path)(CUE).reply != GOOD
    assert not [file for file in (tmp_path / "data/corpora").rglob("*") if file.is_file()]


def test_a_lost_index_is_named_and_built_again(installed, chinwag, load, tmp_path, caplog):
    shutil.rmtree(*(tmp_path / "data/corpora").glob("ranker-*"))
    with caplog.at_level(logging.WARNING):
        assert load(tmp_path)(CUE).reply != GOOD
    assert "chinwag data index" in caplog.text
    chinwag("data", "index")
    assert load(tmp_path)(CUE).reply == GOOD
    (tmp_path / "bot.yml").write_text("name: A\nchat: {generator: no}")
    assert load(tmp_path)(CUE).reply != GOOD


def test_without_faiss_a_large_corpus_is_searched_exactly(installed, load, tmp_path, monkeypatch):
    monkeypatch.setattr(library_index, "MOST_FOR_EXACT", 1)
    monkeypatch.setattr(library_index, "can_screen", lambda: False)
    shutil.rmtree(*(tmp_path / "data/corpora").glob("ranker-*"))
    ranker = DualEncoder(SHIPPED_RANKER)
    assert '".[corpora]"' in library_index.build_index(Library(), ranker)
    assert load(tmp_path)(CUE).reply == GOOD
    monkeypatch.setattr(library_index, "can_screen", lambda: True)
    assert library_index.open_index(ranker, None).lacks_screen


def test_screening_reads_few_replies_and_still_finds_the_best(tmp_path):
    rng = np.random.default_rng(0)
    subjects = rng.standard_normal((30, 64))

    def about_subjects(count):
        vectors = subjects[rng.integers(30, size=count)] + rng.standard_normal((count, 64)) * 0.6
        return unit(vectors).astype(np.float32)

    replies, queries = about_subjects(6000), about_subjects(500)
    learnt = learn_screen(replies, np.full(len(replies), -99), about_subjects(40_000))
    write_screen(tmp_path, replies, learnt.screen, learnt.homes)
    screened, exact = ScreenedSearch(replies, tmp_path), ExactSearch(replies)
    found = [screened.search(query, 3)[0] == exact.search(query, 3)[0] for query in queries]
    assert learnt.shrinkage > 10 and np.mean(found) > 0.96
