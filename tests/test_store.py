import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from servers import free_port

from chinwag import StoreError
from chinwag.agent.store import database

BOOKING = "book a table at Forno Piccolo for 2 people on friday at 7pm"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "chats.db"


def query(file, sql):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(sql).fetchall()


def test_a_booking_is_stored_where_only_its_owner_can_read(load, data_folder):
    turn = load(store=None)(BOOKING, "yes")
    file = data_folder / "conversations.db"
    ((arguments, result),) = query(file, "SELECT arguments, result FROM actions")
    assert (json.loads(arguments), json.loads(result)) == (
        turn.actions[0].arguments,
        turn.actions[0].result,
    )
    assert file.stat().st_mode & 0o077 == 0


def test_a_locked_store_says_so_and_loses_nothing(load, file, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.1)
    say = load(store=f"sqlite:///{file}")
    say(BOOKING)
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="locked by another program"):
            say("yes")
    assert say("yes").actions
    assert query(file, "SELECT count(*) FROM actions") == [(1,)]


def test_a_booking_whose_turn_was_not_saved_is_not_made_twice(load, file):
    say = load(store=f"sqlite:///{file}")
    say(BOOKING)
    query(file, "CREATE TRIGGER full BEFORE INSERT ON turns BEGIN SELECT * FROM missing; END")
    with pytest.raises(StoreError):
        say("yes")
    query(file, "DROP TRIGGER full")
    turn = say("yes")
    assert [json.loads(result) for (result,) in query(file, "SELECT result FROM actions")] == [
        turn.actions[0].result
    ]


def test_bots_that_share_a_store_do_not_share_conversations(load, file, tmp_path):
    (tmp_path / "bot.yml").write_text("name: Other")
    load(store=f"sqlite:///{file}", conversation="1")("I need a taxi")
    assert load(tmp_path, store=f"sqlite:///{file}").agent.store.history("1") == []


def test_a_file_that_is_no_database_is_left_alone(load, file):
    file.write_text("my notes, which are not a database")
    with pytest.raises(StoreError, match="not a database"):
        load(store=f"sqlite:///{file}")
    assert file.read_text() == "my notes, which are not a database"


def test_a_newer_format_is_refused(load, file):
    load(store=f"sqlite:///{file}")
    query(file, "UPDATE chinwag_format SET version = 99")
    with pytest.raises(StoreError, match="newer chinwag"):
        load(store=f"sqlite:///{file}")


@pytest.fixture
def format_1(file):
    with closing(sqlite3.connect(file)) as old:
        old.executescript((Path(__file__).parent / "stores" / "format_1.sql").read_text())
    return f"sqlite:///{file}"


def test_a_store_of_format_1_opens_whole(load, file, format_1):
    turns, actions = query(file, "SELECT turn FROM turns"), query(file, "SELECT * FROM actions")
    say = load(store=format_1, conversation="waiting")
    assert query(file, "SELECT turn FROM turns") == turns
    assert [row[:-1] for row in query(file, "SELECT * FROM actions")] == actions
    assert [(t.number, t.text) for t in say.agent.store.history("booked")] == [
        (1, BOOKING),
        (2, "yes"),
    ]
    assert query(file, "SELECT count(at) FROM conversations") == [(2,)]
    assert say("yes").actions[0].arguments["bookpeople"] == 2


def test_a_migrated_store_has_the_shape_of_a_new_one(load, file, format_1, tmp_path):
    shape = """SELECT s.name, c.name, c.type FROM sqlite_master s
               LEFT JOIN pragma_table_info(s.name) c ORDER BY 1, 2"""
    load(store=format_1)
    load(store=f"sqlite:///{tmp_path / 'new.db'}")
    assert query(file, shape) == query(tmp_path / "new.db", shape)


def test_a_migration_that_fails_changes_nothing(load, file, format_1):
    query(file, "CREATE TRIGGER t BEFORE DELETE ON chinwag_format BEGIN SELECT * FROM missing; END")
    before = query(file, "SELECT sql FROM sqlite_master")
    with pytest.raises(StoreError):
        load(store=format_1)
    assert query(file, "SELECT sql FROM sqlite_master") == before


def test_another_programs_tables_are_left_alone(load, file):
    query(file, "CREATE TABLE conversations (whose)")
    with pytest.raises(StoreError, match="`conversations` that is not chinwag's"):
        load(store=f"sqlite:///{file}")


def test_a_message_with_an_id_is_answered_once(load, store_url):
    agent = load(store=store_url).agent
    asyncio.run(agent.respond(BOOKING, "1"))
    first, again = (asyncio.run(agent.respond("yes", "1", id="m2")) for _ in range(2))
    assert first.actions
    assert (again.reply, again.number, len(agent.store.history("1"))) == (first.reply, 2, 2)


def test_a_password_stays_out_of_the_error(load):
    with pytest.raises(StoreError, match="Cannot use the store") as refusal:
        load(store=f"postgresql://bot:hunter2@127.0.0.1:{free_port()}/chats")
    assert "hunter2" not in str(refusal.value)
