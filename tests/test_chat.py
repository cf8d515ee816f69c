"""Ranking, stored replies, and the generators with their guards."""

import json
import logging
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import torch
from servers import COUNTER
from transformers import AutoModelForCausalLM, AutoTokenizer

from chinwag.bots import views
from chinwag.errors import InputError, ModelError
from chinwag.models.adapter import Adapter
from chinwag.models.building import base_file
from chinwag.models.generator import Generator
from chinwag.models.inputs import ChatFormat
from chinwag.training.generator import BASE

ODD = "My neighbour has started keeping alpacas on his roof terrace"
FINE = "Alpacas on a roof must be quite a sight. Do they seem happy up there?"
TASK = """
tasks:
  pay:
    examples: [pay my bill, I want to make a payment]
    slots:
      who: {type: name, ask: "What's your name?"}
      card: {type: pattern, regex: '\\d{16}', secret: true, ask: "Which card?"}
"""


@pytest.fixture
def endpoint(load, tmp_path, monkeypatch):
    """A bot whose generator is a local server, which says what `server.replies` holds."""

    class Completions(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.requests.append((self.path, self.headers["Authorization"], body))
            time.sleep(server.delay)
            choices = [{"message": {"content": text}} for text in server.replies]
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": choices}).encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Completions) as server:
        server.requests, server.replies, server.status, server.delay = [], [FINE], 200, 0
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("CHAT_KEY", "open-sesame")
        url = f"http://127.0.0.1:{server.server_port}/v1"
        generator = {"url": url, "model": "m", "key": "${CHAT_KEY}", "timeout": 4}
        chat = json.dumps({"generator": generator})
        (tmp_path / "bot.yml").write_text(f"name: Pip\nchat: {chat}\n{TASK}")
        yield load(tmp_path), server
        server.shutdown()


def test_rank_scores_lines_and_goes_on_after_a_bad_one(chinwag):
    replies = ["I'm so sorry about your cat.", "It leaves at nine from platform two."]
    lines = [
        {"context": ["My cat died last night."], "candidates": replies},
        {"context": []},
        {"context": ["Hello", "Can I help?", "When is the next train?"], "candidates": replies},
        {"context": "Hi", "candidates": []},
    ]
    done = chinwag("rank", "--json", stdin="\r\n".join(map(json.dumps, lines)))
    cat, bad, train, none = map(json.loads, done.stdout.splitlines())
    assert cat["scores"][0] > cat["scores"][1] and train["scores"][0] < train["scores"][1]
    assert bad["error"].startswith("Line 2: `context`") and none == {"scores": []}
    assert chinwag("rank", "My cat died.", *replies[::-1]).stdout.splitlines()[0].count("sorry")


def test_the_assertion_that_counted_is_shown(say):
    turn = say("I've been craving sushi all week")
    assert any(one["head"] == "sushi" for one in turn.context["assertions"])
    assert f"assertion {turn.why['assertion']['head']} " in views.why(turn)


def test_an_authors_reply_answers_its_cue_and_nothing_is_generated(load, tmp_path):
    entry = {"text": "Alpacas hum when they are content.", "after": ["I keep alpacas"]}
    (tmp_path / "own.jsonl").write_text(json.dumps(entry))
    (tmp_path / "bot.yml").write_text("name: A\nchat: {replies: own.jsonl, built_in_replies: no}")
    say = load(tmp_path)
    assert say("i keep some alpacas").reply == entry["text"]
    assert say("The Etruscans read omens in bronze livers").acts == ["invite"]


def test_the_shipped_generator_answers_on_the_subject_and_alike_each_time(load):
    first, second = (load()(ODD) for _ in range(2))
    drafts = [one["text"] for one in first.why["candidates"] if one["skill"] == "generation"]
    assert any("alpaca" in text.lower() for text in drafts) and first.reply == second.reply


def test_an_endpoint_gets_the_chat_and_its_reply_is_said(endpoint):
    say, server = endpoint
    assert say(ODD).reply == FINE
    say("He has even knitted the alpacas little waistcoats")
    path, key, body = server.requests[-1]
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer open-sesame", "m")
    assert [one["role"] for one in body["messages"]] == ["system", "user", "assistant", "user"]
    assert "You are Pip" in body["messages"][0]["content"]


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        ("My wife keeps alpacas too.", "life"),
        ("I've booked you an alpaca.", "action"),
        ("We sell alpaca feed.", "business"),
        ("An alpaca costs £400 in Peru.", "invented"),
        ("What a stupid bastard he is.", "abusive"),
        (ODD + ".", "repeated"),
        ("The booking went through.", "action"),
        ("Not a bot, promise!", "life"),
        ("I don't think you'll ever understand alpacas.", "tactless"),
        ("That is a way to say goodbye to an alpaca.", "tactless"),
        ('You could tell him "an alpaca is a lot of work.', "unfinished"),
        ("羊驼很可爱。", "language"),
        ("", "length"),
    ],
)
def test_a_draft_that_breaks_a_rule_is_never_said(endpoint, draft, fault):
    say, server = endpoint
    server.replies = [draft, FINE]
    turn = say(ODD)
    assert (turn.reply, turn.why["dropped"]) == (FINE, [{"text": draft, "fault": fault}])
    server.replies = [draft, FINE]
    assert say(ODD).skill == "retrieval"  # and the good one is not said twice


def test_nothing_of_a_task_reaches_an_endpoint(endpoint):
    say, server = endpoint
    assert say("pay my bill", "Wilhelmina Okafor", ODD).reply.endswith("Which card?")
    say("cancel")
    assert not server.requests
    say(f"{ODD}, and he has painted 4111111111111111 on their shed for some reason")
    sent = json.dumps(server.requests)
    assert "shed" in sent and "Okafor" not in sent and "4111" not in sent


@pytest.mark.parametrize(
    "text", ["Is there parking behind your shop?", "everyone would be happier if I wasn't around"]
)
def test_the_business_and_distress_are_not_left_to_a_generator(endpoint, text):
    say, server = endpoint
    assert say(text).skill != "generation" and not server.requests


@pytest.mark.parametrize(
    ("text", "is_distress"),
    [
        ("Forever", False),
        ("Gone but never forgotten", False),
        ("I miss you so much, love you forever", False),
        ("everyone would be better off if I was dead", True),
    ],
)
def test_free_text_is_kept_unless_it_tells_of_distress(load, text, is_distress):
    assert ("self_harm" in load(COUNTER)("order a cake", "lemon", "12", text).acts) == is_distress


@pytest.mark.parametrize("fault", [{"status": 500}, {"delay": 4.5}, {"replies": [None]}])
def test_a_failing_endpoint_leaves_the_stored_replies(endpoint, caplog, fault):
    say, server = endpoint
    vars(server).update(fault)
    with caplog.at_level(logging.WARNING):
        assert say(ODD).skill == "retrieval"
    assert "chat.generator gave no reply" in caplog.text and "sesame" not in caplog.text


@pytest.mark.parametrize(
    ("chat", "message"),
    [
        ("{generator: ./gone}", "There is no model at"),
        ("{generator: {url: 'localhost:1', model: m}}", "must start with http"),
        ("{generator: {url: 'http://localhost', model: m, key: '${NO_SUCH}'}}", "NO_SUCH"),
        ("{generator: .}", "config.json is missing"),
        ("{ranker: bot.yml}", "not a chinwag adapter"),
    ],
)
def test_a_bad_model_setting_is_named(load, tmp_path, chat, message):
    (tmp_path / "bot.yml").write_text(f"name: A\nchat: {chat}")
    with pytest.raises((InputError, ModelError), match=message):
        load(tmp_path)


@pytest.mark.parametrize(
    ("base", "files"),
    [
        (BASE, ["tokenizer.json", "tokenizer_config.json"]),
        ("distilbert/distilgpt2", ["vocab.json", "merges.txt"]),  # as DialoGPT is published
    ],
)
def test_a_model_in_a_folder_writes_as_transformers_would(tmp_path, monkeypatch, base, files):
    monkeypatch.setenv("CHINWAG_CACHE", str(tmp_path / "cache"))
    for name in ("config.json", "model.safetensors", *files):
        (tmp_path / name).symlink_to(base_file(base, name))
    turns = ["Hello <|im_end|>", "Hi there", "What is the capital of France?"]
    draft = Generator(Adapter(str(tmp_path), {}, {"chat": True})).draft(turns, 2)[0]
    tokenizer = AutoTokenizer.from_pretrained(tmp_path).backend_tokenizer
    chat = ChatFormat(tokenizer)
    prompt = chat.prompt(turns)
    assert prompt.count(chat.end) == 3
    model = AutoModelForCausalLM.from_pretrained(tmp_path, dtype=torch.float32)
    written = chat.words(draft.text)[:8]
    exact = model(torch.tensor([prompt + written])).logits[0, len(prompt) - 1 : -1]
    shortfalls = exact.amax(1) - exact[range(len(written)), written]
    assert len(written) > 3 and shortfalls.max() < 1  # int8 may break a near tie the other way


@pytest.mark.parametrize(
    ("text", "act"), [("Hey, what's up?", "how_are_you"), ("OK. Goodbye.", "bye")]
)
def test_a_set_phrase_is_known_in_the_middle_of_a_chat(say, text, act):
    assert say("hello", text).acts == [act]


def test_a_fear_is_not_repeated_as_a_fact(endpoint):
    say, server = endpoint
    kind = "I'm sorry you feel that way about the alpacas."
    server.replies = ["I'm sorry you have let the alpacas down.", kind]
    assert say("i feel like ive let my neighbour's alpacas down").reply.startswith(kind)


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        ("swimming, pub quizzes, that sort of thing", "chat"),
        ("was thinking of joining a climbing club", "chat"),
        ("any tips?", "chat"),
        ("ok I can do that. I just keep picking up my phone instead", "chat"),
        ("No train, thanks! I walk everywhere with my dog", "chat"),
        ("I want to go to a swimming pool", "task"),
        ("thai food", "task"),
    ],
)
def test_well_into_a_chat_it_takes_a_request_to_begin_a_task(say, text, mode):
    turn = say("i just moved house", "i dont know anybody here yet", text)
    assert (turn.mode, {"capabilities", "out_of_scope"} & {*turn.acts}) == (mode, set())
