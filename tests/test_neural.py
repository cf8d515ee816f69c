"""GPT-2 on a bot of one's own: as shipped, adapted, and in the two-in-one design."""

import json
import shutil

import pytest
from conftest import MONDAY_MORNING, Chat
from hypothesis import given, settings
from hypothesis import strategies as st

from chinwag import Agent
from chinwag.config.loading import BUNDLED, load_bot
from chinwag.errors import InputError, ModelError
from chinwag.skills.task.neural import neural_script
from chinwag.training.tasks.real import lessons_in

KENNEL = """
name: Hilltop Kennels
explanations: false
chat: {generator: false}
tasks:
  board_dog:
    description: book a stay for a dog
    engine: neural
    EXAMPLES
    slots:
      dog: {type: name, ask: "What's the dog's name?"}
      size: {type: choice, values: [small, medium, large], ask: "What size is it?"}
      arrival: {type: date, ask: "Which day does it arrive?"}
      nights: {type: number, min: 1, ask: "For how many nights?"}
      vaccinated: {type: bool, ask: "Is it vaccinated?"}
      email: {type: email, ask: "What's your email?"}
      notes: {type: text, optional: true, ask: "Anything that we should know?"}
    confirm: "{dog}, {nights} nights from {arrival}. Shall I book it?"
    action: board
"""
EXAMPLES = "examples: [book my dog in, can you take my dog, I need a kennel]"
NOTES = "She barks at vans, and won't eat before 9"
ANSWERS = ["it's Juniper", "a large one", "friday for 3 nights", "yes", "jo@example.com", NOTES]
BOOKED = {
    "dog": "Juniper",
    "size": "large",
    "arrival": "2027-01-08",
    "nights": 3,
    "vaccinated": True,
    "email": "jo@example.com",
    "notes": NOTES,
}


def kennel_in(folder, examples=EXAMPLES):
    (folder / "bot.yml").write_text(KENNEL.replace("EXAMPLES", examples))
    (folder / "actions.py").write_text("def board(**slots):\n    return {}\n")
    return folder


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    """With no examples, so that the authored engine has no part in it."""
    folder = kennel_in(tmp_path_factory.mktemp("kennel"), examples="")
    agent = Agent.load(folder, store="sqlite://", now=MONDAY_MORNING)
    yield agent
    agent.close()


@pytest.mark.parametrize("examples", [EXAMPLES, ""], ids=["with examples", "from the schema alone"])
def test_it_serves_a_task_that_it_has_never_seen(load, tmp_path, examples):
    say = load(kennel_in(tmp_path, examples))
    asked = say("I'd like to book a stay for my dog", *ANSWERS)
    assert (asked.engine, asked.acts, asked.actions) == ("neural", ["confirm"], [])
    assert say("make it 4 nights").state["board_dog"]["nights"] == 4
    assert say("yes").actions[0].arguments == BOOKED | {"nights": 4}
    again = say("I'd like to book a stay for my other dog on monday")
    assert (again.acts[-1], again.state["board_dog"]) == ("request", {"arrival": "2027-01-04"})


def test_the_authors_own_words_are_used(alone):
    assert Chat(alone)("book a stay for a dog please").reply == "What's the dog's name?"


@settings(max_examples=25)
@given(
    st.text(" aé7=|*?,.#@<ODD>\n🐶", min_size=1, max_size=60).filter(str.strip), st.integers(1, 40)
)
def test_no_message_breaks_the_decoding_or_books(alone, text, times):
    say = Chat(alone)
    turn = say("book a stay for a dog please", text * times)
    assert turn.reply and not turn.actions


def test_too_many_tasks_are_refused_clearly(load, tmp_path):
    slots = {f"the_detail_number_{at}": {"type": "name"} for at in range(9)}
    tasks = {f"task_{at}": {"engine": "neural", "slots": slots} for at in range(20)}
    (tmp_path / "bot.yml").write_text(json.dumps({"name": "Big", "tasks": tasks}))
    with pytest.raises(ModelError, match="GPT-2 has room for"):
        load(tmp_path)


def test_one_gpt2_can_route_and_chat_as_well(load, tmp_path):
    folder = shutil.copytree(BUNDLED / "concierge", tmp_path / "bot")
    with (folder / "bot.yml").open("a") as file:
        file.write("router: two_in_one\nexplanations: false\n")
    say = load(folder)
    chats = [say(line) for line in ("I painted my kitchen at the weekend", "my sister is visiting")]
    assert {turn.mode for turn in chats} == {"chat"}
    assert "generation" in {turn.skill for turn in chats}
    assert "bot" in say("are you a real person?").reply
    asked = say("book a table at Forno Piccolo for 2 people on friday at 7pm")
    assert (asked.mode, asked.acts, asked.actions) == ("task", ["confirm"], [])


def test_corpora_teach_the_tasks_that_are_named_alike(tmp_path):
    bot = load_bot(kennel_in(tmp_path))
    wish = {"act": "INFORM", "slot": "nights", "values": ["2"], "canonical_values": ["2"]}
    frame = {"service": "Kennel_1", "actions": [wish], "state": {"active_intent": "BoardDog"}}
    turns = [{"utterance": "two nights for my dog", "frames": [frame]}]
    (file := tmp_path / "sgd.json").write_text(json.dumps([{"dialogue_id": "1", "turns": turns}]))
    (lesson,) = lessons_in(file, bot, neural_script(bot))
    assert lesson.state == " board dog: two = nights,\n"

    file.write_text(file.read_text().replace("BoardDog", "FindBus"))
    with pytest.raises(InputError, match="must be named as in bot"):
        lessons_in(file, bot, neural_script(bot))


def test_it_is_adapted_and_scored_beside_the_authored_engine(chinwag, load, tmp_path):
    folder, store = kennel_in(tmp_path), f"sqlite:///{tmp_path}/turns.db"
    load(folder, store)("book my dog in", *ANSWERS, "yes")
    (script := tmp_path / "talk.yml").write_text(
        "dialogues:\n- turns:\n  - user: book my dog in, he is a small one\n"
        "    expect: {task: board_dog, slots: {size: small}}\n"
    )
    real = ["--dialogues", script, "--store", store]
    done = chinwag("train", folder, "--neural", "--turns", 20, *real)
    assert done.returncode == 0, done.stderr
    rows = [line.split("  ")[0] for line in done.stdout.splitlines()[2:5]]
    assert rows == ["authored", "neural, before", "neural, adapted"]
    assert (folder / "neural.safetensors").exists()
    assert load(folder)("book my dog in", *ANSWERS).state["board_dog"] == BOOKED
