"""MultiWOZ's scores. Inform and success follow the standard MultiWOZ evaluation."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from tqdm import tqdm

from chinwag.knowledge.tables import squashed
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.lexicon import words_of
from chinwag.training import multiwoz
from chinwag.training.corpora import Row, texts
from chinwag.training.evaluation.listening import Listener, Prediction, State

REQUESTABLE = {"phone", "address", "postcode", "trainid"}
SLOTS = 30

Catalogues = Mapping[str, Catalogue]


def score_tasks(data: Path, split: str, adapter: Path, limit: int | None) -> dict[str, float]:
    listener, openings, counts = (
        Listener(data, adapter),
        multiwoz.openings(data, split),
        Counter[str](),
    )
    catalogues = listener.skill.catalogues
    for dialogue in tqdm(multiwoz.split(data, split)[:limit], "dialogues", disable=None):
        opening = openings.get(dialogue["id"], [])
        predictions = list(listener.follow(opening + texts(dialogue)))[len(opening) // 2 :]
        for prediction, turn in zip(predictions, dialogue["turns"][::2], strict=False):
            ours, theirs = (
                triples(state, catalogues) for state in (prediction.state, turn["state"])
            )
            counts.update(
                turns=1,
                joint=ours == theirs,
                right=len(ours & theirs),
                both=len(ours) + len(theirs),
            )
            counts.update(wrong_slots=len({triple[:2] for triple in ours ^ theirs}))
            why = prediction.proposal.why if prediction.proposal else {}
            counts.update(
                worded=len(why.get("gpt2", [])) > 1, replaced=why.get("response_replaced", 0)
            )
        informed, succeeded = outcome(dialogue, predictions, catalogues)
        counts.update(dialogues=1, informed=informed, succeeded=succeeded)
    return {
        "dialogues": counts["dialogues"],
        "turns": counts["turns"],
        "joint goal accuracy": counts["joint"] / counts["turns"],
        "slot accuracy": 1 - counts["wrong_slots"] / (SLOTS * counts["turns"]),
        "slot F1": 2 * counts["right"] / max(counts["both"], 1),
        "inform": counts["informed"] / counts["dialogues"],
        "success": counts["succeeded"] / counts["dialogues"],
        "responses replaced by a plain one": counts["replaced"] / max(counts["worded"], 1),
    }


def triples(state: State, catalogues: Catalogues) -> set[tuple[str, str, str]]:
    """The five domains' values, with the corpus's several spellings of each made one."""
    return {
        (task, slot, _spelling(catalogues, task, slot, value))
        for task, slots in state.items()
        if task in catalogues
        for slot, value in slots.items()
    }


def outcome(
    dialogue: Row, predictions: Sequence[Prediction], catalogues: Catalogues
) -> tuple[bool, bool]:
    """Inform: the last offer meets the goal. Success: all that the goal asks was told, too."""
    goals = {
        domain: goal
        for domain, goal in dialogue["goal"].items()
        if isinstance(goal, dict) and "info" in goal
    }
    informed = succeeded = True
    for domain, goal in goals.items():
        offered, told = set[str](), set[str]()
        for prediction, system in zip(predictions, dialogue["turns"][1::2], strict=False):
            said = prediction.told.get(domain, set())
            told |= said if domain in system.get("booked", {}) else said - {"reference"}
            if domain in multiwoz.SEARCHED and catalogues[domain].task.key in said:
                matching = _venues(catalogues[domain], prediction.state.get(domain, {}))
                offered = offered if offered and offered <= matching else matching
        wanted = {ask.lower() for ask in goal.get("reqt", [])} & REQUESTABLE
        wanted |= {"reference"} if "book" in goal else set()
        excused = domain not in multiwoz.SEARCHED or "name" in goal["info"]
        if not (excused or (domain == "train" and not offered and "trainid" not in wanted)):
            informed &= bool(offered) and offered <= _venues(catalogues[domain], goal["info"])
        succeeded &= wanted <= told
    return informed, informed and succeeded


def _venues(catalogue: Catalogue, wishes: Mapping[str, str]) -> set[str]:
    """Rows that meet every wish. Unlike the bot's own search, a name does not outrank the rest."""
    assert catalogue.table
    equal, bounds = {}, {}
    for slot, value in ((slot.lower(), value) for slot, value in wishes.items()):
        if slot in catalogue.filters and value != "dontcare":
            if catalogue.slots[slot].match == "equal":
                equal[slot] = (
                    slot in catalogue.lexicons and catalogue.lexicons[slot].meant(value)
                ) or value
            else:
                bounds[slot] = value.zfill(5)
    return {
        catalogue.key_of(row)
        for row in catalogue.table.where(equal)
        if row.get("leaveat", "") >= bounds.get("leaveat", "")
        and row.get("arriveby", "") <= bounds.get("arriveby", "99")
    }


def _spelling(catalogues: Catalogues, task: str, slot: str, value: str) -> str:
    if re.fullmatch(r"\d?\d:\d\d", value):
        return value.zfill(5)
    if slot in ("parking", "internet") and value == "free":
        return "yes"
    owners = catalogues.values() if task == "taxi" else [catalogues[task]]
    lexicons = (owner.lexicons.get("name" if task == "taxi" else slot) for owner in owners)
    known = next(
        (found for lexicon in lexicons if lexicon and (found := lexicon.meant(value))), value
    )
    return "".join(words_of(known)) or squashed(known)
