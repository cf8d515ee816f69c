import json

import pytest

from chinwag.errors import InputError
from chinwag.training.evaluation import sgd_bots
from chinwag.training.evaluation.sgd_bots import Dialogue, Labels, Step
from chinwag.training.evaluation.slots import Entrant, Ledger, marked, score_slots

SLOTS = {
    "day": ("Date of the crossing", []),
    "hour": ("Time of the crossing", []),
    "seats": ("Number of seats", ["1", "2", "3", "4"]),
    "deck": ("Deck to sit on", ["Upper", "Lower"]),
    "has_bicycle": ("Whether a bicycle comes along", ["True", "False"]),
    "donor_name": ("Name of whoever gives the money", []),
    "tip": ("Amount of money for the crew", []),
    "stay": ("Length of stay in days", []),
    "mobile": ("Phone number of the traveller", []),
    "port": ("Town to sail to", []),
}
FERRIES = {
    "service_name": "Ferries_1",
    "slots": [
        {"name": name, "description": about, "is_categorical": bool(some), "possible_values": some}
        for name, (about, some) in SLOTS.items()
    ],
    "intents": [
        {
            "name": "BookFerry",
            "description": "Book a ferry crossing",
            "required_slots": ["day", "hour", "seats"],
            "optional_slots": dict.fromkeys(list(SLOTS)[3:], "dontcare"),
        }
    ],
}
REQUESTS = ["Book me a ferry", "I need a ferry", "Ferry tickets please", "Get me on the ferry"]
REQUESTS += ["I'd like to reserve a ferry crossing"]
TYPES = {"day": "date", "back": "date", "seats": "number", "tip": "money", "port": "name"}


def act(name, slot="", said=None, meant=None):
    values = {"values": [said] * bool(said), "canonical_values": [meant or said] * bool(said)}
    return {"act": name, "slot": slot, **values}


def turn(text, *acts, **accepted):
    state = {"active_intent": "BookFerry", "slot_values": accepted}
    return {
        "utterance": text,
        "frames": [{"service": "Ferries_1", "actions": acts, "state": state}],
    }


REQUEST = act("INFORM_INTENT", "intent", "BookFerry")
CROSSING = [
    turn("I need a ferry tomorrow", REQUEST, act("INFORM", "day", "tomorrow", "2019-03-02")),
    turn("How many of you?", act("REQUEST", "seats")),  # the bot itself would ask for the hour
    turn("3", act("INFORM", "seats", "3")),
    turn("So that is the 5 pm boat?", act("CONFIRM", "hour", "5 pm", "17:00")),
    turn("Yes", act("AFFIRM"), hour=["5 pm"]),
    turn("Booked. Anything else?", act("NOTIFY_SUCCESS")),
    turn("Make it 9 seats", act("INFORM", "seats", "9")),
    turn("Done.", act("NOTIFY_SUCCESS")),
    turn("Thanks", act("THANK_YOU")),
    turn("Goodbye.", act("GOODBYE")),
]


@pytest.fixture
def data(tmp_path):
    """Five dialogues that give the examples, one to validate on and two to test on."""
    ids = sorted((Dialogue(dialogue_id=f"1_{n}", turns=[]) for n in range(30)), key=lambda d: d.lot)
    dialogues = {
        first.dialogue_id: [turn(text, REQUEST), turn("When?")]
        for first, text in zip(ids, REQUESTS, strict=False)
    }
    for split, count in (("validation", 1), ("test", 2)):
        names = [later.dialogue_id for later in ids[5:] if later.split == split]
        dialogues |= dict.fromkeys(names[:count], CROSSING)
    folder = tmp_path / "corpora" / "sgd"
    folder.mkdir(parents=True)
    (folder / "schema_train.json").write_text("[]")
    (folder / "schema_dev.json").write_text(json.dumps([FERRIES]))
    lines = [json.dumps({"dialogue_id": name, "turns": turns}) for name, turns in dialogues.items()]
    (folder / "dev.jsonl").write_text("\n".join(reversed(lines)))
    return folder.parent


def step(*acts, changes=(), words=(), task="book_ferry", did=(), is_leaving=False, **accepted):
    labels = Labels.model_validate(turn("", *acts, **accepted)["frames"][0])
    return Step(labels, "", "", "opening", is_leaving, task, dict(changes), dict(words), did, {})


def kinds(*steps):
    return [[kind for kind, _ in errors] for _, errors in marked(steps, Ledger(TYPES))]


def test_a_bot_comes_from_the_schema_and_five_requests(data, tmp_path):
    examples, rest = sgd_bots.examples_and_rest(data, "dev")
    (service,) = sgd_bots.services(data / "sgd", "dev")
    task = Entrant().bot(service, examples).tasks["book_ferry"]
    assert (task.description, task.examples) == ("book a ferry crossing", REQUESTS)
    assert [slot.type for slot in task.slots.values()] == [
        "date", "time", "number", "choice", "bool", "name", "money", "number", "phone", "name",
    ]  # fmt: skip
    assert (task.slots["seats"].ask, task.slots["seats"].max) == ("Number of seats?", 4)
    assert task.slots["deck"].optional and not task.slots["day"].optional
    assert sorted(dialogue.split for dialogue in rest) == ["test", "test", "validation"]


def test_only_informed_values_count_and_an_error_counts_once(data):
    scores, errors = score_slots(data, "dev", "validation", None, Entrant())
    assert (scores["dialogues"], scores["unseen: turns"], scores["seen: turns"]) == (1, 5, 0)
    assert scores["all: joint accuracy"] == 3 / 5
    assert scores["all: turns with no new error"] == 4 / 5
    assert scores["all: slot precision"] == scores["all: slot recall"] == 7 / 9
    assert scores["all: task accuracy, opening turns"] == 1
    assert {kind: [(e["expected"], e["got"]) for e in found] for kind, found in errors.items()} == {
        "refused: number": [({"seats": "9"}, {"seats": 3})]
    }


def test_a_service_in_the_training_schema_is_seen(data):
    (data / "sgd" / "schema_train.json").write_text(json.dumps([FERRIES]))
    scores, _ = score_slots(data, "dev", "test", 1, Entrant())
    assert (scores["dialogues"], scores["seen: turns"], scores["unseen: turns"]) == (1, 5, 0)


DAY = act("INFORM", "day", "the 4th", "2019-03-04")
PORT = act("INFORM", "port", "St. Malo", "Saint-Malo")


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        (step(PORT, changes={"port": "st malo"}), []),
        (step(PORT, changes={"port": "Saint Malo"}), []),
        (step(act("INFORM", "tip", "$12", "12"), changes={"tip": 12.0}), []),
        (step(act("INFORM", "port", "dontcare")), []),
        (step(act("INFORM", "tip", "$12", "12"), changes={"tip": 1.2}), ["wrong value: money"]),
        (step(DAY), ["value missed: date"]),
        (step(REQUEST, DAY, task=None), ["no task"]),
        (step(REQUEST, DAY, task=None, did=("which",)), ["task unclear"]),
        (step(REQUEST, task="find_ferry"), ["wrong task"]),
        (step(DAY, changes={"back": "2019-03-04"}), ["value in the wrong slot"]),
        (step(PORT, changes={"port": "Malo"}, words={"port": "Malo"}), ["wrong span: name"]),
        (
            step(DAY, changes={"day": "2019-04-04"}, words={"day": "the 4th"}),
            ["wrong normalisation: date"],
        ),
        (step(changes={"seats": 1}), ["spurious value: number"]),
        (step(changes={"seats": 1}, is_leaving=True), ["value for another service"]),
        (step(changes={"seats": 1}, seats=["1"]), ["value in SGD's state, but not informed"]),
    ],
)
def test_kinds_of_error(heard, expected):
    assert kinds(heard, step()) == [expected, []]


def test_a_value_that_goes_is_lost_unless_the_user_no_longer_cares():
    given, gone = step(PORT, changes={"port": "St. Malo"}), {"port": None}
    anywhere = act("INFORM", "port", "dontcare")
    assert kinds(given, step(changes=gone)) == [[], ["value lost"]]
    assert kinds(given, step(anywhere, changes=gone)) == [[], []]
    assert kinds(given, step(anywhere)) == [[], ["value for no preference"]]


def test_the_command_says_how_it_scores_and_shows_errors(data, chinwag):
    shown = chinwag("eval", "slots", "--data", data, "--errors", 1).stdout
    assert "values that the user has informed" in shown
    assert "== refused: number: 1" in shown and "Make it 9 seats" in shown
    report = json.loads(chinwag("eval", "slots", "--data", data, "--json").stdout)
    assert (report["all: joint accuracy"], report["errors"]) == (0.6, {"refused: number": 1})


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("dev.jsonl", '{"dialogue_id": "1"}', "dev.jsonl: not in SGD's format, at 0/turns"),
        ("dev.jsonl", "", "has no validation dialogues"),
        ("schema_dev.json", "{", "schema_dev.json: not in SGD's format"),
    ],
)
def test_bad_data_is_named(data, file, text, message):
    (data / "sgd" / file).write_text(text)
    with pytest.raises(InputError, match=message):
        score_slots(data, "dev", "validation", None, Entrant())
