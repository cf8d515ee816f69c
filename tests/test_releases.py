import json

import pytest

from chinwag.errors import InputError
from chinwag.training.releases import published, release_split

SPLITS = ("train", "validation", "test")
GOAL = {"hotel": {"info": {"area": "north"}}, "taxi": {}}
BOOKED = [{"name": "north lodge", "reference": "AB12"}]
ANSWER = "Yes, North Lodge is in the north. It's booked: AB12."
TASK = [
    {"text": "North, Friday.", "metadata": {}, "dialog_act": {"Hotel-Inform": [["Area", "north"]]}},
    {
        "text": ANSWER,
        "metadata": {
            "hotel": {
                "book": {"booked": BOOKED, "day": "Friday", "stay": ""},
                "semi": {"area": "north", "stars": "don't care", "name": "not mentioned"},
            },
            "taxi": {"book": {"booked": []}, "semi": {"leaveAt": "09:15", "departure": "none"}},
            "police": {"book": {"booked": []}, "semi": {}},
        },
        "dialog_act": {"Hotel-Inform": [["Area", "north"]], "Booking-Book": [["Ref", "AB12"]]},
        "span_info": [
            ["Hotel-Inform", "Area", "north", 7, 7],
            ["Booking-Book", "Ref", "AB12", 13, 13],
            ["Hotel-Inform", "Price", "cheap", 40, 40],
        ],
    },
]
CHAT = [{"text": text, "metadata": {}, "dialog_act": {"chitchat": []}} for text in ("Hi.", "Hey.")]
PARTITION = "data/partition_dictionary_partition_to_id.json"


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def framed(name):
    held = {"taxi-leaveat": ["9 PM", "21:00"]}
    frames = [{"state": {"slot_values": values}} for values in (held, {})]
    turns = [
        {"speaker": "USER", "turn_id": "0", "utterance": "A cab at 9 PM.", "frames": frames},
        {"speaker": "SYSTEM", "turn_id": "1", "utterance": "A red van.", "frames": []},
    ]
    return {"dialogue_id": f"{name}.json", "services": ["taxi"], "turns": turns}


def ids(folder):
    return [[row["id"] for row in release_split(folder, split)] for split in SPLITS]


def test_multiwoz_21(tmp_path):
    (row,) = published(write(tmp_path, "data.json", {"A.json": {"goal": GOAL, "log": TASK}}))
    user, system = row["turns"]
    assert (row["id"], row["goal"]) == ("A", GOAL)
    assert user == {
        "text": "North, Friday.",
        "mode": "task",
        "acts": [["Hotel-Inform", "Area", "north"]],
        "act_types": ["hotel-inform"],
        "state": {
            "hotel": {"area": "north", "stars": "dontcare", "bookday": "friday"},
            "taxi": {"leaveat": "09:15"},
        },
    }
    assert system["booked"] == {"hotel": BOOKED}
    assert [ANSWER[start:end] for *_, start, end in system["spans"]] == ["north", "AB12"]


@pytest.mark.parametrize("suffix", [".txt", ".json"])
def test_multiwoz_21_trains_on_what_neither_list_names(tmp_path, suffix):
    write(tmp_path, "2.1/data.json", {f"{name}.json": {"log": TASK} for name in "ABCD"})
    write(tmp_path, f"2.1/valListFile{suffix}", "B.json\n")
    write(tmp_path, f"2.1/testListFile{suffix}", "C.json\nD.json\n")
    assert ids(tmp_path) == [["A"], ["B"], ["C", "D"]]


def test_multiwoz_22_takes_its_acts_from_the_release_under_21s_names(tmp_path):
    for part, name in (("train", "A"), ("dev", "B"), ("test", "C")):
        path = write(tmp_path, f"2.2/{part}/dialogues_001.json", [framed(name)])
    assert published(path)[0]["turns"][0]["acts"] == []
    acts = {
        "0": {"dialog_act": {"Taxi-Inform": [["leaveat", "9 PM"]]}, "span_info": []},
        "1": {"dialog_act": {}, "span_info": [["Taxi-Inform", "type", "red van", 2, 9]]},
    }
    write(tmp_path, "2.2/dialog_acts.json", {"C.json": acts})
    (row,) = published(path)
    user, system = row["turns"]
    assert "goal" not in row
    assert user["state"] == {"taxi": {"leaveat": "9 pm"}}
    assert user["acts"] == [["Taxi-Inform", "Leave", "9 PM"]]
    assert system["spans"] == [["Taxi-Inform", "Car", "red van", 2, 9]]
    assert ids(tmp_path) == [["A"], ["B"], ["C"]]
    assert release_split(tmp_path, "test") == [row]


def test_fusedchat_without_labels(tmp_path):
    before = {"turns": list("abcd"), "types": ["prepended", "prepended", "rewritten", "original"]}
    after = {"turns": list("abcd"), "types": ["original", "rewritten", "appended", "appended"]}
    write(tmp_path, PARTITION, {"train": ["A"], "val": ["B"], "test": ["C", "D"]})
    write(tmp_path, "data/fusedchat_prepended.json", {"A": before, "C": before})
    write(tmp_path, "data/fusedchat_appended.json", {"B": after, "D": after})
    assert ids(tmp_path) == [["A"], ["B"], ["C", "D"]]
    assert [[turn["mode"] for turn in row["turns"]] for row in release_split(tmp_path, "test")] == [
        ["chat", "chat", "task", "task"],
        ["task", "task", "chat", "chat"],
    ]


@pytest.mark.parametrize("name", ["fusedchat", "appended"])
def test_fusedchat_prefers_its_labelled_files(tmp_path, name):
    labelled = {"A": {"goal": GOAL, "log": TASK + CHAT}}
    content = labelled if name == "fusedchat" else {"train": {}, "val": labelled, "test": {}}
    write(tmp_path, PARTITION, {"train": [], "val": ["A"], "test": []})
    write(tmp_path, "data/fusedchat_appended.json", {"A": {"turns": [], "types": []}})
    write(tmp_path, f"data/{name}_lexicalized.json", content)
    (row,) = release_split(tmp_path, "validation")
    assert row["turns"][0]["state"]["hotel"]["area"] == "north"
    assert row["turns"][2] == {"text": "Hi.", "mode": "chat", "acts": [], "act_types": []}
    assert row["turns"][3]["booked"] == {"hotel": BOOKED}


def test_other_folders_hold_no_release(tmp_path):
    write(tmp_path, "sgd/train/dialogues_001.json", [])
    write(tmp_path, "data.json", {})
    assert release_split(tmp_path, "train") is None
    assert release_split(tmp_path / "absent", "train") is None


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (PARTITION, {"test": []}, "fusedchat_lexicalized.json is missing"),
        (PARTITION, {}, "list of ids under `test`"),
        ("dialog_acts.json", {}, "dialogues_.* are missing"),
        ("valListFile.txt", "", "testListFile.txt: No such file"),
    ],
)
def test_half_a_release_says_what_is_missing(tmp_path, name, content, cause):
    write(tmp_path, "data.json", {})
    write(tmp_path, name, content)
    with pytest.raises(InputError, match=cause):
        release_split(tmp_path, "test")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{\n,", ":2: this is not JSON"),
        ([], "no dialogues"),
        (7, "no dialogues"),
        ({"A": "hello"}, "dialogue A .*expected `log`"),
        ({"A": {"log": [{}]}}, "lacks 'text'"),
        ({"A": {"log": [{"text": 7}]}}, "not a string"),
        ({"A": {"turns": ["Hi."], "types": ["other"]}}, "`types` must"),
        ([{"dialogue_id": "1_00000", "turns": [{"utterance": "As in SGD."}]}], "lacks 'turn_id'"),
    ],
)
def test_anything_else_names_the_file_and_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=rf"odd\.json.*{cause}"):
        published(write(tmp_path, "odd.json", content))
