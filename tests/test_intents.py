import json

import numpy as np
import pytest

from chinwag.models.intents import IN_SCOPE, SURE, Intents
from chinwag.models.sentences import sentence_encoder

BAKERY = {
    "order_cake": ["order a cake", "I'd like a cake for Saturday", "can you bake me a sponge"],
    "opening_hours": ["when are you open", "what time do you close"],
    "appointment": ["book a tasting appointment", "I need an appointment"],
}


def write_rows(path, examples):
    rows = [{"text": text, "label": label} for label in examples for text in examples[label]]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_vectors_match_the_published_model():
    texts = ["The weather is lovely today.", "It's so sunny outside!", "He drove to the stadium."]
    vectors = sentence_encoder().vectors(texts)
    assert (vectors.shape, vectors.dtype) == ((3, 384), np.float32)
    assert vectors @ vectors[0] == pytest.approx([1, 0.666, 0.105], abs=0.03)


def test_no_texts_and_very_long_ones_have_vectors():
    assert sentence_encoder().vectors([]).shape == (0, 384)
    assert np.linalg.norm(sentence_encoder().vector("cake " * 900)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("could I get a chocolate sponge", "order_cake"),
        ("are you open on sundays", "opening_hours"),
        ("one cak please", "order_cake"),
        ("can i make an apointment", "appointment"),
    ],
)
def test_paraphrases_and_typos_are_understood(text, intent):
    guesses = Intents(BAKERY).rank(text)
    assert guesses[0].intent == intent
    assert guesses[0].fit >= IN_SCOPE
    assert sum(guess.chance for guess in guesses) == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "inside"),
    [
        ("can I get a birthday cake", True),
        ("i want to place an order", True),
        ("my bicycle has a flat tyre", False),
        ("book me a flight", False),
        ("what's the weather", False),
    ],
)
def test_one_example_is_enough_to_tell_what_is_in_scope(text, inside):
    (guess,) = Intents({"cake": ["order a cake"]}).rank(text)
    assert (guess.fit >= IN_SCOPE) == inside
    assert guess.fit < SURE


@pytest.mark.parametrize("text", ["my bicycle has a flat tyre", "", "?", "🚲"])
def test_short_examples_do_not_attract_everything(text):
    intents = Intents({"greet": ["hi", "hello"], "affirm": ["yes", "ok", "👍"]})
    assert all(guess.fit < IN_SCOPE for guess in intents.rank(text))


def test_an_example_always_means_its_own_intent():
    examples = {**BAKERY, "odd": ["I'd like a cake for Saturdays", "👍", "tax returns"]}
    intents = Intents(examples)
    for text, intent in [("id like a CAKE, for saturday!", "order_cake"), ("👍", "odd")]:
        best = intents.rank(text)[0]
        assert (best.intent, best.fit) == (intent, 1)
        assert best.chance > 0.99


def test_an_example_that_two_intents_share_is_a_close_call():
    intents = Intents({"room": ["book", "book a room"], "table": ["book", "book a table"]})
    assert [guess.chance for guess in intents.rank("book")] == pytest.approx([0.5, 0.5], abs=0.15)


def test_a_bot_may_have_no_intents():
    assert Intents({}).rank("hello") == Intents({"empty": []}).rank("hello") == []


def test_many_examples_are_learnt_once(tmp_path, monkeypatch):
    sentence_encoder()
    monkeypatch.setenv("CHINWAG_CACHE", str(tmp_path))
    foods = ["cake", "bread", "soup", "tea", "fish", "rice"]
    examples = {food: [f"{count} {food} please" for count in range(10)] for food in foods}
    first = Intents(examples).rank("some soup")
    assert (len(first), first[0].intent) == (6, "soup")
    assert Intents(examples).rank("some soup") == first
    assert len(list(tmp_path.glob("examples-*/weights.npy"))) == 1
    examples["cake"][0] = "a slice of gateau"
    Intents(examples)
    assert len(list(tmp_path.glob("examples-*/weights.npy"))) == 2


def test_eval_names_the_examples_behind_a_confusion(chinwag, tmp_path):
    test = {"order_cake": ["a lemon cake please", "when do you close today"]}
    done = chinwag(
        *("eval", "intents", "--json", "--train", write_rows(tmp_path / "train", BAKERY)),
        *("--test", write_rows(tmp_path / "test", test)),
        *("--out-of-scope", write_rows(tmp_path / "other", {"other": ["fix my bicycle"]})),
    )
    report = json.loads(done.stdout)
    assert (report["accuracy"], report["out of scope refused"]) == (0.5, 1)
    assert report["confusions"] == [
        {
            "label": "order_cake",
            "read as": "opening_hours",
            "count": 1,
            "messages": [
                {"text": "when do you close today", "nearest example": "what time do you close"}
            ],
        }
    ]


def test_cross_validation_finds_a_misfiled_example(chinwag, tmp_path):
    examples = {**BAKERY, "appointment": [*BAKERY["appointment"], "I want to order cakes"]}
    done = chinwag("eval", "intents", "--train", write_rows(tmp_path / "train", examples))
    assert (
        "appointment -> order_cake: 1\n  I want to order cakes\n    nearest example: order"
    ) in done.stdout


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ('\n{"text": "hi"}', 'test:2: "label" is missing'),
        ("[1]", 'test:1: "text" is missing'),
        ('{"text": "hi", "label": "greet"}', "test:1: there are no examples of 'greet'"),
        ("", "test is empty"),
    ],
)
def test_eval_explains_a_bad_file(chinwag, tmp_path, content, complaint):
    (tmp_path / "test").write_text(content)
    train = write_rows(tmp_path / "train", BAKERY)
    done = chinwag("eval", "intents", "--train", train, "--test", tmp_path / "test")
    assert done.returncode == 2
    assert complaint in done.stderr
