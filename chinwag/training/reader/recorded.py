"""SGD's user turns as lessons for the reader."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from chinwag.config.files import read_text
from chinwag.models.reader import slot_text
from chinwag.training.corpora import Row, rows
from chinwag.training.phrasebook import NUMBER_WORDS
from chinwag.training.reader.example import Example, Value

PER_SERVICE = 700
PLAIN_SHARE = 0.24  # of turns with no value, which say the same few things again and again
# The first row whose acts are all present gives the cues.
CUES_OF_ACTS = [
    ({"INFORM_INTENT"}, ("request",)),
    ({"NEGATE", "INFORM"}, ("change",)),
    ({"REQUEST_ALTS", "INFORM"}, ("another", "change")),
    ({"INFORM"}, ("answer", "change")),
    ({"REQUEST"}, ("question",)),
    ({"REQUEST_ALTS"}, ("another", "list")),
    ({"GOODBYE"}, ("bye", "thanks")),
    ({"NEGATE", "THANK_YOU"}, ("no", "bye", "thanks")),
    ({"THANK_YOU"}, ("thanks", "bye")),
    *(({act}, ("no",)) for act in ("NEGATE", "NEGATE_INTENT")),
    *(({act}, ("yes",)) for act in ("AFFIRM", "AFFIRM_INTENT", "SELECT")),
]


def recorded_examples(data: Path, rng: random.Random) -> Iterator[Example]:
    """As many from each service, its slots described in any of SGD-X's wordings."""
    files = [data / "sgd", *sorted((data / "sgd").glob("sgd_x/v*"))]
    schemas = [json.loads(read_text(folder / "schema_train.json")) for folder in files]
    wordings = {same[0]["service_name"]: same for same in zip(*schemas, strict=True)}
    by_service = defaultdict(list)
    for dialogue in rows(data, "sgd/train"):
        turns = dialogue["turns"]
        for at in range(0, len(turns), 2):
            frames = [frame for frame in turns[at]["frames"] if frame["actions"]]
            if len(frames) == 1 and (frames[0]["slots"] or rng.random() < PLAIN_SHARE):
                question = turns[at - 1]["utterance"] if at else ""
                by_service[frames[0]["service"]].append((question, turns[at], frames[0]))
    for service, found in by_service.items():
        used = {action["slot"] for *_, frame in found for action in _informed(frame)}
        for question, turn, frame in rng.sample(found, min(len(found), PER_SERVICE)):
            own, other = wordings[service][0]["slots"], rng.choice(wordings[service])["slots"]
            slots = {
                slot["name"]: slot_text(rng.choice([slot, worded])["name"], worded["description"])
                for slot, worded in zip(own, other, strict=True)
                if slot["name"] in used
            }
            acts = {action["act"] for action in frame["actions"]}
            cues = next(cues for needed, cues in CUES_OF_ACTS if needed <= acts)
            values = tuple(v for v in _values(turn["utterance"], frame) if v.slot in slots)
            yield Example(question, turn["utterance"], cues, values, slots)


def _informed(frame: Row) -> list[Row]:
    return [action for action in frame["actions"] if action["act"] == "INFORM"]


def _values(text: str, frame: Row) -> list[Value]:
    """The marked spans, and any categorical value that the text spells out once."""
    values = [Value(span["start"], span["exclusive_end"], span["slot"]) for span in frame["slots"]]
    for action in _informed(frame):
        wanted = action["values"][0]
        spellings = [wanted, *(word for at, word in enumerate(NUMBER_WORDS) if str(at) == wanted)]
        found = [
            mention
            for mention in re.finditer(rf"(?i)\b({'|'.join(map(re.escape, spellings))})\b", text)
            if not any(v.start < mention.end() and mention.start() < v.end for v in values)
        ]
        if len(found) == 1:
            values.append(Value(*found[0].span(), action["slot"]))
    return values
