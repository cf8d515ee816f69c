"""MultiWOZ's scores. Inform and success follow the standard MultiWOZ evaluation."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from tqdm import tqdm

from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.knowledge.tables import squashed
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.lexicon import words_of
from chinwag.training import multiwoz
from chinwag.training.corpora import Row, texts
from chinwag.training.evaluation import bleu
from chinwag.training.evaluation.listening import Listener, Prediction, State

REQUESTABLE = {"phone", "address", "postcode", "trainid"}
SLOTS = 30

Catalogues = Mapping[str, Catalogue]


def score_tasks(bot: Bot, data: Path, split: str, limit: int | None) -> dict[str, float]:
    """A task turn that is taken for chat is scored like any other, on the state as it stands."""
    listener, counts, replies, references = Listener(bot), Counter[str](), [], []
    catalogues = listener.skill.catalogues
    for dialogue in tqdm(multiwoz.fused(data, split)[:limit], "dialogues", disable=None):
        turns = dialogue["turns"]
        exchanges = [*zip(listener.follow(texts(dialogue)), turns[::2], turns[1::2], strict=False)]
        for prediction, user, _ in exchanges:
            counts.update(routed=1, rightly=bool(prediction.proposal) == (user["mode"] == "task"))
        exchanges = [exchange for exchange in exchanges if "state" in exchange[1]]
        active, before = "", State()
        for prediction, user, system in exchanges:
            active, before = _active_domain(user, before) or active, user["state"]
            counts.update(_tally(prediction, user["state"], active, catalogues))
            replies.append(prediction.response)
            references.append(bleu.recorded(system))
        if "goal" in dialogue:
            answers = [(prediction, system) for prediction, _, system in exchanges]
            informed, succeeded = outcome(dialogue["goal"], answers, catalogues)
            counts.update(goals=1, informed=informed, succeeded=succeeded)
        counts.update(dialogues=1)
    if not counts["turns"]:
        raise InputError(f"{data} has no {split} turns that are labelled with a state.")
    shares = {
        "mode accuracy": (counts["rightly"], counts["routed"]),
        "joint goal accuracy": (counts["joint"], counts["turns"]),
        "slot accuracy": (SLOTS * counts["turns"] - counts["wrong"], SLOTS * counts["turns"]),
        "joint, active domain": (counts["active joint"], counts["turns"]),
        "slot, active domain": (
            SLOTS * counts["turns"] - counts["active wrong"],
            SLOTS * counts["turns"],
        ),
        "slot F1": (2 * counts["right"], max(counts["both"], 1)),
        "inform": (counts["informed"], counts["goals"]),
        "success": (counts["succeeded"], counts["goals"]),
        "responses replaced by a plain one": (counts["replaced"], max(counts["worded"], 1)),
    }
    return {
        "dialogues": counts["dialogues"],
        "turns": counts["turns"],
        **{name: part / whole for name, (part, whole) in shares.items() if whole},
        "BLEU": bleu.corpus_bleu(replies, references),
    }


def _active_domain(user: Row, before: State) -> str:
    changed = [domain for domain, slots in user["state"].items() if slots != before.get(domain)]
    named = [act.partition("-")[0] for act in user.get("act_types", [])]
    return str(next((one for one in changed + named if one not in ("general", "booking")), ""))


def _tally(
    prediction: Prediction, state: State, active: str, catalogues: Catalogues
) -> dict[str, int]:
    ours, theirs = triples(prediction.state, catalogues), triples(state, catalogues)
    wrong = {triple[:2] for triple in ours ^ theirs}
    why = prediction.proposal.why if prediction.proposal else {}
    return {
        "turns": 1,
        "joint": not wrong,
        "wrong": len(wrong),
        "active joint": all(domain != active for domain, _ in wrong),
        "active wrong": sum(domain == active for domain, _ in wrong),
        "right": len(ours & theirs),
        "both": len(ours) + len(theirs),
        "worded": len(why.get("gpt2", [])) > 1,
        "replaced": why.get("response_replaced", 0),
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
    whole_goal: Row, answers: Sequence[tuple[Prediction, Row]], catalogues: Catalogues
) -> tuple[bool, bool]:
    """Inform: the last offer meets the goal. Success: all that the goal asks was told, too."""
    goals = {
        domain: goal
        for domain, goal in whole_goal.items()
        if isinstance(goal, dict) and "info" in goal
    }
    informed = succeeded = True
    for domain, goal in goals.items():
        offered, told = set[str](), set[str]()
        for prediction, system in answers:
            said = prediction.told.get(domain, set())
            told |= said if domain in system.get("booked", {}) else said - {"reference"}
            if domain in multiwoz.SEARCHED and catalogues[domain].task.key in said:
                wishes = prediction.state.get(domain)
                matching = _venues(catalogues[domain], wishes) if wishes else set()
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
