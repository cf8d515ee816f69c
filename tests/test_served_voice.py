"""Spoken messages by the API, Slack and Telegram, all to one server."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from uuid import uuid4

import numpy as np
import pytest
import slack_mock
import telegram_mock
from servers import TO_CONFIRMATION, Server, counter_with, eventually, said
from speech import encoded, spoken

from chinwag.audio.clips import as_wav

ORDER, YES = "I'd like a lemon cake for twelve people.", "Yes, please."
HOURS, OPEN = "when are you open", "We are open from 9 to 5."
NOTE, ORDERED = "What should we write on it?", "Ordered. Your number is N12."
CONFIRM = "A lemon cake for 12, saying Happy birthday. Shall I order it?"
UNHEARD = "I didn't hear anything."
NOT_FETCHED = "Sorry, I couldn't fetch that recording. Please send it again, or type your message."
SILENCE = as_wav(np.zeros(16_000))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    bot = counter_with(tmp_path_factory.mktemp("voice"), "voice: true")
    with closing(slack_mock.MockSlack("events")) as slack, telegram_mock.BotApi() as telegram:
        settings = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
        server = Server(bot.parent, "--log-text", bot=bot, **settings, **slack.environment)
        server.environment["TELEGRAM_WEBHOOK_URL"] = f"{server.url}/webhooks/telegram"
        server.slack, server.telegram = slack, telegram
        slack.webhook = f"{server.url}/webhooks/slack"
        try:
            server.start()
            eventually(lambda: telegram.webhook, 60)
            yield server
        finally:
            server.stop()
    assert_no_leak(server.log)
    assert "Traceback" not in server.log and '"stack"' not in server.log


@pytest.fixture
def chat():
    return uuid4().hex


def assert_no_leak(log):
    assert telegram_mock.TOKEN.partition(":")[2] not in log and slack_mock.BOT_TOKEN not in log


def speak(server, chat, clip, **query):
    return server.http.post(f"/v1/conversations/{chat}/audio", content=clip, params=query)


def test_a_spoken_turn_tells_how_it_was_said_and_a_retry_gets_the_same(server, chat):
    turn = speak(server, chat, spoken(ORDER), id="m1").raise_for_status().json()
    assert (turn["number"], turn["task"], said(turn)) == (1, "order", NOTE)
    audio = turn["context"]["audio"]
    times = [word[edge] for word in audio["words"] for edge in ("start", "end")]
    assert len(audio["words"]) >= 6 and times == sorted(times) and times[-1] <= audio["seconds"]
    assert 0 <= audio["arousal"] <= 1 and any(audio["pitch"]) and audio["energy"]
    again = speak(server, chat, spoken(ORDER), id="m1").json()
    assert again | {"timings_ms": {}} == turn | {"timings_ms": {}}
    assert [each["context"]["audio"] for each in server.turns(chat)] == [audio]


def test_the_id_of_a_typed_message_is_refused(server, chat):
    server.post(chat, YES, id="m1").raise_for_status()
    assert speak(server, chat, spoken(YES), id="m1").status_code == 409
    assert len(server.turns(chat)) == 1


def test_silence_is_no_turn_and_leaves_a_confirmation_open(server, chat):
    server.say(chat, *TO_CONFIRMATION)
    turn = speak(server, chat, SILENCE).json()
    assert (turn["number"], turn["text"], said(turn)) == (0, "", UNHEARD)
    assert len(server.turns(chat)) == 4
    done = speak(server, chat, spoken(YES)).json()
    assert (done["number"], said(done), server.orders.count(chat)) == (5, ORDERED, 1)


@pytest.mark.parametrize(
    ("clip", "cause"),
    [
        (b"", "is empty. It must be WAV"),
        (b'{"text": "hi"}', "is damaged, or is not WAV"),
        (SILENCE[:20], "is damaged, or is not WAV"),
        (as_wav(np.zeros(121 * 8000), 8000), "over the limit of 120 s"),
    ],
    ids=["empty", "text", "cut", "long"],
)
def test_a_bad_recording_is_refused_with_its_cause(server, chat, clip, cause):
    refusal = speak(server, chat, clip)
    assert (refusal.status_code, server.turns(chat)) == (400, [])
    assert cause in refusal.json()["error"]


def test_a_visitor_gets_replies_only_and_may_send_5_mb(server):
    welcome = server.http.post("/chat/visitors").json()
    assert welcome["hears"] is True
    visitor = {"Authorization": f"Bearer {welcome['visitor']}"}
    assert server.http.post("/chat/audio", content=SILENCE).status_code == 401
    refusal = server.http.post("/chat/audio", content=bytes(5_000_001), headers=visitor)
    assert (refusal.status_code, "5,000,000 bytes" in refusal.json()["error"]) == (413, True)
    clip = encoded(spoken(ORDER), "webm", "libopus")
    turn = server.http.post("/chat/audio", content=clip, headers=visitor).json()
    assert (said(turn), {"context", "why", "state"} & turn.keys()) == (NOTE, set())
    assert server.http.get("/chat/messages", headers=visitor).json() == {"turns": [turn]}


def test_a_long_recording_holds_up_no_typed_message_and_few_may_wait_behind_it(server, chat):
    clip = spoken(
        "Good morning. My sister is coming to stay next week, and she is bringing her children. "
        "We thought that we might have a party in the garden, if the weather is kind to us. "
        "Last year it rained all day, and everybody had to sit in the kitchen."
    )
    long, is_sent = f"{chat}-long", threading.Event()
    server.say(long, HOURS)
    # With the bot paused, that turn's time is all hearing, and none of it answering.
    server.http.post(f"/v1/conversations/{long}/handoff").raise_for_status()

    def upload():
        yield encoded(clip, "mp3", "libmp3lame", 16_000)
        is_sent.set()

    with ThreadPoolExecutor(17) as pool:
        hearing = pool.submit(speak, server, long, upload())
        assert is_sent.wait(60)
        server.say(chat, "order a cake")  # meanwhile the server reads the clip
        behind = [pool.submit(speak, server, f"{chat}-{at}", SILENCE) for at in range(16)]
        assert next(as_completed(behind)).result().status_code == 503
        assert said(server.say(chat, "lemon", "12")) == NOTE
        assert not hearing.done()
    assert hearing.result().json()["context"]["audio"]["seconds"] > 10
    assert sorted(call.result().status_code for call in behind) == [200] * 15 + [503]


class OnSlack(slack_mock.Person):
    def __init__(self, server, kind="D"):
        super().__init__(server.slack, kind)
        self.deliver, self.type = self.slack.deliver, self.say

    def record(self, wav):
        return self.slack.clip(encoded(wav, "mp4", "aac", 44_100, "stereo"))

    def share(self, clip, text=""):
        self.deliver(payload := self.event(text, subtype="file_share", files=[clip]))
        return payload

    @property
    def texts(self):
        return [message["text"].split("\n")[0] for message in self.heard]


class OnTelegram(telegram_mock.Person):
    def __init__(self, server):
        super().__init__(server.telegram)
        self.deliver = self.api.deliver

    def record(self, wav):
        return self.api.voice(encoded(wav, "ogg", "libopus"))

    def share(self, clip, text=""):
        return self.send(text, field="caption", voice=clip)

    def type(self, *lines):
        for line in lines:
            self.send(line)


@pytest.fixture(params=[OnSlack, OnTelegram])
def ann(request, server):
    return request.param(server)


def replies(person, count):
    eventually(lambda: len(person.texts) >= count, 60)
    return person.texts


def test_a_clip_is_answered_in_order_and_once_though_delivered_twice(server, ann):
    delivery = ann.share(ann.record(spoken(ORDER)))
    ann.deliver(delivery)
    ann.type("Happy birthday")
    assert replies(ann, 2) == [NOTE, CONFIRM]
    turns = server.turns(ann.conversation)
    assert [bool(turn["context"].get("audio")) for turn in turns] == [True, False]


def test_a_silent_clip_leaves_a_confirmation_open(server, ann):
    ann.type(*TO_CONFIRMATION)
    ann.share(ann.record(SILENCE))
    ann.type("yes")
    unheard, done = replies(ann, 6)[4:]
    assert unheard.startswith(UNHEARD) and unheard.endswith(CONFIRM)
    assert (done, server.orders.count(ann.conversation)) == (ORDERED, 1)


def test_words_that_come_with_a_clip_are_answered_first(ann):
    ann.share(ann.record(SILENCE), HOURS)
    assert replies(ann, 2) == [OPEN, UNHEARD]


def test_a_voice_note_that_is_too_big_or_damaged_holds_nothing_up(server):
    ann = OnTelegram(server)
    ann.share(ann.api.voice(bytes(telegram_mock.LARGEST_FILE + 1)))
    ann.share(ann.api.voice(b"OggS"))
    ann.type(HOURS)
    too_big, damaged, answer = replies(ann, 3)
    assert (too_big, answer) == (NOT_FETCHED, OPEN)
    assert damaged.startswith("That recording is damaged")
    assert "could not be fetched: Bad Request: file is too big." in server.log


def test_a_failed_download_is_tried_again_and_logged_without_the_token(server):
    ann, bob = OnTelegram(server), OnSlack(server)
    note, clip = ann.record(SILENCE), bob.record(SILENCE)
    ann.api.faults[note["file_id"]] = [telegram_mock.ApiError(502, "Bad Gateway")]
    bob.slack.faults[clip["id"]] = [503]
    ann.share(note)
    bob.share(clip)
    assert replies(ann, 1) == replies(bob, 1) == [UNHEARD]
    for cause in ("ClientResponseError", "Slack answered 503"):
        assert f"could not be fetched: {cause}." in server.log
    assert_no_leak(server.log)


def test_slacks_sign_in_page_is_not_taken_for_a_clip(server):
    ann = OnSlack(server)
    clip = ann.record(SILENCE)
    ann.slack.faults[clip["id"]] = ["missing_scope"]
    ann.share(clip)
    assert replies(ann, 1) == [NOT_FETCHED]
    assert "The app needs the scope files:read" in server.log


def test_slacks_token_goes_to_no_other_host(server):
    ann = OnSlack(server)
    with closing(slack_mock.MockSlack("events")) as other:
        elsewhere, moved, renamed = other.clip(SILENCE), ann.record(SILENCE), ann.record(SILENCE)
        link = "url_private_download"
        ann.slack.faults[moved["id"]] = [elsewhere[link]]
        renamed[link] = renamed[link].replace("127.0.0.1", "localhost")  # on the same port
        for clip in (elsewhere, moved, renamed):
            ann.share(clip)
        assert replies(ann, 3) == [NOT_FETCHED] * 3
        assert other.downloads == [] and renamed["id"] not in ann.slack.downloads


def test_in_a_slack_channel_only_a_clip_for_the_bot_is_fetched(server):
    ann = OnSlack(server, "C")
    chatter, clip = ann.record(SILENCE), ann.record(SILENCE)
    ann.share(chatter)
    ts = ann.share(clip, f"<@{slack_mock.BOT}>")["event"]["ts"]
    assert (replies(ann, 1), ann.heard[0]["thread_ts"]) == ([UNHEARD], ts)
    assert chatter["id"] not in ann.slack.downloads
