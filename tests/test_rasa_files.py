"""Reading a Rasa project's files: what loads, what is a mistake, and what is only noted."""

import shutil
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from conftest import SPOKES, Chat
from hypothesis import given, settings
from hypothesis import strategies as st

from chinwag import Agent, ConfigError

DOMAIN = """\
intents: [greet]
entities: [town]
slots:
  town: {type: text, mappings: [{type: from_entity, entity: town}]}
responses:
  utter_greet:
    - text: Hello from the café.
"""
RULES = """\
rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet
"""
NLU = "nlu:\n  - intent: greet\n    examples: |\n      - hello\n      - {}\n"
SMALLEST = {"domain.yml": DOMAIN, "data/rules.yml": RULES}


def project(folder, files):
    for name, text in (SMALLEST | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_project_needs_only_a_domain_and_a_rule(load, tmp_path):
    assert load(project(tmp_path, {}))("/greet").reply == "Hello from the café."


def test_files_from_windows_load(load, tmp_path):
    files = SMALLEST | {"data/nlu.yml": NLU.format("hi from [Ely](town)")}
    windows = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()}
    turn = load(project(tmp_path, windows))("hi from Ely")
    assert (turn.reply, turn.state) == ("Hello from the café.", {"slots": {"town": "Ely"}})


def test_a_number_alone_means_what_it_does_in_a_brief_example(load, tmp_path):
    colours = "".join(f"      - {one} shoes\n" for one in ("black", "white", "brown", "grey"))
    files = {
        "config.yml": "pipeline: [{name: FallbackClassifier, threshold: 0.7}]",
        "data/nlu.yml": NLU.format("hi")
        + f"  - intent: size\n    examples: |\n{colours}      - it's 123",
    }
    events = load(project(tmp_path, files))("9").why["events"]
    assert [e["parse_data"]["intent"]["name"] for e in events if e["event"] == "user"] == ["size"]


def test_yes_and_no_are_words(load, tmp_path):
    files = {
        "domain.yml": "intents: [no]\nresponses: {utter_greet: [text: yes]}",
        "data/rules.yml": RULES.replace("intent: greet", "intent: no"),
    }
    assert load(project(tmp_path, files))("/no").reply == "yes"


def test_variables_come_from_the_environment(load, tmp_path, monkeypatch):
    project(tmp_path, {"domain.yml": DOMAIN.replace("the café", "${SPOKES_SHOP}")})
    with pytest.raises(ConfigError, match=r"domain\.yml:7: .*export SPOKES_SHOP="):
        load(tmp_path)
    monkeypatch.setenv("SPOKES_SHOP", "Bude")
    assert load(tmp_path)("/greet").reply == "Hello from Bude."


def test_an_imported_project_joins_in_and_the_root_wins(load, tmp_path):
    files = {
        "config.yml": "imports: [annex]",
        "annex/domain.yml": "intents: [bye]\nresponses:\n"
        "  utter_bye: [text: Bye.]\n  utter_greet: [text: Not me.]",
        "annex/data/rules.yml": RULES.replace("greet", "bye"),
    }
    say = load(project(tmp_path, files))
    assert (say("/greet").reply, say("/bye").reply) == ("Hello from the café.", "Bye.")


def test_rasa_2_forms_and_auto_fill(load, tmp_path):
    domain = """\
version: "2.0"
intents: [greet]
entities: [town]
slots:
  town: {type: unfeaturized}
  name: {type: unfeaturized}
forms:
  name_form:
    name: [type: from_text]
templates:
  utter_ask_name: [text: Your name?]
  utter_greet: [text: "Hello, {name} of {town}."]
"""
    rules = """\
rules:
  - rule: start
    steps: [intent: greet, action: name_form, active_loop: name_form]
  - rule: finish
    condition: [active_loop: name_form]
    steps: [action: name_form, active_loop: null, action: utter_greet]
"""
    say = load(project(tmp_path, {"domain.yml": domain, "data/rules.yml": rules}))
    assert say('/greet{"town": "Ely"}').reply == "Your name?"
    assert say("Ada").reply == "Hello, Ada of Ely."


@pytest.mark.parametrize(
    ("file", "text", "line", "cause"),
    [
        ("domain.yml", DOMAIN + "\tactions: []", 8, "not YAML"),
        ("domain.yml", DOMAIN + "intents: [bye]", 8, "duplicate key `intents`"),
        ("domain.yml", DOMAIN.replace("from_entity", "from_thin_air"), 4, "from_entity"),
        ("domain.yml", DOMAIN + "forms:\n  trip: {required_slots: [day]}", 9, "`trip` needs `day`"),
        ("data/rules.yml", RULES.replace("utter_greet", "utter_gret"), 5, "`utter_gret` is not"),
        ("data/rules.yml", RULES + "      - goodbye", 6, "a step should be"),
        ("data/nlu.yml", NLU.format("to [Ely]{entity: town}"), 5, "should be JSON"),
        ("data/nlu.yml", NLU.replace("intent", "regex").format("(a"), 5, "regular expression"),
        ("config.yml", "language: en\nimports: [nowhere]", 2, "no folder"),
        ("actions/__init__.py", "import os\nimport no_such_package", 2, "no_such_package"),
    ],
)
def test_a_mistake_names_its_file_and_line(load, tmp_path, file, text, line, cause):
    own = {"domain.yml": DOMAIN + "actions: [action_wave]"} if file.endswith(".py") else {}
    with pytest.raises(ConfigError) as raised:
        load(project(tmp_path, own | {file: text}))
    assert str(raised.value).startswith(f"{tmp_path / file}:{line}: ")
    assert cause in str(raised.value)


def test_mistakes_in_several_files_are_listed_together(load, tmp_path):
    files = {"data/a.yml": "nlu: [", "data/b.yml": "rules: 3"}
    with pytest.raises(ConfigError, match=r"a\.yml:\d: .*\n.*b\.yml:1: "):
        load(project(tmp_path, files))


def test_check_lists_whatever_has_no_effect(chinwag, tmp_path):
    files = {
        "domain.yml": DOMAIN + "  utter_bye: [txet: Bye.]\nactions: [action_wave]",
        "config.yml": "pipeline:\n  - name: DIETClassifier\n  - name: addons.Sentiment",
        "endpoints.yml": "event_broker:\n  url: ${SPOKES_UNSET}",
        "credentials.yml": "rest:\nsocketio:\nslack:\n  slack_token: ${SPOKES_UNSET}",
        "data/second.yml": RULES.replace("e: greet", "e: other").replace("r_greet", "r_bye"),
        "data/old.md": "## intent:greet",
    }
    done = chinwag("check", project(tmp_path / "bot", files))
    notes = dict(line.partition(": ")[::2] for line in done.stdout.splitlines())
    assert done.returncode == 0
    for place, words in {
        "domain.yml:8": "`txet` is ignored",
        "domain.yml:9": "`action_wave` has no class",
        "config.yml:3": "`addons.Sentiment`",
        "endpoints.yml:1": "`event_broker` is ignored",
        "credentials.yml:2": "`socketio` is not served",
        "credentials.yml:4": "export SPOKES_UNSET=",
        "data/second.yml:2": "contradicts",
        "data/old.md:1": "Only YAML is read",
    }.items():
        assert words in notes[str(tmp_path / "bot" / place)]
    assert "8 things above" in done.stdout


def test_a_form_without_its_validator_says_so_once(load, tmp_path, caplog):
    files = {
        "domain.yml": DOMAIN + "forms: {trip: {required_slots: [town]}}\nactions: [validate_trip]",
        "data/rules.yml": RULES.replace("utter_greet", "trip\n      - active_loop: trip"),
    }
    turn = load(project(tmp_path, files))("/greet", '/greet{"town": "Ely"}')
    assert turn.state == {"slots": {"town": "Ely"}}
    assert caplog.text.count("`validate_trip` has no class") == 1


def test_the_projects_folder_is_never_written_to(load, tmp_path, monkeypatch):
    folder = shutil.copytree(SPOKES, tmp_path / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    before = contents(folder)
    monkeypatch.chdir(folder)
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    assert load(folder, store=None)("where is SP-1001").reply == "SP-1001 is ready."
    assert contents(folder) == before


def loads_or_is_refused(files):
    with TemporaryDirectory() as scratch, suppress(ConfigError):
        folder = project(Path(scratch), files)
        with closing(Agent.load(folder, store="sqlite://")) as agent:
            assert Chat(agent)("/greet").number == 1


ODDITIES = ["", "null", "3", "true", "[]", "{}", "[[a]]", "[null]", "{a: b}", "*a", "'", ": ", "\t"]
PIECES = ["[Ely]", "[", "]", "(town)", "(town:", ")", "{", "}", '"entity"', '"town"', ":", ",", " "]
VALUES = ["null", "1e999", "NaN", "[]", "[[1]]", "{}", '""', '"\\ud800"', '"\\u0000"', "9" * 5000]
WHOLE = SMALLEST | {
    "config.yml": (SPOKES / "config.yml").read_text(),
    "domain/hire.yml": (SPOKES / "domain" / "hire.yml").read_text(),
    "endpoints.yml": "tracker_store:\n  type: redis\n",
    "credentials.yml": "slack:\n  slack_channel: bikes\n",
}
scribbles = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@settings(max_examples=40)
@given(st.sampled_from(sorted(WHOLE)), st.integers(0, 999), st.sampled_from(ODDITIES))
def test_mangled_yaml_loads_or_is_a_mistake(name, at, oddity):
    lines = WHOLE[name].splitlines()
    at %= len(lines)
    lines[at] = f"{lines[at].partition(':')[0]}: {oddity}"
    loads_or_is_refused({name: "\n".join(lines)})


@settings(max_examples=20)
@given(scribbles | st.sampled_from(VALUES).map('[Ely]{{"entity": "town", "value": {}}}'.format))
def test_a_mangled_annotation_loads_or_is_a_mistake(annotation):
    loads_or_is_refused({"data/nlu.yml": NLU.format(f"hi from {annotation}")})


@pytest.fixture(scope="module")
def smallest(tmp_path_factory):
    with closing(Agent.load(project(tmp_path_factory.mktemp("bot"), {}), store="sqlite://")) as one:
        yield one


@settings(max_examples=40)
@given(
    st.sampled_from(["", "@0.5", "@1.2.3", "@7"]),
    scribbles | st.sampled_from(VALUES[:-1]).map('"town": {}'.format),
)
def test_a_payload_with_mangled_entities_keeps_its_intent(smallest, confidence, entities):
    assert Chat(smallest)(f"/greet{confidence}{{{entities}}}").reply == "Hello from the café."
