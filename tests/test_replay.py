"""What a replay runs, and what it leaves alone."""

import shutil
from pathlib import Path

import pytest
from conftest import SPOKES
from servers import COUNTER, TO_CONFIRMATION
from typer.testing import CliRunner

from chinwag import ConfigError, assert_replays
from chinwag.cli.main import app

ACTIONS = """
from pathlib import Path
from chinwag import Refusal

def place_order(servings):
    with Path(__file__).with_name("ran").open("a") as ran:
        ran.write("x")
    if servings == 13:
        raise Refusal("Not 13.", slot="servings")
    return {"order": "007", "motto": "“Eat cake”, she said"} if servings != 14 else False

def show_menu(): ...
"""
ORDER = "".join(f"  - user: {line}\n" for line in TO_CONFIRMATION)


@pytest.fixture
def bot(tmp_path):
    folder = shutil.copytree(COUNTER, tmp_path / "bot")
    (folder / "actions.py").write_text(ACTIONS, "utf-8")
    return folder


def script(folder, turns, setting="name: test"):
    (folder / "script.yml").write_text(f"dialogues:\n- {setting}\n  turns:\n{turns}")
    return folder / "script.yml"


def exported(bot, url, file):
    words = ["conversations", "export", "--format", "script", "--bot", bot, "--store", url]
    CliRunner().invoke(app, [*map(str, words), "--output", str(file)], catch_exceptions=False)
    return file


def test_an_exported_chat_ends_as_it_did_and_books_nothing(load, bot, tmp_path):
    say = load(bot, url := f"sqlite:///{tmp_path / 'chats.db'}")
    last = say("order a cake", "lemon", "13", "Hi", "yes", "14", "yes", "make it 12 people", "yes")
    assert last.reply == "Ordered. Your number is 007."
    assert_replays(exported(bot, url, tmp_path / "chats.yml"), bot=bot)
    assert (bot / "ran").read_text() == "xxx"


@pytest.mark.parametrize(
    ("setting", "given", "order"),
    [
        ("name: given", "[{action: place_order, result: {order: B2}}]", "B2"),
        ("run_actions: false", "[]", "<order>"),
        ("name: real", "[]", "007"),
    ],
)
def test_an_action_runs_unless_the_script_stands_in_for_it(bot, setting, given, order):
    yes = f"  - {{user: yes, given: {given}, expect: {{says: number is {order}}}}}"
    assert_replays(script(bot, ORDER + yes, setting), bot=bot)
    assert (bot / "ran").exists() == (order == "007")


def test_a_mistake_in_what_is_given_runs_nothing(bot):
    with pytest.raises(AssertionError, match="given: place_odrer was not called"):
        assert_replays(
            script(bot, ORDER + "  - {user: yes, given: [{action: place_odrer}]}"), bot=bot
        )
    both = "  - {user: yes, given: [{action: place_order, refusal: Sorry, fails: true}]}"
    with pytest.raises(ConfigError, match="only one of"):
        assert_replays(script(bot, ORDER + both), bot=bot)
    assert not (bot / "ran").exists()


def test_a_rasa_projects_code_runs_from_its_folder_and_not_for_test_stories(tmp_path, monkeypatch):
    project = shutil.copytree(SPOKES, tmp_path / "spokes")
    (project / "actions" / "__init__.py").write_text("open('imported', 'w').close()")
    monkeypatch.chdir(tmp_path)
    assert_replays("spokes/tests/test_stories.yml", bot="spokes")
    assert not [*tmp_path.rglob("imported")]
    assert_replays(script(Path(), "  - user: hello"), bot="spokes")
    assert ([*tmp_path.rglob("imported")], Path.cwd()) == ([project / "imported"], tmp_path)


def test_an_exported_rasa_chat_runs_no_custom_action(load, tmp_path):
    project = shutil.copytree(SPOKES, tmp_path / "spokes")
    say = load(project, url := f"sqlite:///{tmp_path / 'chats.db'}")
    assert say("/pay", "/remind").reply == "I'll remind you."
    code = project / "actions" / "shop.py"
    code.write_text(code.read_text().replace("now = ", "open('ran', 'w').close(); now = "))
    assert_replays(exported(project, url, tmp_path / "chats.yml"), bot=project)
    assert not (project / "ran").exists()
