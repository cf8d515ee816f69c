"""Spoken turns, through Python and `chinwag voice`, with the real Whisper."""

import asyncio
import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pexpect
import pytest
from hypothesis import given
from hypothesis import strategies as st
from servers import COUNTER, TO_CONFIRMATION
from speech import encoded, spoken

from chinwag import Agent, InputError
from chinwag.audio.clips import LONGEST_SECONDS, RATE, as_wav, samples_of
from chinwag.audio.microphone import Utterance
from chinwag.audio.tracks import Tracks
from chinwag.audio.typed_forms import as_typed
from chinwag.training.voice.acting import Prosody, acted

ORDER, YES = "I'd like a lemon cake for twelve people.", "Yes, please."
ORDERED = {"flavour": "lemon", "servings": 12}
FLAT, DELIGHTED = Prosody(-1, -2, 0, -0.3, -6, -2, -0.3), Prosody(6, 1, 0, 0.1, 8, 2, 0.1)
ANGRY = Prosody(5, 0.3, -2, 0, 14, 4, 0.4)
HISS = np.random.default_rng(0).normal(size=3 * RATE)
CALLBACKS = Path(__file__).parents[1] / "chinwag/config/starters/minimal"
FORMATS = [
    ("wav", "pcm_s24le", 96000, "5.1"),
    ("wav", "pcm_s16le", 16000, "hexadecagonal"),
    ("wav", "pcm_mulaw", 8000, "mono"),
    ("flac", "flac", 44100, "stereo"),
    ("mp3", "libmp3lame", 22050, "stereo"),
    ("ogg", "libopus", 48000, "mono"),
    ("mp4", "aac", 44100, "stereo"),
    ("webm", "libopus", 48000, "stereo"),
]
# Stands in for the library of that name. It plays the files in CLIPS, one each time it is opened.
SOUNDDEVICE = """
import os, time
import numpy as np
from chinwag.audio.clips import samples_of

clips = [open(path, "rb").read() for path in os.environ["CLIPS"].split()]

class PortAudioError(Exception): pass

def query_devices(device=None, kind=None):
    if kind and not clips:
        raise PortAudioError("Error querying device -1")
    return {"default_samplerate": 16000.0} if kind else []

class InputStream:
    def __init__(self, rate, **settings):
        if not clips:
            raise KeyboardInterrupt
        self.samples = np.pad(samples_of(clips.pop(0)), (rate, 5 * rate))
        self.samples += np.random.default_rng(0).normal(0, 0.002, len(self.samples))
    def __enter__(self): return self
    def __exit__(self, *error): pass
    def read(self, count):
        time.sleep(0.02)
        block, self.samples = np.split(self.samples, [count])
        return block[:, None], False
"""


@pytest.fixture(scope="module")
def counter():
    agent = Agent.load(COUNTER, store="sqlite://")
    yield agent
    agent.close()


def hear(agent, conversation, *clips):
    return [asyncio.run(agent.listen(clip, conversation)) for clip in clips][-1]


def type_in(agent, conversation, *lines):
    return [asyncio.run(agent.respond(line, conversation)) for line in lines][-1]


def in_a_voice(text, prosody):
    tracks = Tracks(np.pad(samples_of(spoken(text)), RATE // 4))
    return as_wav(acted(tracks, prosody, np.random.default_rng(1)))


def saved(folder, *clips):
    for at, clip in enumerate(clips):
        (folder / f"{at}.wav").write_bytes(clip)
    return [folder / f"{at}.wav" for at in range(len(clips))]


@pytest.mark.parametrize("form", FORMATS, ids=str)
def test_every_format_at_any_rate_is_heard(counter, form):
    assert "lemon cake" in hear(counter, str(form), encoded(spoken(ORDER), *form)).text


def test_words_come_in_order_and_fall_on_the_sound(counter):
    first, second = (
        samples_of(spoken(text)) for text in ("When are you open?", "Thank you very much.")
    )
    clip = np.concatenate([np.zeros(RATE), first, np.zeros(2 * RATE), second])
    words = hear(counter, "timed", as_wav(clip)).context["audio"]["words"]
    times = [time for word in words for time in (word["start"], word["end"])]
    assert len(words) == 8 and times == sorted(times)
    assert words[0]["start"] == pytest.approx(1, abs=0.2)
    assert words[4]["start"] == pytest.approx(3 + len(first) / RATE, abs=0.2)


def test_a_word_that_is_louder_and_higher_has_the_most_emphasis(counter):
    marked = (
        'I said <prosody pitch="+80%" volume="+100%" rate="70%">seven</prosody> people are coming.'
    )
    words = hear(counter, "stress", spoken(marked, "-m", "-a", "60")).context["audio"]["words"]
    assert max(words, key=lambda word: word["emphasis"])["word"].lower() in ("seven", "7")


def test_a_clip_longer_than_whispers_window_loses_nothing(counter):
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    doings = [
        "visit my brother in the city",
        "paint the kitchen and the hall",
        "play tennis with the children",
    ]
    doings += [
        "go shopping for a new table",
        "clean all of the windows",
        "work in the garden",
        "stay at home",
    ]
    story = " ".join(
        f"On {day}, if there is time, I would like to {it}."
        for day, it in zip(days, doings, strict=True)
    )
    turn = hear(counter, "long", spoken(story, "-s", "130"))
    assert turn.context["audio"]["seconds"] > 30 and all(day in turn.text for day in days)


@pytest.mark.parametrize(
    "samples",
    [HISS * 0, HISS * 0.003, HISS * 0.3, HISS[:5], HISS * 0.1 * (np.arange(len(HISS)) // 4000 % 2)],
    ids=["zeros", "hiss", "roar", "instant", "bursts"],
)
def test_silence_and_noise_change_nothing(counter, request, samples):
    before = type_in(counter, id := request.node.name, *TO_CONFIRMATION)
    stored, turn = counter.store.load(id), hear(counter, id, as_wav(samples))
    assert (turn.text, turn.reply, turn.state) == ("", "I didn't hear anything.", before.state)
    assert counter.store.load(id) == stored
    assert hear(counter, id, spoken(YES)).actions


def test_what_cannot_be_a_recording_is_refused(counter, tmp_path):
    (inner,) = saved(tmp_path, spoken(ORDER))
    for clip, cause in [
        (b"", "is empty"),
        (b"RIFF" + bytes(200), "is damaged"),
        (f"ffconcat version 1.0\nfile '{inner}'\n".encode(), "is not WAV"),
        (as_wav(np.zeros(8000 * (LONGEST_SECONDS + 2)), 8000), "limit of 120 s"),
        (bytes(50_000_001), "limit of 50 MB"),
        (tmp_path / "absent.wav", "No such file"),
    ]:
        with pytest.raises(InputError, match=cause):
            hear(counter, "refused", clip)
    assert not counter.store.history("refused")


def test_a_spoken_secret_is_not_stored(counter):
    type_in(counter, "secret", "pay my bill")
    turn = hear(counter, "secret", spoken("It is four eight two one seven six."))
    stored = counter.store.history("secret")[-1]
    assert turn.context["audio"]["words"] and not stored.context["audio"]["words"]
    assert "4" not in stored.text and "four" not in stored.text.lower()


def test_an_uncertain_name_is_asked_about_and_not_misheard_twice(load):
    say, name = load(CALLBACKS), spoken("My name is Zbigniew Przybylski.")
    say("please call me back")
    first = hear(say.agent, say.id, name)
    assert first.reply.startswith("Did you say ") and first.state == {"request_callback": {}}
    assert say("no").reply == "What's your name?"
    second = hear(say.agent, say.id, name)
    assert second.reply.startswith("Did you say ") and second.reply != first.reply
    assert second.reply == f"Did you say {say('yes').state['request_callback']['caller']}?"


def test_a_bots_own_words_are_listened_for(load, tmp_path):
    clip, heard = spoken("Do you have any news about Quillmouth?"), []
    for words in ("[]", "[Quillmouth]"):
        (tmp_path / "bot.yml").write_text(f"name: A\nchat: no\nvoice: {{words: {words}}}")
        heard.append("Quillmouth" in hear(load(tmp_path).agent, "1", clip).text)
    assert heard == [False, True]


def test_the_same_words_flat_and_delighted_get_different_replies(counter):
    flat, glad = (
        hear(counter, str(way), in_a_voice("That is wonderful.", way)) for way in (FLAT, DELIGHTED)
    )
    assert flat.skill == glad.skill == "manner"
    assert "flat about it" in flat.reply and "delighted" in glad.reply
    assert flat.context["audio"]["arousal"] < glad.context["audio"]["arousal"]


def test_rising_agitation_shortens_chat_and_offers_a_person_once(counter):
    moan = "I have been waiting for the bus all morning."
    calm = hear(counter, "cross", *(in_a_voice(t, Prosody()) for t in ("When are you open?", moan)))
    cross = hear(counter, "cross", in_a_voice("The printer at work is broken again.", ANGRY))
    offer, reply = cross.replies
    assert not calm.context["audio"]["agitated"] and len(calm.replies) == 1
    assert offer.text == "If you'd rather talk to a person: Ring us on 01632 960222."
    assert sum(map(reply.text.count, ".?!")) == 1
    again = hear(counter, "cross", in_a_voice(ORDER, ANGRY))
    assert again.context["audio"]["agitated"] and again.reply == "What should we write on it?"


def test_the_files_of_one_call_are_one_conversation(chinwag, tmp_path):
    texts = (ORDER, "Happy birthday.", YES)
    files = saved(tmp_path, *map(spoken, texts), b"not a recording")
    noting = "import sys; open(sys.argv[1], 'a').write(input())"
    aloud = f'{sys.executable} -c "{noting}" {tmp_path}/aloud'
    options = [word for file in files for word in ("--file", file)]
    done = chinwag("voice", COUNTER, "--json", "--speaker", aloud, *options)
    *turns, refusal = map(json.loads, done.stdout.splitlines())
    assert turns[-1]["actions"][0]["arguments"].items() >= ORDERED.items()
    assert turns[-1]["actions"][0]["arguments"]["note"].lower() == "happy birthday"
    assert {"word", "start", "end", "emphasis"} <= turns[0]["context"]["audio"]["words"][0].keys()
    assert done.returncode == 2 and refusal["error"].startswith(f"{files[-1]}: That recording is")
    assert "Shall I order it?" in (tmp_path / "aloud").read_text()


def test_the_microphone_shows_a_level_and_the_words_and_ends_each_turn(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text(SOUNDDEVICE)
    files = saved(tmp_path, spoken(ORDER), spoken("When are you open?"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("CLIPS", " ".join(map(str, files)))
    command = ["-m", "chinwag", "voice", str(COUNTER), "--store", "sqlite://"]
    shown, status = pexpect.run(
        f"{sys.executable} {' '.join(command)}", 300, True, encoding="utf-8"
    )
    assert status == 0 and "█████" in shown and "listening" in shown, shown
    assert shown.index("What should we write on it?") < shown.index("We are open from 9 to 5.")


def test_no_microphone_is_said_plainly(chinwag, tmp_path):
    (tmp_path / "sounddevice.py").write_text(SOUNDDEVICE)
    done = chinwag("voice", PYTHONPATH=tmp_path, CLIPS="")
    assert done.returncode == 2 and "No microphone was found." in done.stderr


def test_a_bot_can_refuse_recordings(load, tmp_path):
    bot = shutil.copytree(CALLBACKS, tmp_path / "bot")
    (bot / "bot.yml").write_text((bot / "bot.yml").read_text() + "voice: off\n")
    with pytest.raises(InputError, match="`voice` is off"):
        hear(load(bot).agent, "1", spoken(YES))


@pytest.mark.parametrize("noise", [0, 0.001, 0.02])
def test_an_utterance_outlasts_a_short_pause_and_ends_at_a_long_one(noise):
    speech = samples_of(spoken("One moment, I would like a cake."))
    samples = np.pad(speech, 2 * RATE) + noise * np.resize(HISS, len(speech) + 4 * RATE)
    utterance, size = Utterance(RATE), RATE // 25
    for end in range(size, len(samples), size):
        utterance.add(samples[end - size : end])
        if utterance.has_ended:
            break
    assert 0.2 < (end - len(speech)) / RATE - 2 < 1
    assert len(samples_of(utterance.clip())) == pytest.approx(len(speech), abs=0.6 * RATE)


@pytest.mark.parametrize(
    ("heard", "asked_for", "typed"),
    [
        ("It's A-N-N-A.", None, "It's ANNA."),
        ("4, 8, 2, 1.", None, "4821."),
        ("Sizes 100, 200, 300", None, "Sizes 100, 200, 300"),
        ("at 7 p.m. on Friday", None, "at 7 pm on Friday"),
        ("Ring 01632, 96 0, 0 52.", None, "Ring 01632960052."),
        ("Oh seven seven double oh, nine hundred, one two three", "phone", "07700900123"),
        ("555 867 5309, 4 people", "phone", "5558675309, 4 people"),
        ("07700 900123, 12 March", "phone", "07700900123, 12 March"),
        ("0 7 7 0 0 9 0 0 1 2 3 on Friday", None, "07700900123 on Friday"),
        ("Um, her name's, um, Biscuit.", "name", "her name's Biscuit."),
        ("It's Ann Kovalchik. That's K. OWALCZYK.", "name", "It's Ann Kowalczyk"),
        ("Jon Smith, spelled J-O-H-N.", "name", "John Smith"),
        ("A-N-N-E", "name", "Anne"),
        ("It's A, N, N, E.", "name", "It's Anne"),
        ("I don't have one.", "phone", "I don't have one."),
    ],
)
def test_dictation_is_written_as_it_would_be_typed(heard, asked_for, typed):
    assert as_typed(heard, asked_for) == typed


@given(st.text("0123456789AB ,.-:pm"), st.sampled_from([None, "phone", "text"]))
def test_no_figure_is_lost_or_moved_in_writing_it(heard, asked_for):
    assert [*filter(str.isdigit, as_typed(heard, asked_for))] == [*filter(str.isdigit, heard)]
