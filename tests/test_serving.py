"""`chinwag serve` over HTTP: its APIs, who may use them, and its limits."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import httpx
import jsonschema
import pytest
from servers import COUNTER, TO_CONFIRMATION, Server, counter_with, eventually, said

RASA = "/webhooks/rest/webhook"
TOKEN = {"Authorization": "Bearer s3cret-s3cret"}
PRIVATE = ["/v1/conversations", "/v1/conversations/a", "/v1/bot", "/inspector", "/metrics"]
ELSEWHERE = {"Origin": "https://other.example", "Sec-Fetch-Site": "cross-site"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("open")).start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    options = ("--cors", "https://shop.example/", "--log-text")
    bot = counter_with(tmp_path_factory.mktemp("guarded"), "voice: false")
    server = Server(bot.parent, *options, bot=bot, CHINWAG_TOKEN="s3cret-s3cret")
    yield server.start()
    server.stop()


@pytest.fixture
def chat():
    return uuid4().hex


def visitor_of(server):
    return {"Authorization": f"Bearer {server.http.post('/chat/visitors').json()['visitor']}"}


def test_a_whole_order_and_its_transcript(server, chat):
    done = server.say(chat, *TO_CONFIRMATION, "yes")
    assert (said(done), done["actions"][0]["result"]) == (
        "Ordered. Your number is N12.",
        {"order": "N12"},
    )
    assert [turn["text"] for turn in server.turns(chat)] == [*TO_CONFIRMATION, "yes"]
    later = server.http.get(f"/v1/conversations/{chat}", params={"after": 3}).json()["turns"]
    assert [turn["number"] for turn in later] == [4, 5]
    assert server.http.get("/v1/conversations").json()["conversations"][0]["id"] == chat
    assert server.http.delete(f"/v1/conversations/{chat}").json() == {"forgotten": True}
    assert server.turns(chat) == []


def test_a_message_sent_many_times_at_once_gets_one_turn(server, chat):
    server.say(chat, *TO_CONFIRMATION)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: server.post(chat, "yes", id="m5").json(), range(8)))
    assert {(said(turn), turn["number"]) for turn in answers} == {
        ("Ordered. Your number is N12.", 5)
    }
    assert (len(server.turns(chat)), server.orders.count(chat)) == (5, 1)
    assert server.post(chat, "no", id="m5").status_code == 409


def test_a_retry_does_not_ask_for_a_yes_to_masked_details(server, chat):
    server.say(chat, "pay my bill", "123456")
    first, again = (server.post(chat, "123456", id="m").json() for _ in range(2))
    assert again["replies"][-1]["text"].endswith(first["replies"][-1]["text"][-12:])
    assert "123456" not in json.dumps(server.turns(chat))


def test_the_saved_script_replays(server, chat, chinwag, tmp_path):
    server.say(chat, "order a cake", "when are you open?", "lemon", "12", "no: {x} #1", "yes")
    script = tmp_path / "saved.yml"
    script.write_bytes(server.http.get(f"/v1/conversations/{chat}/script").content)
    assert "1 passed, 0 failed" in chinwag("replay", "--bot", COUNTER, script).stdout


def test_responses_match_the_openapi_document(server, chat):
    document = server.http.get("/openapi.json").json()
    path = document["paths"]["/v1/conversations/{id}/messages"]["post"]
    for status, text in (("200", "order a cake"), ("default", "")):
        schema = path["responses"][status]["content"]["application/json"]["schema"]
        jsonschema.validate(
            server.post(chat, text).json(), schema | {"components": document["components"]}
        )
    assert {RASA, "/health", "/chat/messages"} <= document["paths"].keys()


def test_rasas_rest_channel(server, chat):
    def send(message, **options):
        return server.http.post(RASA, json={"sender": chat, "message": message}, params=options)

    assert server.http.get("/webhooks/rest/").json() == {"status": "ok"}
    buttons = [{"title": cake, "payload": cake} for cake in ("lemon", "carrot", "chocolate")]
    assert send("order a cake").json() == [
        {"recipient_id": chat, "text": "Which flavour?", "buttons": buttons}
    ]
    assert json.loads(send("lemon", stream="true").text)["text"] == "For how many people?"
    assert [[*item][1] for item in send("show me the menu").json()][:3] == ["text", "image", "text"]
    assert server.turns(chat) == []


def test_rasa_messages_without_a_sender_share_nothing(server):
    [first] = server.http.post(RASA, json={"message": "order a cake"}).json()
    [other] = server.http.post(RASA, json={"message": "what is on the menu", "sender": 7}).json()[
        :1
    ]
    [second] = server.http.post(RASA, json={"message": "order a cake"}).json()
    assert (other["recipient_id"], first["recipient_id"] == second["recipient_id"]) == ("7", False)


def test_public_rasa_senders_cannot_join_others(guarded):
    def send(sender, message, address, **headers):
        body, headers = (
            {"sender": sender, "message": message},
            {"X-Forwarded-For": address, **headers},
        )
        return guarded.http.post(RASA, json=body, headers=headers).json()[-1]["text"]

    send("user", "order a cake", "192.0.2.1")
    send("user", "order a cake", "192.0.2.3", **TOKEN)
    assert "dropped" not in send("user", "cancel", "192.0.2.2")
    assert "dropped" in send("user", "cancel", "192.0.2.1")
    send(long := uuid4().hex, "order a cake", "192.0.2.1")
    assert "dropped" in send(long, "cancel", "192.0.2.2")


def test_a_visitor_gets_replies_only_and_only_their_own(guarded):
    ada, bob = visitor_of(guarded), visitor_of(guarded)
    turn = guarded.http.post("/chat/messages", json={"text": "order a cake"}, headers=ada).json()
    assert (said(turn), {"why", "state", "actions"} & turn.keys()) == ("Which flavour?", set())
    assert guarded.http.get("/chat/messages", headers=bob).json() == {"turns": []}
    assert guarded.http.get("/chat/messages", headers=ada).json() == {"turns": [turn]}
    listed = guarded.http.get("/v1/conversations", headers=TOKEN).json()["conversations"][0]["id"]
    for forged in (listed, "mine", ada["Authorization"][7:-1], "é".encode()):
        header = b"Bearer " + (forged if isinstance(forged, bytes) else forged.encode())
        assert (
            guarded.http.get("/chat/messages", headers={"Authorization": header}).status_code == 401
        )
    assert guarded.http.get(f"/v1/conversations/{listed}", headers=ada).status_code == 401


@pytest.mark.parametrize("path", PRIVATE)
def test_a_token_guards_all_that_is_private(guarded, path):
    assert guarded.http.get(path).status_code == 401
    assert guarded.http.get(path, headers={"Authorization": "Bearer s3cret"}).status_code == 401
    assert guarded.http.get(path, headers=TOKEN).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        ELSEWHERE,
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "rebound.example"},
        {"X-Forwarded-For": "192.0.2.1"},
    ],
    ids=str,
)
def test_without_a_token_only_local_programs_are_trusted(server, chat, headers):
    assert {server.http.get(path, headers=headers).status_code for path in PRIVATE} == {401}
    path = f"/v1/conversations/{chat}/messages"
    assert server.http.post(path, json={"text": "hi"}, headers=headers).status_code == 401
    assert server.turns(chat) == []


def test_a_proxy_that_adds_no_header_is_not_trusted(server):
    with socket.create_connection(("127.0.0.1", server.port)) as proxy:
        proxy.sendall(b"GET /v1/conversations HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert b" 401 " in proxy.recv(100)


def test_on_other_addresses_nothing_private_is_open_without_a_token(serve):
    server = serve("--host", "0.0.0.0")
    assert {server.http.get(path).status_code for path in PRIVATE} == {401}
    assert server.http.post(RASA, json={"sender": "a", "message": "order a cake"}).is_success


def test_only_listed_sites_may_call_from_their_pages(guarded):
    body, shop = {"sender": "a", "message": "hi"}, ELSEWHERE | {"Origin": "https://shop.example"}
    assert guarded.http.post(RASA, json=body, headers=ELSEWHERE).status_code == 403
    allowed = guarded.http.post(RASA, json=body, headers=shop)
    assert (allowed.status_code, allowed.headers["access-control-allow-origin"]) == (
        200,
        shop["Origin"],
    )


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (json.dumps({"text": "a" * 100_000}), 400, "the limit is 4,096"),
        (json.dumps({"text": "a" * 3_000_000}), 413, "limit of 131,072 bytes"),
        ('{"text": "hi", "more": ' + "[" * 50_000, 400, "recursion limit"),
        ('{"text": "\\ud800"}', 400, "Invalid JSON"),
        (b'{"text": "\xff"}', 400, "Invalid JSON"),
        ('{"text": " "}', 400, "empty"),
        ('{"text": ["hi"]}', 400, "`text`"),
        ('{"text": "hi", "id": "\\u0000"}', 400, "printable"),
        ("", 400, "`text`: Field required"),
    ],
    ids=range(9),
)
def test_bad_input_is_refused_with_its_cause(server, chat, body, status, cause):
    refusal = server.http.post(f"/v1/conversations/{chat}/messages", content=body)
    assert (refusal.status_code, server.turns(chat)) == (status, [])
    assert cause in refusal.json()["error"]


def test_with_voice_off_a_recording_is_refused(guarded, chat):
    path = f"/v1/conversations/{chat}/audio"
    assert guarded.http.post(path, content=b"sound").status_code == 401
    refusal = guarded.http.post(path, content=b"sound", headers=TOKEN)
    assert (refusal.status_code, "`voice` is off" in refusal.json()["error"]) == (400, True)
    assert guarded.http.post("/chat/visitors").json()["hears"] is False


def test_a_visitor_may_burst_but_not_flood(guarded):
    visitor = visitor_of(guarded)

    def send(_):
        return guarded.http.post("/chat/messages", json={"text": "order a cake"}, headers=visitor)

    with ThreadPoolExecutor(20) as pool:
        assert {answer.status_code for answer in pool.map(send, range(20))} == {200}
    refusal = next(answer for answer in map(send, range(500)) if not answer.is_success)
    assert (refusal.status_code, refusal.headers["retry-after"]) == (429, "2")


def test_slow_conversations_hold_up_nobody_and_their_queues_are_bounded(server, chat):
    stuck = [f"{chat}-{number}" for number in range(40)]
    for each in stuck[1:]:
        server.say(each, "order a cake", "lemon")
    server.say(stuck[0], "order a cake", "lemon", "12", "slow")
    with ThreadPoolExecutor(120) as pool:
        acting = pool.submit(server.post, stuck[0], "yes")
        validating = [pool.submit(server.post, each, "777") for each in stuck[1:]]
        eventually(lambda: stuck[0] in server.orders)
        assert said(server.say(chat, "when are you open")) == "We are open from 9 to 5."
        assert not any(call.done() for call in [acting, *validating])
        statuses = [*pool.map(lambda _: server.post(stuck[0], "thanks").status_code, range(70))]
    assert {*statuses} == {200, 429}
    assert statuses.count(200) >= 49


def test_logs_and_metrics_have_no_text_unless_asked(server, guarded, chat):
    server.say(chat, "order a cake", "lemon", "12", 'Zebra\n{"level": "error"}')
    [line] = [e for e in server.events if (e.get("conversation"), e.get("number")) == (chat, 4)]
    assert (line["event"], line["channel"], line["acts"]) == ("turn", "api", ["confirm"])
    figures = server.http.get("/metrics").text
    assert 'chinwag_turns_total{channel="api",skill="tasks"}' in figures
    assert "Zebra" not in server.log + figures
    for text in ("pay my bill", "424242"):
        guarded.http.post(f"/v1/conversations/{chat}/messages", json={"text": text}, headers=TOKEN)
    assert [e["text"] for e in guarded.events if e.get("conversation") == chat] == [
        "pay my bill",
        "••••",
    ]


def test_a_channel_is_one_file_and_of_two_workers_only_one_listens(serve, tmp_path):
    def lines(name):
        return (tmp_path / name).read_text().splitlines()

    (package := tmp_path / "tray-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: tray\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[chinwag.channels]\ntray = tray_channel:Tray\n")
    (tmp_path / "replies").touch()
    for at, line in enumerate(TO_CONFIRMATION):
        (tmp_path / f"{at}.message").write_text(line)
    bot, path = counter_with(tmp_path, "channels: [tray]"), f"{tmp_path}:{Path(__file__).parent}"
    serve("--workers", 2, bot=bot, TRAY=tmp_path, PYTHONPATH=path)
    eventually(lambda: len(lines("made")) == 3 and len(lines("replies")) == 4, 60)
    time.sleep(1.5)  # in which a worker that stands by tries for the lock
    assert lines("replies")[-1].endswith("Shall I order it?")
    assert len(lines("listening")) == 1


def test_it_listens_on_loopback_alone(server):
    with pytest.raises(httpx.ConnectError):
        httpx.get(f"http://127.0.0.2:{server.port}/health", trust_env=False)


def test_what_stops_it_starting_is_told_plainly(server, chinwag):
    for options, cause in [
        (["--port", server.port], "Address already in use"),
        (["--port", 0, "--store", "sqlite://", "--workers", 2], "cannot share a store in memory"),
        (["--port", 0, "--store", "mysql://x"], "sqlite:// or postgresql://"),
    ]:
        refused = chinwag("serve", COUNTER, *options)
        assert (refused.returncode, cause in refused.stderr) == (2, True)
