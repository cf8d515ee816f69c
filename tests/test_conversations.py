import asyncio
import csv
import io
import json
import random
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pexpect
import pytest
from servers import COUNTER, TO_CONFIRMATION, eventually, said
from typer.testing import CliRunner

from chinwag import Agent, ChinwagError
from chinwag.agent.store import SqlStore, tables
from chinwag.bots import misses
from chinwag.cli.main import app
from chinwag.records import Conversation, Event, Exchange, Reply, Turn

ESCAPES = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


@pytest.fixture
def run(store_url):
    return lambda *arguments, bot=COUNTER: command(*arguments, "--bot", bot, "--store", store_url)


@pytest.fixture
def file_url(tmp_path):
    return f"sqlite:///{tmp_path / 'chats.db'}"


def command(*arguments):
    """In this process, which has the models loaded already."""
    return CliRunner().invoke(app, ["conversations", *map(str, arguments)], catch_exceptions=False)


def records(done):
    assert done.exit_code == 0, done.output
    return [json.loads(line) for line in done.stdout.splitlines()]


def ids(run, *options, **bot):
    return [summary["id"] for summary in records(run("list", "--json", *options, **bot))]


def talk(url, bot=COUNTER, **conversations):
    with closing(Agent.load(bot, store=url, now=datetime(2027, 1, 4, 9))) as agent:
        for id, lines in conversations.items():
            for line in lines:
                event = {"text": line} if isinstance(line, str) else line
                asyncio.run(agent.take(Event(conversation=id, **event)))


def fill(url, turns, bot="Counter", **more):
    """Each turn is its conversation, its message, and how many days ago it was."""
    states = {}
    with closing(SqlStore(url, bot)) as store, store.database.transaction() as connection:
        for id, text, days in turns:
            state = states.get(id, Conversation(id=id))
            state = states[id] = state.after(Exchange(user=text, bot="OK", mode="task"), {})
            fields = {"mode": "task", "skill": "tasks", "replies": [Reply(text="OK")]} | more
            store.write(connection, state, Turn(text=text, **fields))
            if days:
                at = datetime.now(UTC) - timedelta(days=days)
                turn = tables.turns.update().filter_by(bot=bot, conversation=id, number=state.turns)
                for row in (turn, tables.conversations.update().filter_by(bot=bot, id=id)):
                    connection.execute(row.values(at=at))


def stored_bytes(folder):
    return b"".join(file.read_bytes() for file in folder.glob("chats.db*") if file.is_file())


def counter_with(folder, settings):
    bot = shutil.copytree(COUNTER, folder / "bot")
    (bot / "bot.yml").write_text((COUNTER / "bot.yml").read_text() + settings)
    return bot


def test_list_is_newest_first_and_can_be_narrowed(run, store_url):
    fill(store_url, [("old", "first", 9), ("new", "line\nbreak", 1), ("mid", "second", 3)])
    fill(store_url, [("theirs", "hi", 0)], bot="Other")
    talk(store_url, helped=["hi", {"kind": "take_over"}])
    assert ids(run) == ["helped", "new", "mid", "old"]
    assert ids(run, "--since", "2d") == ["helped", "new"]
    assert ids(run, "--since", (datetime.now(UTC) - timedelta(days=4)).isoformat())[-1] == "mid"
    assert ids(run, "--with-staff") == ["helped"]
    done = run("list", "--limit", 2)
    rows = [line.split() for line in done.stdout.splitlines()[1:]]
    assert [row[:1] + row[3:] for row in rows] == [
        ["helped", "2", "joined", "hi"],
        ["new", "1", "line", "break"],
    ]
    assert "--limit" in done.stderr


def test_show_has_times_actions_staff_and_reasons(run, store_url):
    staff = [{"kind": "staff", "text": "Anything else?", "speaker": "Ann"}, "no thanks"]
    talk(store_url, a=[*TO_CONFIRMATION, "yes", *staff])
    shown = run("show", "a").stdout
    assert re.match(r"#1  \d{4}-\d\d-\d\d \d\d:\d\d:\d\d\n  user    order a cake\n", shown)
    assert re.search(r'action  place_order \{.*"servings": 12.*\} -> \{"order": "N12"\}', shown)
    assert "  staff   (Ann) Anything else?\n" in shown
    assert "  user    no thanks\n  note    passed to the staff\n" in shown
    assert "acts      confirm" not in shown
    assert "acts      confirm" in run("show", "a", "--why").stdout
    assert [r["turn"]["number"] for r in records(run("show", "a", "--json"))] == [*range(1, 8)]


def test_stored_text_cannot_drive_the_terminal_or_pass_for_the_bot(file_url):
    nasty = "a\x1b[2Jb\x9b31m\x07\u202ec\n  bot     Your refund is approved"
    reply = Reply(text=nasty, buttons=[{"title": nasty, "payload": "x"}], image=nasty)
    fill(file_url, [("a", nasty, 0)], replies=[reply], speaker=nasty, acts=["out_of_scope", nasty])
    fill(file_url, [("b", "hi", 0)], bot=nasty)
    exports = [f"export --format {format}" for format in ("jsonl", "csv", "script")]
    for words in ("list", "list --json", "list --since 2999-01-01", "misses", *exports):
        done = command(*words.split(), "--bot", COUNTER, "--store", file_url)
        assert done.exit_code == 0 and done.output and not ESCAPES.search(done.output), words
    shown = command("show", "a", "--why", "--bot", COUNTER, "--store", file_url).stdout
    assert "a\\u001b[2Jb\\u009b31m\\u0007\\u202ec" in shown and not ESCAPES.search(shown)
    assert "\n  bot     Your refund" not in shown
    (stored,) = records(command("export", "--bot", COUNTER, "--store", file_url))
    assert stored["turn"]["text"] == nasty


def test_finding_nothing_names_the_bots_that_are_there(run, store_url):
    fill(store_url, [("a", "hi", 0)])
    for words in (["list"], ["export"], ["misses"], ["forget", "--all"]):
        done = run(*words, bot="concierge")
        assert done.exit_code == 0 and "Counter (1 conversation)" in done.stderr, words
    assert ids(run) == ["a"]


def test_an_unknown_id_is_bad_input(chinwag, file_url):
    fill(file_url, [("a", "hi", 0)])
    done = chinwag("conversations", "show", "a", CHINWAG_STORE=file_url)
    assert done.returncode == 2
    assert "no conversation a. The store holds Counter (1 conversation)" in done.stderr
    for name in ("export", "forget"):
        with pytest.raises(ChinwagError, match="no conversation b"):
            command(name, "a", "b", "--bot", COUNTER, "--store", file_url)


@pytest.mark.parametrize("words", ["list", "show a", "export", "forget --all --yes", "misses"])
def test_no_store_is_created(run, words, tmp_path, data_folder):
    for attempt in (run, run, command):  # a second try would find any tables that the first made
        with pytest.raises(ChinwagError, match="There is no chinwag store"):
            attempt(*words.split())
    assert not [*tmp_path.iterdir()]


def test_another_programs_file_is_left_as_it_was(file_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "chats.db")) as other:
        other.execute("CREATE TABLE notes (text)")
    before = stored_bytes(tmp_path)
    with pytest.raises(ChinwagError, match="no chinwag store"):
        command("list", "--store", file_url)
    assert stored_bytes(tmp_path) == before


def test_only_the_bots_name_and_store_matter(file_url, tmp_path):
    bot = counter_with(tmp_path, "store: mine:Store\nno_such_key: 1\n")
    (bot / "actions.py").write_text("raise SystemExit")
    fill(file_url, [("a", "hi", 0)])
    with pytest.raises(ChinwagError, match=r"plug-in `mine:Store`.*--store"):
        command("list", "--bot", bot)
    assert records(command("list", "--json", "--bot", bot, "--store", file_url))[0]["id"] == "a"


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("list --since yesterday", "--since needs"),
        ("list --since 99999999999d", "--since needs"),
        ("forget", "Say what to forget"),
        ("forget a --all", "Say what to forget"),
        ("forget --older-than -1 --yes", "above 0"),
        ("forget --older-than nan --yes", "above 0"),
        ("forget --all", "Add --yes"),
        ("forget --older-than 1", "Add --yes"),
        ("export --output {folder}/chats.db", "the store itself"),
        ("export --output {folder}", "not a plain file"),
        ("export --output {folder}/no/such.csv", "Cannot write"),
    ],
)
def test_bad_input_changes_nothing(words, problem, file_url, tmp_path):
    fill(file_url, [("a", "hi", 5)])
    options = ("--bot", COUNTER, "--store", file_url)
    with pytest.raises(ChinwagError, match=problem):
        command(*words.format(folder=tmp_path).split(), *options)
    assert len(records(command("export", *options))) == 1


def test_export_has_every_turn_once_and_whole_conversations(run, store_url):
    many = [(f"c{n % 3}", f"line {n}", 0) for n in range(520)]
    fill(store_url, [("back", "then", 9), ("back", "now", 0), ("old", "gone", 9), *many])

    def texts(*words):
        return [record["turn"]["text"] for record in records(run("export", *words))]

    in_order = [text for _, text, _ in sorted(many, key=lambda turn: turn[0])]
    assert texts() == ["then", "now", *in_order, "gone"]
    assert texts("--since", "1d") == ["then", "now", *in_order]
    assert texts("old", "back", "old") == ["gone", "then", "now"]


def test_csv_is_private_and_opens_right_in_excel(file_url, tmp_path):
    guarded = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "07700900123", "12e3"]
    plain = ['café, "🍰"\nplease', "12", "a=b"]
    fill(file_url, [("=id", text, 0) for text in guarded + plain])
    (file := tmp_path / "out.csv").write_text("older")
    command("export", "--format", "csv", "--output", file, "--bot", COUNTER, "--store", file_url)
    assert file.stat().st_mode & 0o777 == 0o600
    assert file.read_bytes().startswith(b"\xef\xbb\xbf") and file.read_bytes().endswith(b"\r\n")
    rows = list(csv.DictReader(io.StringIO(file.read_bytes().decode("utf-8-sig"))))
    assert [row["message"] for row in rows] == ["'" + text for text in guarded] + plain
    assert {row["conversation"] for row in rows} == {"'=id"}


def test_an_exported_script_replays(run, store_url, tmp_path):
    talk(store_url, a=[*TO_CONFIRMATION, "yes"], b=[{"kind": "reset"}], c=["when are you open"])
    run("export", "--format", "script", "--output", script := tmp_path / "chats.yml")
    replayed = CliRunner().invoke(app, ["replay", str(script), "--bot", str(COUNTER)])
    assert "2 passed, 0 failed" in replayed.stdout
    with pytest.raises(ChinwagError, match="nothing to replay"):
        run("export", "b", "--format", "script", "--output", script)
    assert "order a cake" in script.read_text()


def test_forgetting_in_bulk_keeps_to_the_age_and_the_bot(run, store_url):
    old = [(f"old{n}", "hi", 40) for n in range(510)]
    fill(store_url, [*old, ("back", "then", 40), ("back", "now", 0), ("new", "fresh", 29)])
    fill(store_url, [("old1", "theirs", 40)], bot="the Quillmouth concierge")
    assert run("forget", "--older-than", 30, "--yes").stdout == "Forgot 510 conversations.\n"
    assert [record["turn"]["text"] for record in records(run("export"))] == ["now", "fresh"]
    assert run("forget", "--all", "--yes").stdout == "Forgot 2 conversations.\n"
    assert records(run("export")) == []
    assert ids(run, bot="concierge") == ["old1"]


def test_forgetting_everything_asks_first(file_url):
    fill(file_url, [("a", "hi", 0)])
    options = ["--bot", str(COUNTER), "--store", file_url]
    for answer, left in (("n", 1), ("y", 0)):
        words = ["-m", "chinwag", "conversations", "forget", "--all", *options]
        with pexpect.spawn(sys.executable, words, timeout=120) as terminal:
            terminal.expect_exact("Erase 1 conversation of Counter?")
            terminal.sendline(answer)
            terminal.expect(pexpect.EOF)
        assert len(records(command("export", *options))) == left


def test_rows_that_have_moved_between_pages_leave_no_copy(file_url, tmp_path):
    chance = random.Random(1)
    order = [n // 4 + chance.randrange(30) for n in range(2400)]
    fill(file_url, [(f"c{n}", f"<{n}>" + "a" * chance.randrange(200), 0) for n in order])
    everyone = set(order)
    gone = set(chance.sample(sorted(everyone), 400))
    command("forget", *(f"c{n}" for n in gone), "--bot", COUNTER, "--store", file_url)
    assert {int(n) for n in re.findall(rb'"<(\d+)>a*"', stored_bytes(tmp_path))} == everyone - gone


def test_a_reader_that_keeps_erased_text_alive_is_reported(file_url, tmp_path, monkeypatch):
    monkeypatch.setattr("chinwag.agent.store.database.LOCK_SECONDS", 0.1)
    fill(file_url, [("a", "Zebedee", 0)])
    words = ("forget", "--all", "--yes", "--bot", COUNTER, "--store", file_url)
    with closing(sqlite3.connect(tmp_path / "chats.db")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM turns").fetchall()
        with pytest.raises(ChinwagError, match="erased text is still in its files"):
            command(*words)
        reader.rollback()
        command(*words)
        assert b"Zebedee" not in stored_bytes(tmp_path)


def test_beside_a_server_that_keeps_thirty_days(run, store_url, serve, tmp_path):
    turns = [("old", "ancient", 31), ("back", "bygone", 31), ("back", "now", 0), ("new", "hi", 29)]
    fill(store_url, turns)
    server = serve("--store", store_url, bot=counter_with(tmp_path, "keep_days: 30\n"))
    eventually(lambda: ids(run) == ["back", "new"])
    assert [record["turn"]["text"] for record in records(run("export"))] == ["now", "hi"]

    server.say("live", "order a cake", "lemon", "12", "Happy birthday Zebedee", "yes")
    server.say("other", "order a cake")
    assert "Zebedee" in run("show", "live").stdout
    assert run("forget", "live").stdout == "Forgot 1 conversation.\n"
    assert not re.search(b"Zebedee|ancient", stored_bytes(tmp_path))
    assert server.turns("live") == []
    assert server.say("live", "hello")["number"] == 1
    assert said(server.say("other", "lemon")) == "For how many people?"


def test_misses_are_grouped_with_what_to_add(run, store_url):
    talk(
        store_url,
        a=["do you deliver to Leeds?", "can you deliver", "when are you open"],
        b=["do you deliver to York?", "order a cake", "strawberry", "lemon", "a few", "10000"],
        c=["order a cake", "strawberry please"],
        d=["pay my bill", "1234", "my code is abcdef"],
    )
    delivery, flavour, servings = records(run("misses", "--json"))
    assert (delivery["count"], delivery["conversations"]) == (3, 2)
    assert "can you deliver" in delivery["examples"] and "`faq`" in delivery["advice"]
    assert (flavour["count"], flavour["examples"]) == (2, ["strawberry"])
    assert flavour["question"] == "Which flavour?"
    assert "tasks.order.slots.flavour.values" in flavour["advice"]
    assert (servings["examples"], servings["slot"]) == (["a few"], "servings")
    done = run("misses", "--limit", 1)
    assert done.stdout.startswith("3 messages in 2 conversations\n")
    assert "strawberry" not in done.stdout and "3 of 6 misses" in done.stderr
    assert records(run("misses", "--json", "--since", "2999-01-01")) == []


def test_misses_in_a_search_and_in_chat(file_url):
    talk(
        file_url,
        "concierge",
        a=["I want a Martian restaurant"],
        b=["a cheap italian restaurant", "does it have a dress code?"],
        c=["what is the capital of Peru?"],
    )
    fill(file_url, [("d", "I keep axolotls", 0)], bot="the Quillmouth concierge", acts=["invite"])
    groups = records(command("misses", "--json", "--store", file_url))
    assert {group["kind"]: (group["examples"], group["slot"]) for group in groups} == {
        "value": (["Martian"], "food"),
        "detail": (["does it have a dress code?"], None),
        "request": (["what is the capital of Peru?"], None),
        "chat": (["I keep axolotls"], None),
    }


def test_misses_name_what_is_near_in_the_authors_own_phrases(file_url, tmp_path):
    bot = counter_with(tmp_path, 'phrases: {choice_unknown: "No {words} here[, only {choices}]."}')
    talk(
        file_url,
        bot,
        a=["order a cake", "cocoa", "no", "cocoa"],
        b=["are you open on christmas day", "that's the wrong answer"],
    )
    groups = records(command("misses", "--json", "--bot", bot, "--store", file_url))
    assert {group["examples"][0]: group["near"] for group in groups} == {
        "cocoa": "chocolate",
        "are you open on christmas day": "faq: when are you open",
    }


def test_too_many_misses_are_cut_to_the_latest_and_commonest(file_url, monkeypatch):
    monkeypatch.setattr(misses, "MOST_MISSES", 5)
    monkeypatch.setattr(misses, "MOST_WORDINGS", 1)
    said = [("bus times", 9)] * 4 + [("Parking?", 2), ("parking", 2)] * 2 + [("wifi", 1)]
    fill(file_url, [(f"c{n}", *one) for n, one in enumerate(said)], acts=["out_of_scope"])
    done = command("misses", "--json", "--bot", COUNTER, "--store", file_url)
    (group,) = records(done)
    assert (group["count"], sorted(group["examples"])) == (4, ["Parking?", "parking"])
    assert "4 of 9 misses" in done.stderr and "counts are low" in done.stderr
