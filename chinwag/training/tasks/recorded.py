"""Turns MultiWOZ's cumulative states into what GPT-2 should write for each message.

The labels often lag a turn behind the words, so a value is placed wherever the user says it.
"""

import re
from collections import Counter
from collections.abc import Mapping

from rapidfuzz import fuzz

from chinwag.skills.task import script
from chinwag.skills.task.agenda import NO_PREFERENCE, SAME_AS
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.training.corpora import Row
from chinwag.training.tasks.said import (
    AMENITIES,
    Said,
    candidates,
    unit_of,
    updates_of,
    with_latest,
)

ACT_DETAILS = {
    "Area": "area", "Food": "food", "Type": "type", "Price": "pricerange", "Stars": "stars",
    "Parking": "parking", "Internet": "internet",
}  # fmt: skip
SMALL_PARTY = re.compile(r"\b(me|myself|alone|a (ticket|seat)|wife|husband|friend|couple|both)\b")
POINTS_BACK = re.compile(
    r"\b(same|near|nearby|close|that (area|day)|group|party|us|hotel|restaurant)\b"
)


def user_turns(dialogue: Row, catalogues: Mapping[str, Catalogue]) -> list[Said]:
    """Turns without labels have no `about` or `tasks` yet either."""
    turns, tasks, found = dialogue["turns"], list[str](), []
    offered: dict[str, str] = {}
    for at in range(0, len(turns) - 1, 2):
        turn, bot = turns[at], script.plain(turns[at - 1]["text"]) if at else ""
        said = Said(
            dialogue["id"],
            script.plain(turn["text"]),
            bot,
            script.plain(turns[at + 1]["text"]),
            tasks,
            [],
        )
        said.first_act = turn.get("first_act") or next(iter(turn.get("act_types", [])), "")
        said.spans = [
            script.plain(turn["text"][start:end]) for start, end in turn.get("value_spans", [])
        ]
        found.append(said)
        if "acts" not in turn or "state" not in turn:
            continue
        offered |= {
            act.split("-")[0].lower(): value.lower()
            for act, slot, value in (turns[at - 1].get("acts", []) if at else [])
            if slot == "Name"
        }
        said.about = _about(turns, at, tasks)
        if said.about and said.about[0] in catalogues:
            values = _values(said, turns, at, catalogues, offered)
            asked = {
                ACT_DETAILS.get(slot)
                for act, slot, _ in turn["acts"]
                if act.lower() == f"{said.about[0]}-request"
            }
            asks = [
                ask
                for ask in catalogues[said.about[0]].task.details
                if ask in asked and values.get(ask) != NO_PREFERENCE
            ]
            said.updates = updates_of(
                said, {s: v for s, v in values.items() if s not in asks}, asks, catalogues
            )
            tasks = with_latest(tasks, said.about[0])
    return found


def _about(turns: list[Row], at: int, tasks: list[str]) -> list[str]:
    """The turn's domain, by the votes of its state, its acts and the system's answer."""
    votes = Counter(dict.fromkeys(tasks[-1:], 1.5))
    votes.update(
        {
            domain: 1 + 1.5 * min(len(found), 2)
            for domain in turns[at]["state"]
            if (found := _changes(turns, at, domain))
        }
    )
    for turn, weight in ((turns[at], 1), (turns[at + 1], 2)):
        domains = {act.split("-")[0] for act in turn.get("act_types", [])} - {"general", "booking"}
        votes.update(dict.fromkeys(sorted(domains), weight))
    return [domain for domain, _ in votes.most_common(1)]


def _state(turns: list[Row], at: int, domain: str) -> dict[str, str]:
    return dict(turns[at].get("state", {}).get(domain, {})) if 0 <= at < len(turns) else {}


def _changes(turns: list[Row], at: int, domain: str) -> dict[str, str]:
    return dict(sorted(_state(turns, at, domain).items() - _state(turns, at - 2, domain).items()))


def _values(
    said: Said,
    turns: list[Row],
    at: int,
    catalogues: Mapping[str, Catalogue],
    offered: dict[str, str],
) -> dict[str, str]:
    task, catalogue, message = said.about[0], catalogues[said.about[0]], said.message
    state, changes = _state(turns, at, task), _changes(turns, at, task)
    coming = _changes(turns, at + 2, task)
    placed: dict[int, tuple[str, str]] = {}
    # Slots that change have the first claim on a word.
    for slot in sorted(catalogue.slots, key=lambda slot: slot not in changes):
        wanted = (
            [changes[slot]]
            if slot in changes
            else [known[slot] for known in (state, coming) if slot in known]
        )
        sure = slot in changes or catalogue.slots[slot].type != "number"
        found = [
            (mention.start, written)
            for mention, value, written in candidates(message, catalogue, slot, catalogues)
            if mention.start not in placed
            and (
                (sure and any(_same(value, gold, catalogue, slot) for gold in wanted))
                or (slot not in changes and slot in ("name", unit_of(mention, message)))
            )
        ]
        if slot in AMENITIES and wanted and (word := re.search(AMENITIES[slot], message)):
            found = [(word.start(), "yes" if wanted[0] in ("yes", "free") else NO_PREFERENCE)]
        if not found and slot in changes:
            others = {
                name: {"name": offered.get(name, "")} | _state(turns, at, name)
                for name in said.tasks
                if name != task
            }
            if written := _implied(said, catalogue, slot, changes[slot], others):
                start = message.find(written) if len(written) > 1 else -1
                found = [
                    (
                        start if start >= 0 and start not in placed else len(message) + len(placed),
                        written,
                    )
                ]
        placed |= {start: (slot, written) for start, written in found[:1]}
    return dict(placed[start] for start in sorted(placed))


def _implied(
    said: Said, catalogue: Catalogue, slot: str, value: str, others: dict[str, dict[str, str]]
) -> str | None:
    """What to write for a value that the message does not name."""
    kind = catalogue.slots[slot].type
    if value == ANY:
        return (
            NO_PREFERENCE
            if slot in catalogue.filters and slot != "name" and catalogue.slots[slot].optional
            else None
        )
    if kind in ("choice", "text") and re.search(rf"\b{re.escape(value)}\b", said.message):
        return value
    for task, state in reversed(others.items()):
        source = {"text": ["name"], "date": ["day", "bookday"], "time": ["booktime"]}.get(
            kind, [slot]
        )
        same = any(
            state.get(name) and fuzz.ratio(state[name], value) > (70 if kind == "text" else 99)
            for name in source
        )
        if (
            same
            and slot != "name"
            and (kind in ("text", "time", "date") or POINTS_BACK.search(said.message))
        ):
            return SAME_AS + task
    if (
        kind == "number"
        and slot != "stars"
        and value in ("1", "2")
        and SMALL_PARTY.search(said.message)
    ):
        return value
    if kind == "choice" and slot != "name" and (choice := catalogue.lexicons[slot].meant(value)):
        guessable = (
            slot in ("pricerange", "type") or value in said.bot or value.split()[0] in said.message
        )
        return choice.lower() if guessable and slot not in AMENITIES else None
    return None


def _same(value: str, gold: str, catalogue: Catalogue, slot: str) -> bool:
    if catalogue.slots[slot].type == "text":
        return fuzz.ratio(value, gold) > 80
    lexicon = catalogue.lexicons.get(slot)
    return value == ((lexicon and lexicon.meant(gold)) or gold).lower()
