import asyncio
import json
import re
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from xml.sax.saxutils import unescape

import pytest
from ruamel.yaml import YAML
from servers import COUNTER, TO_CONFIRMATION, Server, counter_with, eventually
from slack_mock import BOT, SCOPES, MockSlack, Person, buttons_of, fault_in, signed

from chinwag.bots.channels import LARGEST_WEBHOOK, UndeliverableError, slack_markup
from chinwag.bots.channels.payloads import Payload
from chinwag.bots.channels.slack import EVENTS, Slack
from chinwag.errors import ConfigError
from chinwag.records import Button, Reply

HOURS, OPEN = "when are you open", "We are open from 9 to 5."
only_events = pytest.mark.parametrize("slack", ["events"], indirect=True)
only_socket = pytest.mark.parametrize("slack", ["socket"], indirect=True)


@contextmanager
def workspace(transport, folder, store=None, **environment):
    with closing(MockSlack(transport)) as slack:
        slack.database = folder / "chats.db"
        options = ("--store", store or f"sqlite:///{slack.database}")
        bot = counter_with(folder, "voice: false")
        slack.server = Server(folder, *options, bot=bot, **slack.environment | environment)
        slack.webhook = f"{slack.server.url}/webhooks/slack"
        try:
            slack.server.start()
            yield slack
        finally:
            slack.server.stop()


@pytest.fixture(scope="module")
def workspaces(tmp_path_factory):
    with ExitStack() as stack:
        yield {
            transport: stack.enter_context(workspace(transport, tmp_path_factory.mktemp("slack")))
            for transport in ("socket", "events")
        }


@pytest.fixture(params=["socket", "events"])
def slack(request, workspaces):
    return workspaces[request.param]


def texts(messages):
    return [message["text"].split("\n")[0] for message in messages]


def typed(slack, conversation):
    return [turn["text"] for turn in slack.server.turns(conversation)]


def test_a_form_in_a_direct_message_with_buttons(slack):
    ann = Person(slack)
    ann.say("order a cake")
    [question] = ann.hears("Which flavour?")
    assert question["blocks"][0]["text"]["text"] == "Which flavour?"
    assert "thread_ts" not in question
    ann.press(question, "carrot")
    ann.say("12", "Happy birthday")
    confirmation = ann.hears("A carrot cake for 12")[-1]
    ann.press(confirmation, "Yes")
    ann.press(confirmation, "Yes")
    ann.press(question, "lemon")
    assert texts(ann.hears("no longer in use"))[-2] == "Ordered. Your number is N12."
    assert slack.server.orders.count(ann.conversation) == 1


def test_a_thread_in_a_direct_message_goes_on_with_the_conversation(slack):
    ann = Person(slack)
    ann.say("order a cake")
    [question] = ann.hears("Which flavour?")
    ann.say("lemon", thread_ts=question["ts"])
    assert ann.hears("how many")[-1]["thread_ts"] == question["ts"]
    ann.press(question | {"thread_ts": question["ts"]}, "carrot")
    assert "thread_ts" not in ann.hears("no longer in use")[-1]


@pytest.mark.parametrize("kinds", [EVENTS, EVENTS[::-1]])
def test_a_mention_comes_twice_and_is_answered_once_in_its_thread(slack, kinds):
    ann, ts = Person(slack, "C"), slack.ts()
    for kind in kinds:
        ann.say(f"<@{BOT}> order a cake", type=kind, ts=ts)
    ann.say("lemon", thread_ts=ts, subtype="thread_broadcast")
    assert [message["thread_ts"] for message in ann.hears("how many")] == [ts, ts]
    assert typed(slack, f"{ann.conversation}:{ts}") == ["order a cake", "lemon"]


def test_nobody_joins_another_persons_conversation(slack):
    ann = Person(slack, "C")
    bob = Person(slack, channel=ann.channel)
    ts = ann.say(f"<@{BOT}> order a cake")
    [question] = ann.hears("Which flavour?")
    bob.say("carrot", thread_ts=ts)
    bob.press(question, "carrot")
    ann.say("lunch, anyone?")
    ann.say("me too", thread_ts=slack.ts())
    bob.say(f"{HOURS} <@{BOT}>", thread_ts=ts)
    bob.hears(OPEN)
    ann.press(question, "lemon")
    assert len(ann.hears("how many")) == 3
    assert typed(slack, f"{ann.conversation}:{ts}") == ["order a cake", "lemon"]
    assert typed(slack, f"{bob.conversation}:{ts}") == [HOURS]


@only_socket
def test_a_burst_in_a_new_thread_keeps_its_order(slack):
    ann, ts = Person(slack, "C"), slack.ts()
    slack.push(ann.event(f"<@{BOT}> order a cake", ts=ts))
    for line in TO_CONFIRMATION[1:]:
        slack.push(ann.event(line, thread_ts=ts))
    ann.hears("Shall I order it?")
    assert typed(slack, f"{ann.conversation}:{ts}") == list(TO_CONFIRMATION)


def test_a_retry_is_answered_only_if_the_first_try_was_not(slack):
    ann = Person(slack)
    twice = ann.event(HOURS)
    assert slack.offer(twice) and slack.offer(twice, retry=1)
    assert slack.offer(ann.event("order a cake"), retry=1)
    assert texts(ann.hears("Which flavour?")) == [OPEN, "Which flavour?"]


def test_bots_edits_and_other_events_are_acknowledged_and_ignored(slack):
    ann = Person(slack)
    for more in (
        {"bot_id": "BOTHER"},
        {"user": BOT},
        {"user": "USLACKBOT"},
        {"subtype": "message_changed", "message": {"user": ann.id, "text": "hello"}},
        {"subtype": "message_deleted"},
        {"subtype": "channel_join"},
        {"type": "app_mention", "edited": {"user": ann.id}},
        {"type": "reaction_added"},
    ):
        assert slack.offer(ann.event("hello", **more))
    ann.say(HOURS)
    assert texts(ann.hears(OPEN)) == [OPEN]


def test_files_empty_text_a_bare_mention_and_a_long_paste(slack):
    ann = Person(slack)
    ann.say("", "my receipt", subtype="file_share", files=[{"mimetype": "application/pdf"}])
    ann.say(" ", f"<@{BOT}>", "cake " * 4000)
    *sorry, greeting, too_long = texts(ann.hears("the limit is"))
    assert sorry == ["Sorry, I can only read text here."] * 3
    assert greeting.startswith("Hello! I'm a bot for Counter.")
    assert too_long == "That message has 19,999 characters, and the limit is 4,096."


@only_socket
def test_with_voice_off_a_clip_is_not_fetched(slack):
    ann = Person(slack)
    ann.say("", subtype="file_share", files=[slack.clip(b"sound")])
    assert texts(ann.hears("only read text")) == ["Sorry, I can only read text here."]
    assert slack.downloads == []


@only_events
def test_a_users_text_stays_text(slack):
    ann, note = Person(slack), "&lt;!channel&gt; *Tom* &amp; Zoë"
    ann.say(*TO_CONFIRMATION[:3], note)
    confirmation = ann.hears("Shall I order it?")[-1]
    assert typed(slack, ann.conversation)[-1] == "<!channel> *Tom* & Zoë"
    assert note in confirmation["text"] and note in confirmation["blocks"][0]["text"]["text"]
    for switch in ("mrkdwn", "link_names", "unfurl_links", "unfurl_media"):
        assert confirmation[switch] is False
    assert ann.conversation in slack.server.log and "Tom" not in slack.server.log


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("<@UBOT>: hello", "hello"),
        ("thanks <@UBOT|counter> for that", "thanks for that"),
        ("ask <@U2> in <#C1|general>, <!here>", "ask @U2 in #general, @here"),
        ("<!subteam^S1|@bakers>", "@bakers"),
        ("<mailto:ann@example.com|ann@example.com>", "ann@example.com"),
        ("<tel:01632960222|01632 960222>", "01632 960222"),
        ("<http://example.com|example.com>", "example.com"),
        ("<https://example.com/?a=1&amp;b=2>", "https://example.com/?a=1&b=2"),
        ("<https://example.com/cake|this one>", "this one (https://example.com/cake)"),
        ("&lt;@UBOT&gt; &amp;lt; &copy;", "<@UBOT> &lt; &copy;"),
    ],
)
def test_markup_is_unwrapped(written, read):
    assert slack_markup.read(written, BOT) == (read, "<@UBOT" in written)


@only_socket
def test_an_image_and_a_long_reply_with_a_long_payload(slack):
    ann = Person(slack)
    ann.say("show me the menu")
    lead, image, *parts = ann.hears("Opening hours")
    menu = slack.server.turns(ann.conversation)[0]["replies"][1]
    assert lead["text"] == image["blocks"][0]["alt_text"] == "Today's cakes:"
    assert image["blocks"][0]["image_url"] == "https://example.com/cakes.png"
    assert unescape("\n".join(part["text"] for part in parts)) == f"{menu['text']}\nOpening hours"
    assert [part for part in parts if buttons_of(part)] == parts[-1:]
    ann.press(parts[-1], "Opening hours")
    ann.hears(OPEN)
    assert typed(slack, ann.conversation)[-1] == menu["buttons"][0]["payload"]


@pytest.mark.parametrize("text", ["", "&" * 9000, "🍰 " * 9000], ids=["none", "escaped", "emoji"])
@pytest.mark.parametrize("count", [0, 1, 60])
def test_any_reply_is_within_the_limits(text, count):
    buttons = [Button(title="<x>" * at, payload="x") for at in range(count)]
    keys = [f"key{at}" for at in range(count)]
    reply = Reply(text=text, buttons=buttons, image="https://example.com/a.png?b&c")
    parts = slack_markup.messages(reply, keys)
    assert not any(map(fault_in, parts))
    blocks = [block for part in parts for block in part.get("blocks", [])]
    assert [button["action_id"] for b in blocks for button in b.get("elements", [])] == keys
    said = unescape("".join(part["text"] for part in parts[:-1]))
    assert "".join(said.split()).startswith("".join(text.split()))


@only_events
def test_a_payload_goes_only_to_its_own_thread(slack, monkeypatch):
    for name, value in slack.environment.items():
        monkeypatch.setenv(name, value)
    channel, ann, bob = Slack(None), Person(slack), Person(slack)

    def send(custom):
        for part in channel.payload_parts(Payload({}, [], custom)):
            asyncio.run(channel.send({"to": ann.channel, "thread": "1.0"}, part))

    with pytest.raises(UndeliverableError, match="another chat"):
        send({"text": "for Bob", "channel": bob.channel})
    send({"pin": "not for Slack"})
    send({"text": "*hi*", "thread_ts": "2.0", "reply_broadcast": True, "token": "xoxb-other"})
    [message] = ann.heard + bob.heard
    assert (message["text"], message["mrkdwn"], message["thread_ts"]) == ("*hi*", True, "1.0")
    assert not {"reply_broadcast", "token"} & message.keys()


@only_events
def test_rejected_blocks_arrive_as_text(slack, monkeypatch):
    ann, bob = Person(slack), Person(slack)
    monkeypatch.setattr(slack, "has_images", False)
    slack.faults[bob.channel] = ["msg_blocks_too_long"]
    ann.say("show me the menu")
    bob.say("order a cake")
    link, [question] = ann.hears("Opening hours")[1], bob.hears("Which flavour?")
    assert link["text"] == "https://example.com/cakes.png"
    assert question["text"] == "Which flavour?\nlemon | carrot | chocolate"
    assert "blocks" not in link | question


@only_events
def test_replies_outlast_a_rate_limit_and_an_outage_in_order(slack):
    ann = Person(slack)
    slack.faults[ann.channel] = [429, 503, "internal_error", "token_revoked"]
    ann.say(HOURS, "order a cake")
    assert texts(ann.hears("Which flavour?")) == [OPEN, "Which flavour?"]
    first, second, *_ = (at for channel, at in slack.attempts if channel == ann.channel)
    assert second - first > 0.95
    assert "Slack refuses SLACK_BOT_TOKEN (token_revoked)" in slack.server.log


@only_events
def test_an_undeliverable_reply_holds_nothing_up(slack):
    ann = Person(slack)
    slack.faults[ann.channel] = ["is_archived"]
    ann.say(HOURS, "order a cake")
    assert texts(ann.hears("Which flavour?")) == ["Which flavour?"]
    assert "could not be delivered: Slack answered is_archived." in slack.server.log


@only_socket
def test_a_slow_action_is_acknowledged_before_it_ends_and_runs_once(slack):
    ann, bob = Person(slack), Person(slack)
    ann.say(*TO_CONFIRMATION[:3], "slow")
    ann.hears("Shall I order it?")
    assert slack.offer(yes := ann.event("yes"))
    eventually(lambda: ann.conversation in slack.server.orders)
    assert slack.offer(yes, retry=1)
    bob.say(HOURS)
    bob.hears(OPEN)
    assert len(ann.heard) == 4
    ann.say(HOURS)
    assert texts(ann.hears(OPEN))[4:] == ["Ordered. Your number is N12.", OPEN]
    assert slack.server.orders.count(ann.conversation) == 1


def test_nothing_is_acknowledged_while_the_store_fails(slack):
    ann = Person(slack)
    event = ann.event(HOURS)
    with closing(sqlite3.connect(slack.database, timeout=30)) as database:
        database.execute("ALTER TABLE queue RENAME TO away")
        try:
            answer = slack.push(event) if slack.transport == "socket" else None
            assert answer or not slack.offer(event)
            eventually(lambda: "A message from Slack was not taken" in slack.server.log)
            assert not (answer and answer.wait(0.3))
        finally:
            database.execute("ALTER TABLE away RENAME TO queue")
    slack.deliver(event)
    assert texts(ann.hears(OPEN)) == [OPEN]


def test_an_acknowledged_message_is_answered_after_sigkill(slack):
    ann = Person(slack)
    ann.say(*TO_CONFIRMATION[:2])
    ann.hears("how many")
    ann.say("777")  # its validator takes 3 s
    slack.server.kill()
    assert len(ann.heard) == 2
    slack.server.start()
    assert len(ann.hears("What should we write on it?")) == 3


@only_events
def test_a_staff_reply_reaches_the_thread(slack):
    ann = Person(slack, "C")
    ts = ann.say(f"<@{BOT}> {HOURS}")
    ann.hears(OPEN)
    path = f"/v1/conversations/{ann.conversation}:{ts}/replies"
    slack.server.http.post(path, json={"text": "Till <6> today.", "speaker": "Sam"})
    reply = ann.hears("Till &lt;6&gt; today.")[-1]
    assert "Sam" in reply["text"] and reply["thread_ts"] == ts


@only_socket
def test_a_socket_is_renewed_and_needs_no_webhook(slack):
    ann = Person(slack)
    slack.renew_socket()
    ann.say(HOURS)
    ann.hears(OPEN)
    assert slack.server.http.post(slack.webhook, json=ann.event(HOURS)).status_code == 404


@only_events
def test_the_webhook_takes_only_what_slack_has_just_signed(slack):
    def post(body, headers):
        return slack.server.http.post(slack.webhook, content=body, headers=headers)

    ann = Person(slack)
    body = json.dumps(ann.event("order a cake")).encode()
    wrong = [signed(body, "guess"), signed(body, age=310), signed(body, age=-310), signed(b"{}")]
    for headers in ({}, *wrong, signed(body) | {"X-Slack-Request-Timestamp": "now"}):
        assert post(body, headers).status_code == 401
    assert slack.server.log.count("Check SLACK_SIGNING_SECRET") == 1
    for junk in (b"{", b"\xff", b"payload=1"):
        assert post(junk, {}).status_code == 401
        assert post(junk, signed(junk)).status_code in (400, 401)
    assert post(b" " * (LARGEST_WEBHOOK + 1), {}).status_code == 413
    check = json.dumps({"type": "url_verification", "challenge": "abc"}).encode()
    assert post(check, signed(check)).json() == {"challenge": "abc"}
    ann.say(HOURS)
    assert texts(ann.hears(OPEN)) == [OPEN]


def test_a_follow_up_is_recognised_on_postgres(tmp_path, postgres):
    with workspace("events", tmp_path, postgres) as slack:
        ann = Person(slack, "C")
        ann.say("lemon", thread_ts=ann.say(f"<@{BOT}> order a cake"))
        assert len(ann.hears("how many")) == 2


@pytest.mark.parametrize(
    ("transport", "variable", "token"),
    [("events", "SLACK_BOT_TOKEN", "xoxb-wrong"), ("socket", "SLACK_APP_TOKEN", "xapp-wrong")],
)
def test_a_wrong_token_is_named_in_the_log(tmp_path, transport, variable, token):
    with workspace(transport, tmp_path, **{variable: token}) as slack:
        eventually(lambda: f"Slack refuses {variable} (invalid_auth)" in slack.server.log)
        if transport == "events":
            assert not slack.offer(Person(slack).event(HOURS))
        assert token not in slack.server.log


@only_socket
@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"SLACK_APP_TOKEN": ""}, "Set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET"),
        ({"SLACK_BOT_TOKEN": "xapp-1-right"}, "SLACK_BOT_TOKEN must be one word that begins with"),
        ({"SLACK_API_URL": "127.0.0.1/api"}, "SLACK_API_URL must be a URL"),
    ],
)
def test_a_bad_setting_is_explained(monkeypatch, slack, change, advice):
    for name, value in (slack.environment | {"SLACK_SIGNING_SECRET": ""} | change).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(ConfigError, match=advice):
        Slack(None)


def test_a_bad_setting_stops_the_server(chinwag):
    done = chinwag("serve", COUNTER, "--port", 0, SLACK_BOT_TOKEN="xapp-1", TELEGRAM_BOT_TOKEN="")
    assert done.returncode == 2 and "SLACK_BOT_TOKEN must be one word" in done.stderr


def test_the_manifests_ask_for_what_the_code_uses():
    page = (Path(__file__).parents[1] / "docs" / "slack.md").read_text()
    socket, events = map(
        YAML(typ="safe").load, re.findall(r"(?s)```yaml\n(display_information.*?)```", page)
    )
    for manifest in (socket, events):
        settings = manifest["settings"]
        subscribed = settings["event_subscriptions"]["bot_events"]
        assert {name.split(".")[0] for name in subscribed} == {*EVENTS}
        assert {*subscribed, "chat.postMessage", "url_private_download"} == {*SCOPES}
        assert {*manifest["oauth_config"]["scopes"]["bot"]} == {*SCOPES.values()}
        assert settings["interactivity"]["is_enabled"]
        assert settings["socket_mode_enabled"] is (manifest is socket)
        assert manifest["features"]["app_home"]["messages_tab_read_only_enabled"] is False
    for part in ("event_subscriptions", "interactivity"):
        assert events["settings"][part]["request_url"].endswith("/webhooks/slack")


@only_events
def test_a_secret_is_asked_for_in_a_direct_message_and_never_in_a_channel(slack):
    ann, alone = Person(slack, "C"), Person(slack)
    ts = ann.say(f"<@{BOT}> pay my bill")
    ann.say(HOURS, thread_ts=ts)
    sent_away, answer = texts(ann.hears(OPEN))
    assert sent_away.endswith("Please ask me to pay a bill in a direct message.")
    assert answer == OPEN
    alone.say("pay my bill")
    assert texts(alone.hears("code")) == ["Your six-digit code?"]
