import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
import wave
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinwag.audio import speaking
from chinwag.audio.speaking import Speaker
from chinwag.audio.spoken_forms import as_spoken
from chinwag.errors import ChinwagError, InputError
from chinwag.masking import MASK

TODAY = date(2027, 1, 4)
RECORD = "Path(sys.argv[0] + '.heard').write_bytes(sys.stdin.buffer.read())"
HANG = (
    "print('warming up', file=sys.stderr, flush=True)\n"
    "Path(sys.argv[0] + '.pid').write_text(str(os.getpid()))\n"
    "time.sleep(60)"
)
needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("At 19:00. OK?", "At seven PM. OK?"),
        ("19:30, 09:05 or 00:15?", "seven thirty PM, nine oh five AM or twelve fifteen AM?"),
        ("12:00, 00:00, 24:00", "noon, midnight, midnight"),
        ("12:00 noon", "noon"),
        ("from 9 to 5:30", "from 9 to five thirty"),
        ("9:00 or 10:30 pm", "nine o'clock or ten thirty PM"),
        ("11:30 to 22:00", "eleven thirty AM to ten PM"),
        ("12:00-14:00, 18:00 \u2013 00:00", "noon to two PM, six PM to midnight"),
        ("10am-2pm", "10am to 2pm"),
        ("2027-01-08", "Friday the eighth of January"),
        ("Friday 2027-01-08", "Friday the eighth of January"),
        ("2028-03-21.", "Tuesday the twenty-first of March twenty twenty-eight."),
        ("2027-01-08T19:00:00", "Friday the eighth of January at seven PM"),
        ("Friday 8 January at 19:00", "Friday the eighth of January at seven PM"),
        ("8 Jan", "the eighth of January"),
        ("Fri 8 Jan 2027", "Friday the eighth of January"),
        ("the 29th of February", "the twenty-ninth of February"),
        ("2 May 2005", "the second of May two thousand and five"),
        ("Your reference is 7KQ2A9XB.", "Your reference is seven, K, Q, two, A, nine, X, B."),
        ("I've cancelled KQWAZXBH.", "I've cancelled K, Q, W, A, Z, X, B, H."),
        ("234567KG", "two, three, four, five, six, seven, K, G"),
        ("B2A is B2A.", "B, two, A, is B, two, A."),
        ("QM1 2ND", "Q, M, one, two, N, D"),
        ("QM2621 leaves", "Q, M, two, six, two, one leaves"),
        ("r104 or INV-204", "R, one, zero, four or I, N, V, two, zero, four"),
        ("01632 960000", "zero one six, three two, nine six zero, zero zero zero"),
        ("+44 20 7946 0123", "plus four four, two zero, seven nine four six, zero one two three"),
        ("555-010-0123", "five five five, zero one zero, zero one two three"),
        ("It's 1234567.", "It's one two three, four five six seven."),
        ("Order 48213", "Order four eight two, one three"),
        ("ring 999.", "ring nine nine nine."),
        ("£12.50, $5", "twelve pounds fifty, five dollars"),
        ("€1,200.", "one thousand two hundred euros."),
        ("£1.00, £0.50, $2.01", "one pound, fifty pence, two dollars and one cent"),
        ("-£5 or £5-£10", "minus five pounds or five pounds to ten pounds"),
        ("$1.5m", "one point five million dollars"),
        ("Write to jo_b@example.co.uk.", "Write to jo underscore b at example dot co dot uk."),
        ("See https://www.example.com:8000/a_b?c=19:00.", "See example dot com."),
        ("(www.example.com/faq)", "(example dot com)"),
        ("[Our menu](https://example.com) or <https://example.org>", "Our menu or example dot org"),
        ("**Bold**, _soft_, *so* and `code`", "Bold, soft, so and code"),
        ("# Menu\n- soup\n* **fish**\n1. cake", "Menu. soup. fish. cake"),
        ("A wrapped\nline.\n\nNext", "A wrapped line. Next"),
        ("Great 👍🏽! 👨‍👩‍👧 🇬🇧 Bye ❤️", "Great! Bye"),
        (f"Your code is {MASK}.", "Your code is hidden."),
    ],
)
def test_a_reply_is_put_as_a_person_would_say_it(written, spoken):
    assert as_spoken(written, TODAY) == spoken


@pytest.mark.parametrize(
    "text",
    [
        *("25:99", "24:30", "1:30:00", "2027-13-45", "0000-00-00", "31 February", "http://[oops"),
        *("3rd", "10am", "5kg", "16GB", "the 1990s", "a 4-star hotel", "SATURDAY", "b&b"),
        *("in 2027", "2020-2024", "25000 people", "1000000", "1,234,567", "3.14159265"),
        *("order 500 cups", "2 * 3 * 4", "snake_case_name", "-5 degrees", "£" + "9" * 50),
    ],
)
def test_what_is_invalid_or_already_sayable_stays(text):
    assert as_spoken(text, TODAY) == text


PIECES = st.sampled_from([*"0123456789٣²:-.,£$@*_[]( \n\ud800", "19:00", " May", "www.", "2027-"])


@given(
    st.lists(PIECES | st.text(max_size=3)).map("".join),
    st.lists(st.text("abcdefghijklmnopqrstuvwxyzé'", min_size=1)).map(" ".join),
)
def test_nothing_raises_and_plain_words_stay(anything, plain):
    assert b"\n" not in as_spoken(anything, TODAY).encode()
    assert as_spoken(plain, TODAY) == plain


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a program of some Python. Only such programs are on the PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def write(name, code=RECORD):
        path = tmp_path / name
        header = f"#!{sys.executable}\nimport os, sys, time\nfrom pathlib import Path"
        path.write_text(f"{header}\n{code}")
        path.chmod(0o755)
        return path

    return write


def heard(program):
    return program.with_suffix(".heard").read_text()


def is_running(program):
    try:
        os.kill(int(program.with_suffix(".pid").read_text()), 0)
    except ProcessLookupError:
        return False
    return True


def test_the_text_goes_on_standard_input_and_no_shell_reads_the_command(install):
    voice = install("voice", f"assert sys.argv[1:] == ['-v', 'en gb', '$HOME']\n{RECORD}")
    Speaker("voice -v 'en gb' $HOME").say("--help at the café, 19:00", TODAY)
    assert heard(voice) == "--help at the café, seven PM\n"


@pytest.mark.parametrize("text", ["[[volm 0]] hi", "[\u00ad[volm 0]] hi", "\x01volm 0 hi"])
def test_text_is_never_a_command_to_the_program(install, text):
    voice = install("voice")
    Speaker("voice").say(text, TODAY)
    assert heard(voice).split() == ["volm", "0", "hi"]


def test_a_reply_without_words_runs_nothing(install):
    install("voice", "sys.exit(1)")
    Speaker("voice").say("👍!", TODAY)


def test_the_default_is_the_best_program_installed(install):
    with pytest.raises(InputError, match="Install espeak-ng"):
        Speaker()
    for name in ("say", "espeak", "espeak-ng"):
        program = install(name)
        Speaker().say("Hello", TODAY)
        assert heard(program) == "Hello\n"


@pytest.mark.parametrize(
    ("program", "message"), [("absent -v", "find.*'absent'"), (" ", "empty"), ("a 'b", "quotation")]
)
def test_a_bad_command_is_refused_at_once(install, program, message):
    with pytest.raises(InputError, match=message):
        Speaker(program)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("sys.exit('loading\\nno such voice')", "speak: no such voice$"),
        ("sys.exit(3)", "exit status 3"),
        ("print('error: no sound card', file=sys.stderr)", "no sound card"),
    ],
)
def test_a_failure_is_reported(install, code, message):
    install("voice", code)
    with pytest.raises(ChinwagError, match=message):
        Speaker("voice").say("Hello", TODAY)


def test_a_program_that_has_gone_is_reported(install):
    voice, speaker = install("voice"), Speaker("voice")
    voice.unlink()
    with pytest.raises(ChinwagError, match="Cannot run voice"):
        speaker.say("Hello", TODAY)


def test_a_program_that_hangs_is_stopped(install, monkeypatch):
    monkeypatch.setattr(speaking, "SECONDS_TO_START", 2)
    voice = install("voice", HANG)
    with pytest.raises(ChinwagError, match=r"did not finish.*warming up"):
        Speaker("voice").say("Hi", TODAY)
    assert not is_running(voice)


@pytest.mark.parametrize(
    ("call", "send"),
    [("say()", os.kill), ("asyncio.run(asyncio.to_thread(say))", os.killpg)],
    ids=["to chinwag alone", "from a terminal, while a thread speaks"],
)
def test_ctrl_c_stops_the_talking(install, call, send):
    voice = install("voice", HANG)
    code = (
        "import asyncio, datetime, signal\n"
        "from chinwag.audio.speaking import Speaker\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"say = lambda: Speaker('voice').say('Hi', datetime.date.today())\n{call}"
    )
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as chat:
        pid = voice.with_suffix(".pid")
        while chat.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.05)
        send(chat.pid, signal.SIGINT)
        chat.wait(20)
    deadline = time.monotonic() + 10
    while is_running(voice) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_running(voice)


def test_piper_is_played_unless_it_has_an_output_option(install, tmp_path):
    install("piper", "Path(sys.argv[sys.argv.index('-f') + 1]).write_text(sys.stdin.read())")
    with pytest.raises(InputError, match="Install ffplay"):
        Speaker("piper -m voice.onnx")
    Speaker(f"piper -m voice.onnx -f {shlex.quote(str(tmp_path / 'kept'))}").say("Hi", TODAY)
    assert (tmp_path / "kept").read_text() == "Hi\n"

    play = "print(sys.argv[-1], open(sys.argv[-1]).read(), file=open(sys.argv[0] + '.heard', 'w'))"
    player = install("aplay", play)
    Speaker("piper -m voice.onnx").say("Hello", TODAY)
    sound, words = heard(player).rsplit(maxsplit=1)
    assert words == "Hello"
    assert not Path(sound).exists()


@needs_espeak
def test_espeak_says_a_reply(tmp_path):
    sound = tmp_path / "reply.wav"
    Speaker(shlex.join(["espeak-ng", "-w", str(sound)])).say("-v 2027-01-08 at 19:00", TODAY)
    with wave.open(str(sound)) as recording:
        assert 2 < recording.getnframes() / recording.getframerate() < 6


@needs_espeak
def test_espeak_reports_a_file_that_it_cannot_write(tmp_path):
    speaker = Speaker(shlex.join(["espeak-ng", "-w", str(tmp_path / "absent" / "reply.wav")]))
    with pytest.raises(ChinwagError, match="Can't write"):
        speaker.say("Hello", TODAY)
