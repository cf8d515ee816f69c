"""`chinwag serve` on a Rasa project: its HTTP API, its channels and its action server."""

import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from uuid import uuid4

import httpx
import pytest
import slack_mock
import telegram_mock
from conftest import SPOKES
from servers import Server, eventually, free_port

SECRET = "s3cret-s3cret"
TOKEN = {"Authorization": f"Bearer {SECRET}"}


@pytest.fixture(scope="module")
def action_server():
    port = free_port()
    own = {"SANIC_HOST": "127.0.0.1", "SPOKES_BRANCH": "Bude", "PYTHONDONTWRITEBYTECODE": "1"}
    process = subprocess.Popen(
        [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)],
        cwd=SPOKES,
        env=os.environ | own,
        start_new_session=True,
    )

    def is_ready():
        assert process.poll() is None
        with suppress(httpx.TransportError):
            return http.get("/health").is_success

    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
            eventually(is_ready, 60)
        yield f"http://127.0.0.1:{port}/webhook"
    finally:
        os.killpg(process.pid, signal.SIGKILL)  # with its workers
        process.wait()


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory, action_server):
    folder = tmp_path_factory.mktemp("spokes")
    with closing(slack_mock.MockSlack("events")) as slack, telegram_mock.BotApi() as telegram:
        settings = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
        settings |= slack.environment | {"CHINWAG_TOKEN": SECRET, "SPOKES_ACTIONS": action_server}
        server = Server(folder, bot=SPOKES, **settings)
        server.slack, server.telegram = slack, telegram
        slack.webhook = f"{server.url}/webhooks/slack/webhook"
        yield server.start()
        server.stop()


@pytest.fixture
def server(shared_server):
    """Started again if a test has killed it."""
    return shared_server if shared_server.process.poll() is None else shared_server.start()


@pytest.fixture
def sender():
    return uuid4().hex


def send(server, sender, message, headers=None, **more):
    body = {"sender": sender, "message": message, **more}
    answer = server.http.post("/webhooks/rest/webhook", json=body, headers=headers)
    return answer.raise_for_status().json()


def texts(messages):
    return [message["text"] for message in messages]


def ask(server, method, path, body=None, **query):
    return server.http.request(method, path, json=body, params=query, headers=TOKEN)


def tracker(server, sender, **query):
    return ask(server, "GET", f"/conversations/{sender}/tracker", **query).raise_for_status().json()


def heard(tracker):
    return [event["text"] for event in tracker["events"] if event["event"] == "user"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/status", None),
        ("GET", "/domain", None),
        ("POST", "/model/parse", {"text": "hello"}),
        ("GET", "/conversations/a/tracker", None),
        ("POST", "/conversations/a/tracker/events", {"event": "resume"}),
        ("PUT", "/conversations/a/tracker/events", [{"event": "resume"}]),
        ("POST", "/conversations/a/trigger_intent", {"name": "greet"}),
    ],
)
def test_the_api_needs_the_token_in_a_header_or_the_query(server, method, path, body):
    ways = [{}, {"params": {"token": "wrong"}}, {"params": {"token": SECRET}}, {"headers": TOKEN}]
    statuses = [server.http.request(method, path, json=body, **way).status_code for way in ways]
    assert statuses == [401, 401, 200, 200]


def test_the_version_is_open_to_all(server):
    assert server.http.get("/version").json()["version"].startswith("3.")


def test_the_domain_joins_its_files(server):
    domain = ask(server, "GET", "/domain").json()
    assert domain["forms"]["hire_form"]["required_slots"] == ["bike", "riders", "helmets", "note"]
    assert {"utter_greet", "utter_hired", "utter_faq/hours"} <= domain["responses"].keys()


def test_parse(server):
    parsed = ask(server, "POST", "/model/parse", {"text": "can I rent a racer"}).json()
    [bike] = parsed["entities"]
    assert (parsed["intent"]["name"], bike["value"], bike["start"]) == ("hire", "racer", 13)


def test_the_tracker_follows_a_visitors_form_that_the_action_server_validates(server, sender):
    send(server, sender, "can I rent a tandem")
    assert texts(send(server, sender, "9 people")) == ["We have only 8.", "How many riders?"]
    found = tracker(server, sender)
    assert (found["active_loop"]["name"], found["latest_input_channel"]) == ("hire_form", "rest")
    assert (found["slots"]["bike"], found["slots"]["requested_slot"]) == ("tandem", "riders")
    assert heard(found) == ["can I rent a tandem", "9 people"]


def test_events_before_a_restart_are_shown_only_on_request(server, sender):
    for message in ("/join", "/restart", "/greet"):
        send(server, sender, message)
    assert heard(tracker(server, sender)) == ["/greet"]
    assert heard(tracker(server, sender, include_events="ALL")) == ["/join", "/restart", "/greet"]


def test_a_back_end_adds_and_replaces_events(server, sender):
    path = f"/conversations/{sender}/tracker/events"
    ask(server, "POST", path, {"event": "slot", "name": "member", "value": True})
    assert texts(send(server, sender, "hello")) == ["Welcome back to Spokes."]
    replaced = ask(server, "PUT", path, [{"event": "slot", "name": "tag", "value": "SP-1"}]).json()
    assert (replaced["slots"]["tag"], replaced["slots"]["member"]) == ("SP-1", None)
    assert heard(replaced) == []


def test_a_back_end_resumes_a_paused_conversation(server, sender):
    send(server, sender, "/ask_human")
    assert (send(server, sender, "hello"), tracker(server, sender)["paused"]) == ([], True)
    ask(server, "POST", f"/conversations/{sender}/tracker/events", {"event": "resume"})
    assert texts(send(server, sender, "hello")) == ["Welcome to Spokes."]


@pytest.mark.parametrize(
    "events", [[], {"event": "dance"}, [{"event": "pause"}, {"event": "slot"}]]
)
def test_bad_events_are_refused_and_change_nothing(server, sender, events):
    assert ask(server, "POST", f"/conversations/{sender}/tracker/events", events).status_code == 400
    assert tracker(server, sender)["events"] == []


def test_a_triggered_intent_is_answered_to_the_caller_alone(server, sender):
    path = f"/conversations/{sender}/trigger_intent"
    answer = ask(server, "POST", path, {"name": "time_is_up", "entities": {"tag": "SP-7"}}).json()
    assert answer["messages"] == [{"recipient_id": sender, "text": "Time to bring SP-7 back."}]
    assert heard(answer["tracker"]) == ["EXTERNAL: time_is_up"]
    assert texts(send(server, sender, "hello")) == ["Welcome to Spokes."]
    assert ask(server, "POST", path, {"name": "dance"}).status_code == 404


def test_the_action_server_sees_the_sender_channel_and_metadata(server, sender):
    [message] = send(server, sender, "/ask_branch", metadata={"page": "/tandems"})
    seen = {"branch": "Bude", "sender": sender, "channel": "rest", "page": "/tandems"}
    assert message["custom"] == seen
    assert send(server, sender, "/ask_branch")[0]["custom"]["page"] is None


def test_an_action_that_fails_on_its_server_gets_an_apology(server, sender):
    [reply] = texts(send(server, sender, "/pay"))
    assert (reply.startswith("Sorry"), "Paid" in reply) == (True, False)


def test_rest_gets_its_own_response_in_parts(server, sender):
    send(server, sender, "directions to Bude from Ely")
    assert send(server, sender, "/ask_map") == [
        {"recipient_id": sender, "text": "Here is the map."},
        {"recipient_id": sender, "custom": {"pin": "Bude"}},
        {"recipient_id": sender, "image": "https://spokes.example/map.png"},
    ]


def test_slack_gets_blocks_and_an_attachment_whose_controls_work(server):
    ann = slack_mock.Person(server.slack)
    ann.say('/ask_map{"tag": "&lt;!channel&gt; @here"}')
    blocks, attached = eventually(lambda: len(ann.heard) == 2 and ann.heard)
    section, controls = blocks["blocks"]
    as_text = "&lt;!channel&gt; @\u200bhere"
    assert section["text"]["text"] == f"<https://spokes.example|*Map*> for {as_text}"
    assert (blocks["text"], blocks["unfurl_links"]) == (f"Map for {as_text}", False)

    _, menu, calendar = controls["elements"]
    slack_mock.Person(server.slack, channel=ann.channel).press(blocks, "Price")
    ann.use(blocks, {"type": menu["type"], "selected_option": menu["options"][0]})
    ann.press(blocks, "Price")
    ann.use(attached, attached["attachments"][0]["actions"][0])
    said = ["You're a member now.", "It's 15 a day for you.", "Welcome back to Spokes."]
    assert texts(ann.hears("Welcome back")[2:]) == said
    ann.use(blocks, calendar | {"selected_date": "2027-01-08"})
    eventually(lambda: len(ann.heard) == 6)
    turns = ask(server, "GET", f"/v1/conversations/{ann.conversation}").json()["turns"]
    assert turns[-1]["text"] == "2027-01-08"


def test_telegram_gets_markup_a_location_and_buttons_that_work(server):
    ann = telegram_mock.Person(server.telegram)
    ann.send('/ask_map{"tag": "<i>R&D"}')
    text, place, attached = ann.wait_for(3)
    assert text["text"] == "Map for <i>R&D"
    assert place["location"] == {"latitude": 50.8, "longitude": -4.5}
    assert attached["text"] == "Attachment: https://spokes.example/towpaths.pdf"
    ann.press(text, data="/join")
    ann.press(text, "Price")
    assert ann.wait_for(4)[3]["text"] == "It's 20 a day."
    ann.say(location=place["location"])
    turns = ask(server, "GET", f"/v1/conversations/{ann.conversation}").json()["turns"]
    assert turns[-1]["text"] == '{"lng":-4.5, "lat":50.8}'


def test_a_reminder_survives_a_restart(server, sender):
    assert texts(send(server, sender, '/remind{"tag": "SP-1001"}', TOKEN)) == ["I'll remind you."]
    server.kill()
    later = Server(server.data.parent, "--now", "2027-01-04T09:31", bot=SPOKES)
    try:
        http = later.start().http  # it has no token, so its API is open on loopback
        path = f"/conversations/{sender}/tracker"
        eventually(lambda: "EXTERNAL: time_is_up" in heard(http.get(path).json()))
        welcome = ["Welcome to Spokes."]
        assert texts(send(later, sender, "hello")) == ["Time to bring SP-1001 back.", *welcome]
        assert texts(send(later, sender, "hello")) == welcome
    finally:
        later.stop()
