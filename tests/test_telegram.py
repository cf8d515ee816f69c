"""The real aiogram client, in a real server, against a local Bot API."""

import asyncio
import itertools
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest
from servers import TO_CONFIRMATION, Server, counter_with, eventually
from telegram_mock import BOT, TOKEN, ApiError, BotApi, Person, buttons

from chinwag.bots.channels import UndeliverableError, telegram_markup
from chinwag.bots.channels.payloads import Payload, customs_of, quotes_in
from chinwag.bots.channels.telegram import Telegram
from chinwag.errors import ChinwagError, ConfigError
from chinwag.records import Button, Reply

HOURS, OPEN = "when are you open", "We are open from 9 to 5."
FLAVOUR, SERVINGS = "Which flavour?", "For how many people?"
TEXT_ONLY = "Sorry, I can only read text here."
PICTURE = "https://example.com/cakes.png"
DICE = {"emoji": "🎲", "value": 3}
PHOTO = [{"file_id": "a", "file_unique_id": "a", "width": 9, "height": 9}]


@contextmanager
def served(folder, by_webhook=False):
    with BotApi() as api:
        store = folder / "chats.db"
        settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url}
        options = ("--store", f"sqlite:///{store}", "--log-text")
        server = Server(folder, *options, bot=counter_with(folder, "voice: false"), **settings)
        if by_webhook:
            server.environment["TELEGRAM_WEBHOOK_URL"] = f"{server.url}/webhooks/telegram"
        server.api, server.store = api, store
        try:
            server.start()
            eventually(lambda: api.webhook or api.polls, 60)
            yield server
        finally:
            server.stop()
        assert TOKEN.partition(":")[2] not in server.log
        assert "Traceback" not in server.log and '"stack"' not in server.log


@pytest.fixture(scope="module")
def polling(tmp_path_factory):
    with served(tmp_path_factory.mktemp("polling")) as server:
        yield server


@pytest.fixture(scope="module")
def hooked(tmp_path_factory):
    with served(tmp_path_factory.mktemp("hooked"), by_webhook=True) as server:
        yield server


@pytest.fixture(params=["polling", "hooked"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def api(polling):
    return polling.api


def heard(server, person):
    return [turn["text"] for turn in server.turns(person.conversation)]


def settle(server):
    """Updates are taken in order, so those before this one have been."""
    assert Person(server.api).say(HOURS)["text"] == OPEN


@contextmanager
def refusing_writes(server):
    with closing(sqlite3.connect(server.store, timeout=20)) as store:
        store.execute("ALTER TABLE queue RENAME TO away")
        try:
            yield
        finally:
            store.execute("ALTER TABLE away RENAME TO queue")


def test_an_order_by_text_and_buttons_runs_once(either):
    ann = Person(either.api)
    ann.press(ann.say("order a cake"), "lemon")
    assert SERVINGS in ann.wait_for(2)[1]["text"]
    question = ann.say("12", "<b>Hi</b> *Al_")
    assert question["text"] == "A lemon cake for 12, saying <b>Hi</b> *Al_. Shall I order it?"
    assert "reply_to_message" not in question
    ann.press(question, "Yes")
    ann.press(question, "Yes")
    ann.wait_for(5)
    ann.say(HOURS)
    assert ann.texts[4:] == ["Ordered. Your number is N12.", OPEN]
    assert either.orders.count(ann.conversation) == 1


def test_a_burst_is_answered_in_order_and_a_redelivery_once(either):
    ann = Person(either.api)
    updates = [ann.send(line) for line in TO_CONFIRMATION]
    assert ann.wait_for(4)[3]["text"].startswith("A lemon cake for 12, saying Happy birthday.")
    eventually(lambda: not either.api.pending)
    idle = either.api.polls
    eventually(lambda: either.api.webhook or either.api.polls > idle)
    either.api.deliver(*updates)
    assert ann.say("no")
    assert heard(either, ann) == [*TO_CONFIRMATION, "no"]
    assert len(ann.seen) == 5


def test_edits_bots_and_unreadable_updates_are_confirmed_and_skipped(either):
    api, ann = either.api, Person(either.api)
    api.push(edited_message=ann.write("order a cake", edit_date=1_800_000_001))
    api.push(invented_next_year={"text": "order a cake"})
    api.push(message={"text": "order a cake"})
    api.push(message=ann.write("🍰", entities=[{"type": "mention", "offset": 1, "length": 1}]))
    ann.send("order a cake", **{"from": BOT | {"id": 7}})
    ann.send(message_auto_delete_timer_changed={"message_auto_delete_time": 60})
    ann.say(HOURS)
    eventually(lambda: not api.pending)
    assert (ann.texts, heard(either, ann)) == ([OPEN], [HOURS])


def test_nothing_is_confirmed_while_the_store_refuses_it(either):
    api, ann = either.api, Person(either.api)
    with refusing_writes(either):
        update, polls = ann.send(HOURS), api.polls
        if api.webhook:
            assert api.post_pending() == 503
        else:
            eventually(lambda: api.polls > polls + 1)
        assert update in api.pending
    assert not api.webhook or api.post_pending() == 200
    ann.wait_for(1)
    assert ann.texts == [OPEN]


def test_commands_and_what_is_not_text(api):
    ann = Person(api)
    assert ann.say("/start from_an_advert")["text"].startswith("Hello! I'm a bot for Counter.")
    assert ann.say("/help")["text"].startswith("I can order a cake")
    assert ann.say("order a cake")["text"].endswith(FLAVOUR)
    assert ann.say(dice=DICE)["text"] == f"{TEXT_ONLY} Back to your request: {FLAVOUR}"
    for _ in range(3):
        ann.send(photo=PHOTO, media_group_id="77")
    ann.send("lemon", field="caption", photo=PHOTO)
    assert ann.wait_for(6)[4]["text"].startswith(TEXT_ONLY)
    assert SERVINGS in ann.texts[5]


def test_with_voice_off_a_voice_note_gets_a_phrase(api):
    assert Person(api).say(voice=api.voice(b"sound"))["text"] == TEXT_ONLY


@pytest.mark.parametrize("can_fetch", [True, False])
def test_a_long_reply_comes_in_parts_and_its_button_gives_the_whole_payload(polling, can_fetch):
    polling.api.pictures = {PICTURE} if can_fetch else set()
    ann = Person(polling.api)
    ann.send("show me the menu")
    title, picture, first, last = ann.wait_for(4)
    assert title["text"] == "Today's cakes:"
    assert (picture["photo"][0]["file_id"] if can_fetch else picture["text"]) == PICTURE
    lines = [f"{number:03} <b>Cake & cream</b> 🍰 for *you*, too" for number in range(125)]
    assert f"{first['text']}\n{last['text']}".splitlines() == lines
    assert not buttons(first)
    ann.press(last, "Opening hours")
    assert ann.wait_for(5)[4]["text"] == OPEN
    assert len(heard(polling, ann)[-1]) > 90


def test_every_press_is_answered_even_one_that_means_nothing(polling):
    ann = Person(polling.api)
    question = ann.say("order a cake")
    ann.press(question, data="/order{}")
    ann.press(question)
    ann.press(None, data=buttons(question)["carrot"])
    deleted = {"chat": ann.chat, "message_id": question["message_id"], "date": 0}
    ann.press(deleted, data=buttons(question)["lemon"])
    ann.wait_for(2)
    ann.press(question, "chocolate")
    assert ann.wait_for(3)[2]["text"].startswith("That button is no longer in use.")
    assert heard(polling, ann) == ["order a cake", "lemon", ""]


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("@Counter_bot, when are you open", HOURS),
        ("🍰🍰 @counter_BOT when are you open", f"🍰🍰 {HOURS}"),
        ("when are you open, @Counter_bot?", f"{HOURS}?"),
        ("/ask@Counter_bot when are you open", f"/ask {HOURS}"),
    ],
)
def test_in_a_group_it_replies_to_whoever_names_it(polling, text, understood):
    ann = Person(polling.api, polling.api.group())
    answer = ann.say(text)
    assert (answer["text"], answer["reply_to_message"]["text"]) == (OPEN, text)
    assert heard(polling, ann) == [understood]


def test_in_a_group_it_leaves_other_talk_alone(polling):
    ann = Person(polling.api, polling.api.group())
    for text in (HOURS, "@Counter_bot2 hello", "/start@other_bot", "/ban", "me@Counter_bot"):
        ann.send(text)
    ann.send(dice=DICE)
    ann.send(HOURS, reply_to_message=ann.write("ask me anything"))
    for text in ("/start@Counter_bot", "/start", "@Counter_bot"):
        answer = ann.say(text)
        assert answer["text"].startswith("Hello!")
        assert answer["reply_to_message"]["text"] == text
    assert heard(polling, ann) == ["", "", ""]


def test_in_a_group_it_asks_for_no_secret_even_after_another_task(api):
    ann = Person(api, api.group())
    assert ann.say("@Counter_bot pay my bill")["text"].endswith("in a direct message.")
    for line in ("order a cake and then pay my bill", *TO_CONFIRMATION[1:], "yes"):
        last = ann.say(f"@Counter_bot {line}")["text"]
    assert last.startswith("Ordered.") and last.endswith("pay a bill in a direct message.")
    assert not any("six-digit" in text for text in ann.texts)
    assert Person(api).say("pay my bill")["text"] == "Your six-digit code?"


def test_in_a_group_nobody_can_answer_or_press_for_another(polling):
    group = polling.api.group()
    ann, bob = Person(polling.api, group), Person(polling.api, group)
    question = ann.say("@Counter_bot order a cake")
    bob.press(question, "carrot")
    bob.say("chocolate", reply_to_message=question, message_thread_id=5)
    ann.press(question, "lemon")
    answer = ann.wait_for(3)[2]
    assert answer["reply_to_message"]["from"] == ann.user
    ann.say("12", reply_to_message=answer)
    assert heard(polling, ann) == ["order a cake", "lemon", "12"]
    assert heard(polling, bob) == ["chocolate"]


def test_each_topic_has_its_own_conversation(polling):
    api, forum = polling.api, polling.api.group(is_forum=True)
    here = Person(api, forum, topic=7)
    there = Person(api, forum, topic=8, user=here.user)
    opening = api.message(forum, BOT, 7) | {"forum_topic_created": {"name": "A", "icon_color": 1}}
    here.send("morning, all", reply_to_message=opening)
    question = here.say("@Counter_bot order a cake")
    there.say(f"@Counter_bot {HOURS}")
    here.press(question, "lemon")
    assert [message["message_thread_id"] for message in here.wait_for(3)] == [7, 8, 7]
    assert (heard(polling, here), heard(polling, there)) == (["order a cake", "lemon"], [HOURS])


def test_channels_and_anonymous_admins_speak_as_their_chat(polling):
    api, group = polling.api, polling.api.group()
    stand_in = Person(api, group, user=BOT | {"id": 136817688, "username": "Channel_Bot"})
    channels = [api.group("channel"), api.group("channel")]
    stand_in.send("@Counter_bot a post", sender_chat=channels[0], is_automatic_forward=True)
    for chat in (group, *channels):
        stand_in.say(f"@Counter_bot {HOURS}", sender_chat=chat)
        assert len(polling.turns(f"telegram:{group['id']}:{chat['id']}")) == 1


def test_a_reply_follows_a_group_that_has_migrated(api):
    before, after = Person(api, api.group("group")), Person(api, api.group())
    api.migrated[before.chat["id"]] = after.chat["id"]
    before.send(f"@Counter_bot {HOURS}")
    before.send(migrate_to_chat_id=after.chat["id"])
    after.send(migrate_from_chat_id=before.chat["id"])
    assert [message["text"] for message in after.wait_for(1)] == [OPEN]


def test_a_reply_arrives_though_its_question_was_deleted(api):
    ann = Person(api, api.group())
    question = ann.write(f"@Counter_bot {HOURS}")
    api.messages.clear()
    api.push(message=question)
    assert ann.wait_for(1)[0]["text"] == OPEN


def test_replies_wait_out_a_429_and_an_outage_and_stay_in_order(api):
    ann, started = Person(api), time.monotonic()
    api.faults[ann.chat["id"]] += [
        ApiError(429, "Too Many Requests: retry after 1", retry_after=1),
        ApiError(502, "Bad Gateway"),
    ]
    ann.send(HOURS)
    ann.send("order a cake")
    ann.wait_for(2)
    assert time.monotonic() - started >= 1
    assert ann.texts[0] == OPEN and ann.texts[1].endswith(FLAVOUR)


def test_a_reply_to_someone_who_blocked_the_bot_is_dropped(polling):
    ann = Person(polling.api)
    polling.api.faults[ann.chat["id"]] += [ApiError(403, "Forbidden: bot was blocked by the user")]
    ann.send("/help")
    eventually(lambda: "could not be delivered: Forbidden: bot was blocked" in polling.log)
    ann.say(HOURS)
    assert ann.texts == [OPEN]


def test_a_staff_reply_reaches_the_topic_where_the_user_wrote(polling):
    ann = Person(polling.api, polling.api.group(is_forum=True), topic=3)
    ann.say(f"@Counter_bot {HOURS}")
    reply = {"text": "And on <i>Sundays</i>.", "speaker": "Sam"}
    polling.http.post(
        f"/v1/conversations/{ann.conversation}/replies", json=reply
    ).raise_for_status()
    message = ann.wait_for(2)[-1]
    assert (message["text"], message["message_thread_id"]) == ("Sam: And on <i>Sundays</i>.", 3)
    assert message["reply_to_message"]["from"] == ann.user


def test_update_ids_may_start_again_lower_after_a_quiet_spell(polling):
    settle(polling)
    polls = polling.api.polls
    eventually(lambda: polling.api.polls > polls + 1)
    polling.api.update_ids = itertools.count(100)
    settle(polling)


def test_it_names_itself_in_the_log_and_asks_to_poll_alone(polling):
    assert {event["bot"] for event in polling.events if "bot" in event} == {BOT["username"]}
    assert Telegram.listens_alone


def test_what_stops_polling_is_explained_and_polling_resumes(polling):
    api = polling.api
    eventually(lambda: api.hang_up() or "Another program polls with this token" in polling.log)
    api.webhook = {"url": "elsewhere"}
    eventually(lambda: "This bot has a webhook, so it cannot be polled" in polling.log)
    api.token, api.webhook = "4242:new", None
    eventually(lambda: "Telegram refuses TELEGRAM_BOT_TOKEN" in polling.log)
    api.token = TOKEN
    settle(polling)


def test_the_webhook_takes_one_update_at_a_time_and_only_with_its_secret(hooked, polling):
    ann, webhook = Person(hooked.api), hooked.api.webhook
    assert webhook["max_connections"] == 1
    assert len(webhook["secret_token"]) == 64

    def post(secret, server=hooked, **body):
        headers = {} if secret is None else {"X-Telegram-Bot-Api-Secret-Token": secret}
        return server.http.post("/webhooks/telegram", headers=headers, **body).status_code

    update = {"update_id": 1, "message": ann.write("order a cake")}
    for secret in (None, "", TOKEN, "é".encode(), webhook["secret_token"][:-1]):
        assert post(secret, json=update) == 401
    for body in (b"", b"\xff", b"[]", b"[" * 100_000):
        assert post(webhook["secret_token"], content=body) == 200
    assert post(webhook["secret_token"], content=b" " * (2**20 + 1)) == 413
    assert post(webhook["secret_token"], polling, json=update) == 404
    ann.say(HOURS)
    assert heard(hooked, ann) == [HOURS]


def test_confirmed_messages_are_answered_after_sigkill(polling):
    api, ann = polling.api, Person(polling.api)
    ann.say("order a cake", "lemon")
    ann.send("777")  # which takes 3 s to check
    ann.send("Well done")
    eventually(lambda: not api.pending)
    polling.kill()
    assert len(ann.seen) == 2
    polling.start()
    assert ann.wait_for(4)[3]["text"] == "A lemon cake for 777, saying Well done. Shall I order it?"
    assert heard(polling, ann) == ["order a cake", "lemon", "777", "Well done"]


@pytest.fixture
def settings(monkeypatch):
    """For a channel that is made, and never connects."""
    for name in ("API_URL", "WEBHOOK_URL", "WEBHOOK_SECRET"):
        monkeypatch.delenv(f"TELEGRAM_{name}", raising=False)
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", TOKEN)
    return monkeypatch


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "no-colon-in-it"),
        ("TELEGRAM_BOT_TOKEN", "bot4242:abc"),
        ("TELEGRAM_BOT_TOKEN", "4242:abc/def"),
        ("TELEGRAM_API_URL", "localhost:8081"),
        ("TELEGRAM_WEBHOOK_URL", "shop.example/webhooks/telegram"),
        ("TELEGRAM_WEBHOOK_URL", "http://shop.example/webhooks/telegram"),
        ("TELEGRAM_WEBHOOK_URL", "https://shop.example"),
        ("TELEGRAM_WEBHOOK_SECRET", "two words"),
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(settings, name, value):
    settings.setenv(name, value)
    with pytest.raises(ConfigError, match=name) as raised:
        Telegram(None)
    assert value not in str(raised.value)


@pytest.mark.parametrize("host", ["127.0.0.1", "shop.example"])
def test_a_webhook_is_registered_with_the_given_secret_or_its_refusal_is_explained(settings, host):
    async def register():
        channel = Telegram(None)
        try:
            await channel.listen()
        finally:
            await channel.close()

    with BotApi() as api:
        settings.setenv("TELEGRAM_API_URL", api.url)
        settings.setenv("TELEGRAM_WEBHOOK_URL", f"https://{host}/webhooks/telegram")
        settings.setenv("TELEGRAM_WEBHOOK_SECRET", "my-own_1")
        if host == "127.0.0.1":
            asyncio.run(register())
            assert api.webhook["secret_token"] == "my-own_1"
        else:
            with pytest.raises(ChinwagError, match=r"TELEGRAM_WEBHOOK_URL: .*Failed to resolve"):
                asyncio.run(register())


def test_parts_count_utf16_units_and_are_never_empty(settings):
    parts = Telegram(None).parts
    assert [len(part["text"]) for part in parts(Reply(text="🍰" * 2049), [])] == [2048, 1]
    assert parts(Reply(text=" "), []) == []
    keys = [str(number) for number in range(101)]
    many = parts(Reply(text="", buttons=[Button(title=key, payload=key) for key in keys]), keys)
    assert [(part["text"], len(buttons(part))) for part in many] == [("…", 100), ("…", 1)]


def send_payload(settings, api, to, custom):
    async def send():
        channel = Telegram(None)
        try:
            for part in channel.payload_parts(Payload({}, [], custom)):
                await channel.send({"chat": to.chat["id"]}, part)
        finally:
            await channel.close()

    settings.setenv("TELEGRAM_API_URL", api.url)
    asyncio.run(send())


def test_a_payload_goes_only_to_its_own_chat(settings):
    with BotApi() as api:
        ann, bob = Person(api), Person(api)
        with pytest.raises(UndeliverableError, match="another chat"):
            send_payload(settings, api, ann, {"text": "for Bob", "chat_id": bob.chat["id"]})
        elsewhere = {"message_thread_id": 5, "business_connection_id": "b", "receiver_user_id": 1}
        send_payload(settings, api, ann, {"text": "hi", "chat_id": ann.chat["id"], **elsewhere})
        send_payload(settings, api, ann, {"pin": "not for Telegram"})
        send_payload(settings, api, ann, {"text": "<b>unclosed", "parse_mode": "HTML"})
        assert (ann.texts, bob.texts) == (["hi", "<b>unclosed"], [])


@pytest.mark.parametrize(
    ("mode", "caption"),
    [
        (None, "*For* [Ann](a.b)"),
        ("Markdown", r"*For* \[Ann](a.b)"),
        ("MarkdownV2", r"*For* \[Ann\]\(a\.b\)"),
    ],
)
def test_in_a_payload_only_the_users_words_are_escaped(mode, caption):
    custom = {"photo": PICTURE, "caption": "*For* [Ann](a.b)", "parse_mode": mode}
    [call] = telegram_markup.calls(Payload({}, quotes_in(["*", "I'm [ann](a.b)"]), custom))
    assert (call["method"], call["fields"]["caption"]) == ("SendPhoto", caption)


def test_a_venue_is_one_message_and_its_keyboard_may_be_encoded():
    venue = {"latitude": 0, "longitude": 1, "title": "Shop", "address": "1 High St"}
    encoded = '{"inline_keyboard": [[{"text": "Go", "callback_data": "/go"}]]}'
    [custom] = customs_of(Reply(text="", custom=venue | {"reply_markup": encoded}))
    [call] = telegram_markup.calls(Payload({"/go": "key"}, [], custom))
    assert (call["method"], buttons(call["fields"])) == ("SendVenue", {"Go": "key"})
