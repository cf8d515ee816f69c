import json
import sqlite3
from contextlib import closing

import pytest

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
