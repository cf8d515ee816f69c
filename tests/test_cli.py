import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pexpect
import pytest

PROMPT = r"\x1b\[\?2004h"  # bracketed paste goes on whenever a line is awaited
NOW = ("--now", "2027-01-04T09:00")


def lines(*texts, **more):
    return "".join(json.dumps({"text": text, **more}) + "\n" for text in texts)


def turns(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_turns_follow_the_contract_and_resume_after_a_restart(chinwag):
    chinwag(
        "chat",
        "--json",
        *NOW,
        "--conversation",
        "a",
        stdin=lines("book a table at Forno Piccolo for 4"),
    )
    (turn,) = turns(chinwag("chat", "--json", *NOW, stdin=lines("friday at 7pm", conversation="a")))
    assert (turn["mode"], turn["skill"], turn["engine"], turn["task"]) == (
        "task",
        "tasks",
        "neural",
        "restaurant",
    )
    assert turn["state"]["restaurant"] == {
        "name": "Forno Piccolo",
        "bookpeople": 4,
        "bookday": "2027-01-08",
        "booktime": "19:00",
    }
    assert (turn["acts"], turn["actions"]) == (["confirm"], [])
    assert turn["replies"][0]["buttons"][0] == {"title": "Yes", "payload": "yes"}
    assert turn["context"] == {"assertions": [], "explanations": {}, "audio": None}
    assert turn["timings_ms"]["total"] > 0


def test_each_refused_line_gets_an_error_and_the_chat_goes_on(chinwag):
    bad = [
        b"",
        b"nonsense",
        b"[1]",
        b'{"text": 5}',
        b'{"text": ""}',
        b'{"text": "\xff"}',
        b'{"text": "\\ud800"}',
        b"[" * 9000,
        b"x" * 3_000_000,
    ]
    stdin = (
        b"\xef\xbb\xbf"
        + lines("I need a taxi").encode()
        + b"\r\n".join(bad)
        + b"\n"
        + lines("from the pier").encode()
    )
    done = chinwag("chat", "--json", stdin=stdin)
    _, *errors, last = turns(done)
    assert [error["error"].split(":")[0] for error in errors] == [
        f"Line {n + 2}" for n in range(len(bad))
    ]
    assert (done.returncode, last["state"]) == (0, {"taxi": {"departure": "the pier"}})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chat", "nowhere"], "not a folder with a bot.yml"),
        (["chat", "--now", "soon"], "ISO"),
        (["chat", "--store", "chats.db"], "sqlite:///"),
        (["chat", "--store", "sqlite+nope:///x"], "sqlite"),
        (["chat", "--store", "sqlite:////dev/null/x.db"], "Cannot create"),
        (["replay", "missing.yml"], "missing.yml"),
        (["eval", "tasks", "--data", "nowhere"], "is missing"),
    ],
)
def test_bad_input_exits_2_with_its_cause(chinwag, arguments, cause):
    done = chinwag(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_terminal():
    terminal = pexpect.spawn(
        sys.executable, ["-m", "chinwag", "chat"], timeout=120, encoding="utf-8"
    )
    terminal.expect("invented")
    for keys, answer in [
        ("cheap indian restaurnt\x7f\x7fant", "bot.*\\?"),
        ("/state", "pricerange = cheap"),
        ("/why", "GPT-2"),
        ("half a thought\x03/help", "/reset"),
        ("/reset", "afresh"),
        ("/state", "No task"),
        ("\x1b[A\x1b[A", "afresh"),
        ("hello", "bot"),
    ]:
        terminal.expect(PROMPT)
        for part in keys.partition("\x03"):
            terminal.send(part)
        terminal.send("\r")
        terminal.expect(answer)
    terminal.expect(PROMPT)
    terminal.sendintr()
    terminal.expect("--conversation")
    terminal.expect(pexpect.EOF)
    terminal.close()
    assert terminal.exitstatus == 0


def test_json_is_flushed_each_turn_without_torch_and_ctrl_c_is_quiet():
    command = [sys.executable, "-X", "importtime", "-m", "chinwag", "chat", "--json"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as chat:
        chat.stdin.write(lines("a taxi please"))
        chat.stdin.flush()
        imported = []
        while not (line := chat.stdout.readline()).startswith("{"):
            assert line
            imported.append(line.split()[-1])
        chat.send_signal(signal.SIGINT)
        assert "Traceback" not in chat.stdout.read()
    assert "onnxruntime" in imported
    assert not {"torch", "faiss", "markdown_it", "huggingface_hub"} & {*imported}


def test_help_imports_nothing_slow(chinwag):
    done = chinwag("--help", PYTHONPROFILEIMPORTTIME=1)
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "typer" in imported and "replay" in done.stdout
    assert "...\n" not in done.stdout.partition("Commands")[2]
    assert not {"rich", "numpy", "sqlalchemy", "chinwag.config.schema"} & imported


def test_replay_shows_differences_and_writes_junit(chinwag, tmp_path):
    (tmp_path / "script.yml").write_text("""
dialogues:
  - name: right
    turns: [{user: I need a taxi, expect: {mode: task, task: taxi}}]
  - name: wrong <&>
    turns: [{user: a cheap restaurant, expect: {slots: {pricerange: expensive}, says: zebra}}]
""")
    done = chinwag("replay", tmp_path / "script.yml", "--junit", tmp_path / "out/report.xml")
    assert done.returncode == 1
    assert "slot pricerange: expected expensive, got cheap" in done.stdout
    assert "should say “zebra”" in done.stdout
    suite = ElementTree.parse(tmp_path / "out/report.xml").getroot()
    assert [(case.get("name"), len(case)) for case in suite] == [("right", 0), ("wrong <&>", 1)]


def test_plain_text_replays_as_a_transcript(chinwag, tmp_path, data_folder):
    (tmp_path / "lines.txt").write_bytes(b"\xef\xbb\xbfhello\r\n\r\nI need a taxi\r\n")
    done = chinwag("replay", tmp_path / "lines.txt")
    assert (done.returncode, [line[:3] for line in done.stdout.split("\n") if line]) == (
        0,
        ["you", "bot"] * 2,
    )
    assert not data_folder.exists()
