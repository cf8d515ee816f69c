"""Passing a conversation to the staff, and back."""

import asyncio
import json
import shutil
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import pytest
from conftest import MONDAY_MORNING
from servers import COUNTER, TO_CONFIRMATION, Server, eventually, said

from chinwag.records import Event

SETTINGS = """
handoff:
  webhook: ${STAFF_URL}
  headers: {Authorization: "Bearer ${STAFF_KEY}"}
"""
WANTS_A_PERSON = "can I talk to a human please"


class Staff(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        is_down = self.server.outages and self.server.outages.pop()
        if not is_down and self.headers["Authorization"] == "Bearer k3y":
            self.server.told.append(body)
        self.send_response(503 if is_down else 204)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def staff():
    with ThreadingHTTPServer(("127.0.0.1", 0), Staff) as hook:
        hook.told, hook.outages = [], []
        threading.Thread(target=hook.serve_forever, daemon=True).start()
        yield hook
        hook.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory, staff):
    folder = tmp_path_factory.mktemp("handoff")
    bot = shutil.copytree(COUNTER, folder / "bot")
    (bot / "bot.yml").write_text((COUNTER / "bot.yml").read_text() + SETTINGS)
    url = f"http://127.0.0.1:{staff.server_port}/hook"
    server = Server(folder, bot=bot, STAFF_URL=url, STAFF_KEY="k3y").start()
    yield server
    server.stop()


@pytest.fixture
def chat():
    return uuid4().hex


def told(staff, chat, count):
    def events():
        return [event for event in staff.told if event["conversation"] == chat]

    eventually(lambda: len(events()) >= count)
    return events()


def test_the_staff_are_told_answer_and_hand_back(server, staff, chat):
    staff.outages += [True, True]
    path = f"/v1/conversations/{chat}"
    assert server.say(chat, "order a cake", "lemon", WANTS_A_PERSON)["staff"] == "asked"
    assert server.say(chat, "is it made with 12 eggs?")["replies"] == []
    waiting = server.http.get("/v1/conversations", params={"with_staff": True}).json()
    assert chat in [each["id"] for each in waiting["conversations"]]
    reply = server.http.post(f"{path}/replies", json={"text": "Only 3.", "speaker": "Jo"}).json()
    assert (reply["skill"], reply["speaker"], reply["staff"]) == ("staff", "Jo", "joined")
    assert said(server.http.delete(f"{path}/handoff").json()).endswith("For how many people?")
    assert server.say(chat, "8")["state"] == {"order": {"flavour": "lemon", "servings": 8}}
    asked, message, back = told(staff, chat, 3)
    assert (asked["event"], asked["state"]) == ("handoff", {"order": {"flavour": "lemon"}})
    assert (message["message"], back["event"]) == ("is it made with 12 eggs?", "hand_back")


def test_a_yes_to_the_staff_books_nothing(server, chat):
    server.say(chat, *TO_CONFIRMATION)
    server.http.post(f"/v1/conversations/{chat}/handoff")
    assert server.say(chat, "yes")["replies"] == []
    assert said(server.say(chat, "back to the bot")).endswith("Shall I order it?")
    assert chat not in server.orders
    assert server.say(chat, "yes")["actions"]


def test_the_staff_see_the_users_words_but_no_secret(server, staff, chat):
    server.say(chat, "pay my bill", WANTS_A_PERSON, "my code is 424242 and it fails")
    assert told(staff, chat, 2)[1]["message"] == "my code is •••• and it fails"
    assert "424242" not in json.dumps(staff.told)


def test_danger_is_answered_while_the_user_waits(server, chat):
    assert "self_harm" in server.say(chat, WANTS_A_PERSON, "I want to kill myself")["acts"]


def test_a_rasa_widget_gets_the_staffs_words_with_its_next_message(server, chat):
    def send(message):
        body = {"sender": chat, "message": message}
        return [
            item["text"] for item in server.http.post("/webhooks/rest/webhook", json=body).json()
        ]

    send(WANTS_A_PERSON)
    server.http.post(f"/v1/conversations/rest:{chat}/replies", json={"text": "Hello!"})
    assert (send("anyone there?"), send("hi")) == (["Staff: Hello!"], [])


def test_a_yes_cannot_answer_a_question_that_has_not_arrived(server, chat):
    for message in (*TO_CONFIRMATION, WANTS_A_PERSON):
        server.http.post("/webhooks/rest/webhook", json={"sender": chat, "message": message})
    server.http.delete(f"/v1/conversations/rest:{chat}/handoff")
    items = server.http.post("/webhooks/rest/webhook", json={"sender": chat, "message": "yes"})
    assert items.json()[-1]["text"].endswith("Shall I order it?")
    assert f"rest:{chat}" not in server.orders


def test_a_staff_reply_is_never_lost_to_a_used_id(server, chat):
    def reply(text, id):
        return server.http.post(f"/v1/conversations/{chat}/replies", json={"text": text, "id": id})

    server.post(chat, "Hi", id="1")
    statuses = [reply(*sent).status_code for sent in [("Hi", "1"), *[("Hi", "2")] * 2, ("Ho", "2")]]
    assert (statuses, len(server.turns(chat))) == ([409, 200, 200, 409], 2)


def test_what_is_forgotten_is_not_sent(server, staff, chat):
    staff.outages += [True] * 2
    server.say(chat, WANTS_A_PERSON, "I live at 1 Private Road")
    server.http.delete(f"/v1/conversations/{chat}")
    server.say(chat, WANTS_A_PERSON)
    assert [event["number"] for event in told(staff, chat, 1)] == [1]
    assert "Private" not in json.dumps(staff.told)


def test_the_staff_cannot_write_to_nobody(server, chat):
    assert (
        server.http.post(f"/v1/conversations/{chat}/replies", json={"text": "Hi"}).status_code
        == 404
    )


def test_the_bot_returns_when_the_staff_fall_silent(load):
    say = load(COUNTER)
    say(*TO_CONFIRMATION)
    asyncio.run(say.agent.take(Event(kind="take_over", conversation=say.id)))
    late = say("yes", now=MONDAY_MORNING + timedelta(minutes=31))
    assert (late.actions, late.staff, late.acts[0]) == ([], None, "hand_back")
    assert late.reply.endswith("Shall I order it?")


def test_with_nobody_to_tell_no_person_is_promised(load):
    turn = load(COUNTER)(WANTS_A_PERSON)
    assert (turn.staff, turn.reply) == (None, "Ring us on 01632 960222.")
