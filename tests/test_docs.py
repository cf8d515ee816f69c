"""The manual's links and code blocks. Slack's manifests are tested in test_slack.py."""

import ast
import asyncio
import inspect
import itertools
import json
import re
import shlex
import shutil
import subprocess
import tomllib
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from unittest.mock import create_autospec

import pytest
import typer
from conftest import MONDAY_MORNING, SPOKES, Chat
from markdown_it import MarkdownIt
from ruamel.yaml import YAML
from typer.testing import CliRunner

import chinwag
from chinwag.cli.main import app
from chinwag.config.schema import Task
from chinwag.models.adapter import SHIPPED

ROOT = Path(__file__).parents[1]
PAGES = {
    page.relative_to(ROOT).as_posix(): MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    for page in [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
}
CLI = typer.main.get_command(app)
QUICK = ("init", "check", "chat", "replay", "rank", "conversations", "schema", "data list")
STAND_INS = {"N": "30", "DAYS": "30", "GROUP": "all", "ADAPTER": "FILE"}

# The bot that a page's snippet is taken to be a part of.
HOST = """
name: Bakery
tasks:
  order_cake:
    examples: [I'd like to order a cake]
    slots:
      flavour: {type: choice, values: [lemon, carrot], ask: "Which?"}
      servings: {type: number, ask: "For how many?"}
      pickup: {type: date, ask: "When?"}
      customer: {type: name, ask: "Who for?"}
    confirm: Shall I order it?
    action: place_order
"""
HOST_ACTIONS = "from chinwag import Refusal\n" + "".join(
    f"def {name}(): return {{'order_id': 7, 'number': 7}}\n"
    for name in ("place_order", "reserve", "hold", "move_booking", "cancel_booking")
)


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str


BLOCKS = [
    Block(page, token.map[0] + 1, token.info, token.content)
    for page, tokens in PAGES.items()
    for token in tokens
    if token.type == "fence"
]


def each(language, holding=""):
    """The tutorial's blocks build on each other, so they have a test of their own."""
    blocks = [
        pytest.param(block, id=f"{block.page}:{block.line}")
        for block in BLOCKS
        if block.language == language and block.page != "docs/tutorial.md"
        if re.search(holding, block.text)
    ]
    assert blocks
    return pytest.mark.parametrize("block", blocks)


def inline(tokens):
    return [child for token in tokens for child in token.children or []]


def anchors(file):
    tokens = MarkdownIt().parse(file.read_text("utf-8"))
    titles = [b.content for a, b in itertools.pairwise(tokens) if a.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def commands(text):
    """What follows each `chinwag`, with its continuation lines and without its comment."""
    text = re.sub(r"\\\n|\n +(?=\[)", " ", text)
    return re.findall(r"(?m)(?:^|\$ |\| |bin/|[A-Z]=\S* )chinwag +(.*?)(?: +#.*)?$", text)


def forms(synopsis):
    """Its words with every optional part, once for each of its alternatives."""
    words = [word.strip("[].") or word for word in shlex.split(synopsis) if word != "|"]
    options = [STAND_INS.get(word, word).split("|") for word in words]
    return [[one[at % len(one)] for one in options] for at in range(max(map(len, options)))]


def command_of(words):
    command, words = CLI, list(words)
    while words and hasattr(command, "commands") and not words[0].startswith("-"):
        command = command.commands[words.pop(0)]
    return command, words


def run(*words, stdin=""):
    done = CliRunner().invoke(app, words, input=stdin, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


def assert_says(say, transcript):
    exchanges = re.findall(r"(?s)you  (.*?)\nbot  (.*?)\n(?=you|$)", transcript)
    assert exchanges
    for user, bot in exchanges:
        assert say(user).reply == " ".join(re.sub(r"\[\w+\]", "", bot).split())


def merged(base, more):
    if not (isinstance(base, dict) and isinstance(more, dict)):
        return more
    return base | {key: merged(base.get(key), value) for key, value in more.items()}


@pytest.fixture
def host(tmp_path, monkeypatch):
    """`my_bot` in the current folder, with the files that the pages name."""
    monkeypatch.chdir(tmp_path)
    files = {
        "bot.yml": HOST,
        "actions.py": HOST_ACTIONS,
        "stock.csv": "model,style,price,weight\nSwift,road,450,9 kg\n",
        "handbook/hours.md": "# Hours\n\nWe open at seven.\n",
        "../tests/booking.yml": "dialogues: [{name: a, turns: [{user: order a cake}]}]",
    }
    for name, text in files.items():
        (file := (tmp_path / "my_bot" / name).resolve()).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    Path("my_bot/voice").mkdir()
    for name in ("explainer.safetensors", "voice/manner.safetensors"):
        Path("my_bot", name).symlink_to(SHIPPED / Path(name).name)
    return tmp_path / "my_bot"


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = [child.attrs.get("href") or child.attrs.get("src") for child in inline(PAGES[page])]
    for link in [link for link in links if link and "://" not in link]:
        path, _, anchor = link.partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_extras_and_targets_that_a_page_names_exist(page):
    spans = [child.content for child in inline(PAGES[page]) if child.type == "code_inline"]
    for words in [form for found in commands("\n".join(spans)) for form in forms(found)]:
        command, rest = command_of(words)
        family = [command, *getattr(command, "commands", {}).values()]
        known = {name for member in family for one in member.params for name in one.opts}
        assert {word for word in rest if word.startswith("--")} <= {*known, "--help"}, words
    code = "\n".join([*spans, *(block.text for block in BLOCKS if block.page == page)])
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    for names in re.findall(r'"\.\[([\w,]+)\]"', code):
        assert set(names.split(",")) <= extras.keys()
    for target in re.findall(r"(?m)^make ([\w-]+)", code):
        assert f"\n{target}:" in (ROOT / "Makefile").read_text()


@pytest.mark.parametrize(
    "synopsis",
    sorted({found for block in BLOCKS for found in commands(block.text)}),
    ids=lambda synopsis: synopsis[:40],
)
def test_a_command_parses_and_runs_if_it_is_quick(synopsis, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for words in forms(synopsis):
        command, rest = command_of(words)
        Path("FILE").touch()
        assert not command.make_context(command.name, rest).args
    words = shlex.split(re.sub(r"\[.*?\]\.*", "", synopsis))
    if synopsis.startswith(QUICK) and not any(word.isupper() for word in words):
        if "my_project" in words:
            shutil.copytree(SPOKES, "my_project")
        own = [word for word in words if word in ("my_bot", "bakery")]
        if own and words[0] != "init":
            run("init", *own)
        if words[0] == "conversations":
            run("chat", *own, stdin="hello")
        run(*words)


@each("yaml", r"\A(?!display_information|dialogues)")
def test_a_snippet_passes_check(block, host, monkeypatch):
    for name in re.findall(r"\$\{(\w+)\}", block.text):
        monkeypatch.setenv(name, "http://127.0.0.1/never-called")
    snippet, bot = YAML(typ="safe").load(block.text), YAML(typ="safe").load(HOST)
    if snippet.keys() <= chinwag.Reply.model_fields.keys():
        assert not chinwag.Reply(**{"text": ""} | snippet).is_empty
        return
    if not snippet.keys() <= chinwag.Bot.model_fields.keys():
        is_a_tasks = snippet.keys() <= Task.model_fields.keys()
        snippet = {"tasks": {"order_cake": snippet} if is_a_tasks else snippet}
    if "actions" in snippet:
        (host / "actions.py").unlink()
    YAML().dump(snippet if "name" in snippet else merged(bot, snippet), host / "bot.yml")
    assert "No mistakes" in run("check", "my_bot")


@each("yaml", r"\Adialogues")
def test_a_script_replays(block, tmp_path):
    (tmp_path / "script.yml").write_text(block.text)
    assert " 0 failed" in run("replay", str(tmp_path / "script.yml"))


@each("python")
def test_python_runs(block, host, concierge, monkeypatch):
    names = {
        "chinwag": chinwag,
        # A recording would take the speech model, so that call is only held to its signature.
        "agent": create_autospec(concierge) if ".listen(" in block.text else concierge,
        "bot": concierge.bot,
        "dialogue": ["You look tired.", "The baby cried all night."],
        "choices": ["The baby was ill.", "The speaker slept well."],
    }
    text = re.sub(r"\Areturn", "def place_order(): return", block.text)
    outcome = eval(compile(text, block.page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names)
    if inspect.iscoroutine(outcome):
        asyncio.run(outcome)
    if names["agent"] is not concierge:
        names["agent"].close()
    if test := names.get("test_dialogues"):
        test()
    elif re.search(r"(?m)^def ", text):
        (host / "actions.py").write_text(HOST_ACTIONS + text)
        assert "No mistakes" in run("check", "my_bot")
    elif skill := re.match(r"class (\w+)", text):
        (host / "own_skill.py").write_text(f"import chinwag\n{text}")
        (host / "bot.yml").write_text(f"name: Pip\nskills: ['own_skill:{skill[1]}']")
        monkeypatch.syspath_prepend(host)
        assert "Pong from Pip" in run("chat", "my_bot", stdin="ping")


@each("json")
def test_json_is_an_object_a_line(block):
    assert {type(json.loads(line)) for line in block.text.splitlines()} == {dict}


@each("", r"\Ayou  (?!My name)")  # that one is spoken
def test_the_concierge_says_what_a_page_shows(block, say):
    assert_says(say, block.text)


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@each("", r"\Acurl localhost:5005\S*/messages")
def test_curl_gets_a_turn(block, serve):
    line = block.text.replace("localhost:5005", f"--noproxy '*' {serve().url}")
    assert json.loads(subprocess.check_output(shlex.split(line)))["replies"]


def test_the_tutorial_from_top_to_bottom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = [block for block in BLOCKS if block.page == "docs/tutorial.md"]
    _, task, action, _, transcript, faq, script = (block.text for block in blocks)
    run("init", "my_bot")
    for old in Path("my_bot/tests").iterdir():
        old.unlink()
    Path("my_bot/bot.yml").write_text(task, "utf-8")
    Path("my_bot/actions.py").write_text(action)
    assert "No mistakes" in run("check", "my_bot")
    with closing(chinwag.Agent.load("my_bot", now=MONDAY_MORNING)) as agent:
        assert_says(Chat(agent), transcript)
    Path("my_bot/bot.yml").write_text(task + faq, "utf-8")
    Path("my_bot/tests/hire.yml").write_text(script, "utf-8")
    assert "1 passed, 0 failed" in run("replay", "--bot", "my_bot", "my_bot/tests/hire.yml")


def test_the_reference_covers_the_public_names():
    spans = [child.content for child in inline(PAGES["docs/api.md"]) if child.type == "code_inline"]
    assert {*chinwag.__all__} <= {*re.findall(r"\w+", " ".join(spans))}
    assert all(getattr(chinwag, name) for name in chinwag.__all__)
