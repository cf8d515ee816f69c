"""The secrets of tasks whose users never come back."""

import json
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sql
from servers import COUNTER, counter_with, eventually

from chinwag import StoreError
from chinwag.agent.store import SqlStore, idle, tables

CODE = "482913"


def age(url, *ids):
    """Their last turns and actions were all at one moment, yesterday."""
    at = datetime.now(UTC) - timedelta(days=1)
    with closing(SqlStore(url, "Counter")) as store, store.database.transaction() as connection:
        for id in (tables.conversations.c.id, tables.actions.c.conversation):
            connection.execute(id.table.update().where(id.in_(ids)).values(at=at))


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.glob("chats.db*"))


def test_opening_the_store_erases_expired_secrets_and_nothing_else(load, store_url, monkeypatch):
    monkeypatch.setattr(idle, "BATCH", 2)
    say = load(COUNTER, store_url)
    for say.id in ("a", "b", "c", "fresh"):
        say("pay my bill", CODE, "£20")
    say.id = "cake"
    say("order a cake", "lemon")
    cake = say.agent.store.load("cake")
    age(store_url, "a", "b", "c", "cake")
    say = load(COUNTER, store_url, "a")

    def holders():
        return [id for id in ("a", "b", "c", "fresh") if CODE in str(say.agent.store.load(id))]

    assert "a" not in holders()
    eventually(lambda: holders() == ["fresh"])
    assert say.agent.store.load("cake") == cake and len(say.agent.store.history("a")) == 3
    assert say("yes", now=datetime(2027, 1, 6)).acts == ["expired"]
    say.id = "b"  # on a stopped clock, its task is still open
    assert "Your six-digit code?" in say("yes").reply


def test_a_secret_leaves_the_files_while_the_bot_runs(load, tmp_path):
    bot = counter_with(tmp_path, "expire_after_minutes: 0.01")
    say = load(bot, f"sqlite:///{tmp_path / 'chats.db'}")
    assert say("pay my bill", CODE).state == {"pay": {"pin": CODE}}
    eventually(lambda: CODE.encode() not in on_disk(tmp_path))


def test_a_turn_that_was_cut_off_at_its_action_keeps_no_secret(load, tmp_path):
    file = counter_with(tmp_path, "") / "bot.yml"
    file.write_text(file.read_text().replace("reply: Paid.", "reply: Paid.\n    action: book"))
    say = load(file, url := f"sqlite:///{tmp_path / 'chats.db'}", "a")
    say("pay my bill", CODE, "£20")

    def run(statement):
        with say.agent.store.database.transaction() as connection:
            connection.execute(sql.text(statement))

    run("CREATE TRIGGER full BEFORE INSERT ON turns BEGIN SELECT * FROM missing; END")
    with pytest.raises(StoreError):
        say("yes")
    run("DROP TRIGGER full")
    assert CODE in json.dumps(say.agent.store.load("a").unsaved.memory)
    age(url, "a")
    load(file, url).agent.close()
    assert CODE.encode() not in on_disk(tmp_path)
    assert say("yes").reply == "Paid."
