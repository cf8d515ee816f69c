"""Rebuilding and scoring, on a tiny data folder in the documented layout."""

import csv
import json
import re
import signal
import subprocess
import sys
import time

import numpy as np
import pytest

from chinwag.config.loading import BUNDLED
from chinwag.models.adapter import SHIPPED, Adapter
from chinwag.models.encoder import Encoder
from chinwag.models.inputs import encoder_input
from chinwag.training.encoder import TunedEncoder

GOALS = [
    (
        "restaurant",
        "I'd like cheap Italian food in the centre.",
        {"pricerange": "cheap", "food": "italian", "area": "centre"},
    ),
    (
        "hotel",
        "I need an expensive place to stay in the north.",
        {"pricerange": "expensive", "area": "north"},
    ),
    ("attraction", "Is there a museum in the south?", {"type": "museum", "area": "south"}),
]
BUSES = {
    "service_name": "Buses_1",
    "slots": [
        {"name": "to", "description": "Where to", "is_categorical": False, "possible_values": []}
    ],
    "intents": [
        {
            "name": "FindBus",
            "description": "Find a bus",
            "required_slots": ["to"],
            "optional_slots": {},
        }
    ],
}
CHATS = [
    [
        "My cat knocked over a plant today.",
        "Oh dear, did the plant survive?",
        "Barely, poor thing.",
        "Cats never apologise.",
    ],
    [
        "I finally finished my exams.",
        "Well done! How did they go?",
        "Better than I feared.",
        "You have earned a rest.",
    ],
]


def multiwoz_dialogue(number, labelled=True):
    domain, request, wishes = GOALS[number % len(GOALS)]
    request += " I live in the east." * (10 < number < 20)  # a value that fills no slot
    texts = [request, "I have found one.", "What is their phone number?", "It is 01632 960326."]
    labels = {"state": {domain: wishes}, "acts": [], "act_types": [f"{domain}-inform"]}
    turns = [{"text": text, **(labels if labelled else {})} for text in texts]
    return {
        "id": f"D{number}",
        "goal": {domain: {"info": wishes, "reqt": ["phone"]}},
        "turns": turns,
    }


def sgd_dialogue(service, request):
    wish = {"act": "INFORM", "slot": "to", "values": ["Ely"]}
    frame = {"service": service, "actions": [wish], "state": {"active_intent": "FindBus"}}
    turns = [{"utterance": text, "frames": [frame]} for text in (request, "Which one?")]
    return {"dialogue_id": "1_0", "services": [service], "turns": turns}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    chats = [
        {"id": f"D{at}", "complete": True, "turns": [{"text": text} for text in chat]}
        for at, chat in enumerate(CHATS)
    ]
    chat_sets = [
        *(
            "fusedchat/prepended_train",
            "fusedchat/prepended_dev",
            "fusedchat/prepended_test",
            "self-dialogue/dialogues",
        ),
        *("personachat/val", "topical-chat/val-freq", "dailydialog/val"),
        *("empathetic-dialogues/val", "commonsense-dialogues/val"),
    ]
    files = {f"{name}.jsonl": chats for name in chat_sets} | {
        "multiwoz/dev.jsonl": [multiwoz_dialogue(number) for number in range(130)],
        "multiwoz/train.jsonl": [multiwoz_dialogue(number, labelled=False) for number in range(9)],
        "sgd/train.jsonl": [sgd_dialogue("Buses_1", "I need a bus ticket to Ely.")],
        "accentor/sgd_train.jsonl": [{"id": "1_0", "additions": []}],
        "sgd/dev.jsonl": [sgd_dialogue("Alarm_1", "Set an alarm for six please.")],
        "sgd/schema_train.json": [[BUSES]],
        "personality-chat/intents.jsonl": [{"intent": "greeting_hello", "phrasings": ["Hello"]}],
    }
    for name in ("restaurant", "hotel", "attraction", "train"):
        with (BUNDLED / f"concierge/tables/{name}s.csv").open(encoding="utf-8") as table:
            files[f"multiwoz/db/{name}_db.json"] = [list(csv.DictReader(table))]
    for name, rows in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """Models trained here must not pile up in the user's cache."""
    monkeypatch.setenv("CHINWAG_CACHE", str(tmp_path / "cache"))


def scores(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_scorer_credits_right_answers_and_not_wrong_ones(chinwag, data):
    right = scores(chinwag("eval", "tasks", "--data", data, "--limit", 3, "--json"))
    assert (right["turns"], right["joint goal accuracy"], right["inform"], right["success"]) == (
        6,
        1,
        1,
        1,
    )

    west, unasked, _ = dialogues = [multiwoz_dialogue(number) for number in range(3)]
    west["goal"]["restaurant"]["info"] = {"area": "west"}
    west["turns"][2]["state"] = {"restaurant": {"area": "west"}}
    unasked["goal"]["hotel"]["reqt"] = ["postcode"]
    (data / "multiwoz/test.jsonl").write_text("\n".join(map(json.dumps, dialogues)))
    wrong = scores(chinwag("eval", "tasks", "--data", data, "--split", "test", "--json"))
    assert (wrong["joint goal accuracy"], wrong["inform"], wrong["success"]) == (
        5 / 6,
        2 / 3,
        1 / 3,
    )


def test_the_thesis_table_has_both_designs(chinwag, data):
    rows = [multiwoz_dialogue(number) for number in range(2)]
    (data / "multiwoz/test.jsonl").write_text("\n".join(map(json.dumps, rows)))
    found = scores(chinwag("eval", "fusedchat", "--data", data, "--split", "test", "--json"))
    assert [*found] == ["classification-based", "two-in-one"]
    for column in found.values():
        assert column["mode accuracy"] >= 0.75 and column["joint, active domain"] == 1
        assert 1 < column["perplexity"] < 1000 and 0 <= column["BLEU"] < 100


def test_mode_is_scored(chinwag, data):
    found = scores(chinwag("eval", "mode", "--data", data, "--json"))
    assert (
        found["chat after a task turn (2 turns)"] == found["SGD's unseen services (1 turns)"] == 1
    )


def test_retrieval_is_scored(chinwag, data):
    pairs = [
        ("My cat is poorly.", "Poor cat! Has the vet seen it?"),
        ("I sat my exams.", "How did the exams go?"),
    ]
    sets = {
        "dailydialog": pairs,
        "empathetic-dialogues": pairs[::-1],
        "commonsense-dialogues": pairs,
    }
    for name, replies in sets.items():
        chats = [{"turns": [pair[0], reply[1]]} for pair, reply in zip(pairs, replies, strict=True)]
        (data / name / "test.jsonl").write_text("\n".join(map(json.dumps, chats)))
    found = scores(chinwag("eval", "retrieval", "--data", data, "--split", "test", "--json"))
    assert (found["dailydialog (2 replies)"], found["empathetic-dialogues (2 replies)"]) == (1, 0)


@pytest.mark.parametrize(("model", "what"), [("router", "mode"), ("tasks", "tasks")])
def test_a_rebuilt_model_runs_in_int8(chinwag, data, own_cache, tmp_path, model, what):
    out = tmp_path / "new.safetensors"
    assert (
        chinwag(
            "rebuild", model, "--data", data, "--share", 0.003, "--simulated", 60, "--out", out
        ).returncode
        == 0
    )
    assert scores(chinwag("eval", what, "--data", data, "--adapter", out, "--limit", 2, "--json"))


def test_a_rebuilt_reader_runs_in_int8(chinwag, own_cache, tmp_path):
    slot = {"name": "to_city", "description": "Where to"}
    frame = {
        "service": "Buses_1",
        "slots": [{"slot": "to_city", "start": 9, "exclusive_end": 12}],
        "actions": [{"act": "INFORM", "slot": "to_city", "values": ["Ely"]}],
    }
    (tmp_path / "sgd").mkdir()
    files = {
        "sgd/schema_train.json": [{"service_name": "Buses_1", "slots": [slot]}],
        "sgd/train.jsonl": {"turns": [{"utterance": "A bus to Ely", "frames": [frame]}]},
        "cases.jsonl": {"question": "Which day?", "text": "friday", "cue": "answer"},
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    out, cases = tmp_path / "reader.safetensors", tmp_path / "cases.jsonl"
    chinwag("rebuild", "reader", "--data", tmp_path, "--share", 0.003, "--out", out)
    assert scores(chinwag("eval", "repair", cases, "--adapter", out, "--json"))["all (1)"] in (0, 1)
    assert scores(chinwag("eval", "repair", cases, "--json"))["all (1)"] == 1


def test_a_ranker_learns_a_users_logs_and_goes_on_after_a_kill(chinwag, tmp_path):
    """Its replies follow a rule that no shipped model could know."""
    colours = ["red", "blue", "green", "pink", "black", "white", "brown", "grey", "gold", "orange"]
    animals = ["otter", "yak", "swan", "crab", "mole", "wasp", "goat", "seal", "frog", "lynx"]
    chats = [
        f"{colour} number {number}\n{animal}"
        for number in range(130)
        for colour, animal in zip(colours, animals, strict=True)
    ]
    (tmp_path / "logs.txt").write_text("\n\n".join(chats))
    out = tmp_path / "own.safetensors"
    arguments = ["train-ranker", str(tmp_path / "logs.txt"), "--taught", "1", "--out", str(out)]
    with subprocess.Popen([sys.executable, "-m", "chinwag", *arguments]) as run:
        while run.poll() is None and not [*tmp_path.glob("*.work/*/dual.checkpoint")]:
            time.sleep(0.02)
        run.send_signal(signal.SIGKILL)
    assert not out.exists()
    resumed = chinwag(*arguments)
    assert "dual:   0%" not in resumed.stderr and "teacher:   0%" in resumed.stderr
    after, before = map(float, re.findall(r"([\d.]+)%", resumed.stdout))
    assert after > before
    (tmp_path / "bot.yml").write_text("name: A\nchat: {ranker: own.safetensors}")
    line = json.dumps({"context": ["pink number 7"], "candidates": animals})
    own, shipped = (
        np.array(scores(chinwag("rank", "--json", *bot, stdin=line))["scores"])
        for bot in (["--bot", tmp_path], [])
    )
    assert own[3] - own.mean() > shipped[3] - shipped.mean()


@pytest.mark.parametrize("model", ["distress", "ranker", "intents", "arbiter"])
def test_a_head_is_rebuilt_in_the_shipped_shape(chinwag, data, tmp_path, model):
    chinwag("rebuild", model, "--data", data, "--share", 0.01, "--out", tmp_path / "new")
    new, shipped = (
        {name: tensor.shape for name, tensor in Adapter.read(path).tensors.items()}
        for path in (tmp_path / "new", SHIPPED / f"{model}.safetensors")
    )
    assert new == shipped


def test_int8_agrees_with_the_model_that_was_trained():
    path = SHIPPED / "router.safetensors"
    trained, quantised = TunedEncoder(), Encoder(path)
    trained.start_from(Adapter.read(path))
    for turns in (["I would like to know my balance."], ["a table", "For how many?", "me and Jo"]):
        exact = trained([encoder_input(trained.tokenizer, turns)])[0].detach().numpy()
        assert quantised.vector(turns) @ exact / np.linalg.norm(exact) > 0.98
