"""A language model's labels for the MultiWOZ dialogues that the linear labeller finds hardest.

A line of `written/multiwoz_labels.txt` is a dialogue's digest, and then a label for each user turn:

    hotel: ?phone | taxi: origin=@hotel; destination=the junction; departure!=17:00

`-` only thanks or says goodbye, and `x` could not be labelled.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from functools import cache

from chinwag.config.files import read_text
from chinwag.skills.task.agenda import BOOKING, UNLISTED, Update
from chinwag.skills.task.catalogue import Catalogue
from chinwag.training.corpora import WRITTEN
from chinwag.training.tasks.said import Said, cues_in, with_latest

DETAILS = {"fee": "entrancefee", "hours": "openhours", "id": "trainid"}
TURNING = re.compile(r".*([.?!] (?=\S)|\b(?=also\b))|")  # from one task to the next


def digest_of(messages: Sequence[str]) -> str:
    """Stands for an id, which differs from one release of the corpus to another."""
    return hashlib.sha256("\n".join(messages).encode()).hexdigest()[:10]


def with_model_labels(dialogue: list[Said], catalogues: Mapping[str, Catalogue]) -> list[Said]:
    tasks = list[str]()
    labels = _labels().get(digest_of([said.message for said in dialogue]), [])
    for said, label in zip(dialogue, labels, strict=False):
        said.tasks, said.about = tasks, ["none"]
        if label == "x" or (label == "-" and not tasks):
            continue
        parts = [f"{tasks[-1]}:"] if label == "-" else label.split(" | ")
        said.updates = [_update(part, catalogues) for part in parts]
        cut = next(TURNING.finditer(said.message)).end() if parts[1:] else 0
        for update in said.updates:
            clause = said.message[cut:] if update is said.updates[-1] else said.message[:cut]
            update.cues = cues_in(clause, update, has_switched=tasks[-1:] != [update.task])
            tasks = with_latest(tasks, update.task)
        said.about = tasks[-1:]
    return dialogue


def _update(part: str, catalogues: Mapping[str, Catalogue]) -> Update:
    task, _, items = part.partition(":")
    update, catalogue = Update(task), catalogues[task]
    names = DETAILS | {label: slot for slot, label in catalogue.labels.items()}
    for item in filter(None, map(str.strip, items.split(";"))):
        name, _, words = item.partition("=")
        if name.startswith("?"):
            detail = names.get(name[1:], name[1:])
            update.asks.append(detail if detail in (*catalogue.details, BOOKING) else UNLISTED)
        elif name.endswith("!"):
            update.dropped.setdefault(names[name[:-1]], []).append(words)
        else:
            update.add(names[name], words)
    return update


@cache
def _labels() -> dict[str, list[str]]:
    lines = read_text(WRITTEN / "multiwoz_labels.txt").splitlines()
    return {digest: labels for digest, *labels in (line.split("\t") for line in lines)}
