"""Slot filling by either engine, on bots written from SGD's schemas."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tqdm import tqdm

from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.skills.task.agenda import Held
from chinwag.training.evaluation import sgd_bots
from chinwag.training.evaluation.sgd_bots import Act, Examples, Listener, Service, Step, task_name

METHOD = (
    "Joint accuracy is against the values that the user has informed so far for each service. "
    "SGD's own state adds values that the user only accepted, which the bot is given when it hears "
    "a yes or a new request, and those of other services, which it never has. Before each turn the "
    "bot is told which task and slot the recorded system asked about. These figures cannot be "
    "compared with published ones."
)
MISSED = "value missed"

Error = dict[str, Any]


@dataclass
class Ledger:
    """What the user has informed one service of, and what its bot has gathered, over all tasks."""

    types: Mapping[str, str]
    informed: dict[str, Act] = field(default_factory=dict)
    gathered: dict[str, Held] = field(default_factory=dict)
    state: "SgdState" = field(default_factory=lambda: SgdState())

    def enter(self, step: Step) -> None:
        informed = self.informed | _informed(step)
        self.informed = {s: act for s, act in informed.items() if act.values != ["dontcare"]}
        self.gathered = {s: v for s, v in (self.gathered | step.changes).items() if v is not None}
        self.state.enter(step, self)

    @property
    def wrong(self) -> set[str]:
        return {
            slot
            for slot in self.informed.keys() | self.gathered.keys()
            if not self.means(slot, self.gathered.get(slot))
        }

    def means(self, slot: str, value: Held | None) -> bool:
        """Whether the value is the one informed. A name may also stand as the user said it."""
        if value is None or not (act := self.informed.get(slot)):
            return False
        if self.types.get(slot) in ("number", "money"):
            return any(_number(right) == value for right in act.canonical_values)
        said = act.values if self.types.get(slot) == "name" else []
        return _plain(value) in map(_plain, [*act.canonical_values, *said])


@dataclass
class SgdState:
    """The bot's values together with the recorded system's offers that it heard accepted."""

    accepted: dict[str, Act] = field(default_factory=dict)
    waived: set[str] = field(default_factory=set)
    on_offer: dict[str, Act] = field(default_factory=dict)
    task: str | None = None
    is_right: bool = True

    def enter(self, step: Step, ledger: Ledger) -> None:
        cues = {cue for read in step.why.get("read", []) for cue in read["cues"]}
        self.on_offer = {slot: act for slot, act in self.on_offer.items() if act.act == "OFFER"}
        self.on_offer |= {act.slot: act for act in step.offered if act.slot in ledger.types}
        moves_on = step.task != self.task or step.is_leaving
        if cues & {"yes", "book"} or (moves_on and not cues & {"no", "another"}):
            lone = {slot: act for slot, act in self.on_offer.items() if len(act.values) == 1}
            self.accepted, self.on_offer = self.accepted | lone, {}
        self.accepted = {s: act for s, act in self.accepted.items() if s not in step.changes}
        self.on_offer = {s: act for s, act in self.on_offer.items() if s not in step.changes}
        self.waived |= {slot for slot, value in step.changes.items() if value is None}
        self.task, wanted = step.task, step.labels.state.slot_values
        slots = {*wanted, *self.accepted, *ledger.gathered}
        self.is_right = all(self._has(slot, wanted.get(slot, []), ledger) for slot in slots)

    def _has(self, slot: str, spellings: list[str], ledger: Ledger) -> bool:
        if act := self.accepted.get(slot):
            return act.values[0] in spellings
        if spellings == ["dontcare"]:
            return slot in self.waived and slot not in ledger.gathered
        informed, value = ledger.informed.get(slot), ledger.gathered.get(slot)
        is_current = informed and informed.values[0] in spellings
        is_spelt = value is not None and _plain(value) in map(_plain, spellings)
        return is_spelt or bool(is_current and ledger.means(slot, value))


@dataclass(frozen=True)
class Entrant:
    """How each service's bot is made. Without examples, a neural task is GPT-2's alone."""

    engine: str = "authored"
    has_examples: bool = True
    adapter: Path | None = None

    def bot(self, service: Service, examples: Examples) -> Bot:
        written = sgd_bots.bot_of(service, examples if self.has_examples else {})
        return Bot.model_validate(written).with_engine(self.engine).but(neural=self.adapter)


def score_slots(
    data: Path, part: str, split: str, limit: int | None, entrant: Entrant
) -> tuple[dict[str, float], dict[str, list[Error]]]:
    """The scores, and the errors by kind, the commonest first. Only `part` dev has a `split`."""
    seen = {service.service_name for service in sgd_bots.services(data / "sgd", "train")}
    examples, rest = sgd_bots.examples_and_rest(data, part)
    dialogues = [one for one in rest if part == "test" or one.split == split][:limit]
    counts = {group: Counter[str]() for group in ("all", "seen", "unseen")}
    errors = defaultdict[str, list[Error]](list)
    for service in tqdm(sgd_bots.services(data / "sgd", part), "services", disable=None):
        listener = Listener(entrant.bot(service, examples))
        for dialogue in dialogues:
            for tally, found in marked(listener.follow(dialogue), Ledger(listener.types)):
                for group in ("all", "seen" if listener.bot.name in seen else "unseen"):
                    counts[group].update(tally)
                for kind, error in found:
                    errors[kind].append({"dialogue": dialogue.dialogue_id, **error})
    if not counts["all"]:
        raise InputError(f"{data / 'sgd'} has no {split} dialogues for its services. Add more.")
    scores = {
        f"{group}: {name}": score
        for group, count in counts.items()
        for name, score in _scores(count).items()
    }
    by_count = dict(sorted(errors.items(), key=lambda kind: (-len(kind[1]), kind[0])))
    return {"dialogues": len(dialogues), **scores}, by_count


def marked(
    steps: Iterable[Step], ledger: Ledger
) -> Iterator[tuple[dict[str, int], list[tuple[str, Error]]]]:
    """For each step, what it adds to the counts, and its errors with their kinds."""
    for step in steps:
        ledger.enter(step)
        errors = [(kind, _shown(step, *rest)) for kind, *rest in _errors(step, ledger)]
        tally = {
            "turns": 1,
            "joint": int(not ledger.wrong),
            "state": int(ledger.state.is_right),
            "clean": int(not errors),
            "right": len(ledger.gathered.keys() - ledger.wrong),
            "gathered": len(ledger.gathered),
            "informed": len(ledger.informed),
        }
        if step.labels.acts("INFORM_INTENT"):
            request = "opening" if step.context == "opening" else "later"
            tally |= {request: 1, f"{request} right": int(step.task == _intended(step))}
        yield tally, errors


def _scores(count: Counter[str]) -> dict[str, float]:
    shares = {
        "joint accuracy": (count["joint"], count["turns"]),
        "joint accuracy on SGD's own state": (count["state"], count["turns"]),
        "turns with no new error": (count["clean"], count["turns"]),
        "slot precision": (count["right"], count["gathered"]),
        "slot recall": (count["right"], count["informed"]),
        "slot F1": (2 * count["right"], count["gathered"] + count["informed"]),
        "task accuracy, opening turns": (count["opening right"], count["opening"]),
        "task accuracy, later requests": (count["later right"], count["later"]),
    }
    known = {name: part / whole for name, (part, whole) in shares.items() if whole}
    return {"turns": count["turns"], **known}


def _errors(step: Step, ledger: Ledger) -> list[tuple[str, Any, Any]]:
    """Kind, expected and got. A value that a wrong task has missed is no error of its own."""
    errors = list(_slot_errors(step, ledger))
    others = [error for error in errors if not error[0].startswith(MISSED)]
    if step.task == _intended(step) or not (step.labels.acts("INFORM_INTENT") or others != errors):
        return errors
    kind = "task unclear" if "which" in step.acts else "wrong task" if step.task else "no task"
    return [(kind, _intended(step), step.task), *others]


def _slot_errors(step: Step, ledger: Ledger) -> Iterator[tuple[str, Any, Any]]:
    """Only those that arise in this turn."""
    informed, wrong = _informed(step), ledger.wrong
    unexplained = [slot for slot in step.changes if slot in wrong and slot not in informed]
    for slot in (slot for slot in informed if slot in wrong):
        expected = {slot: informed[slot].canonical_values[0]}
        if other := _misplaced_in(slot, step, ledger):
            unexplained = [slot for slot in unexplained if slot != other]
            yield "value in the wrong slot", expected, {other: step.changes[other]}
        else:
            yield _kind(slot, step, ledger), expected, {slot: ledger.gathered.get(slot)}
    for slot in unexplained:
        act = ledger.informed.get(slot)
        expected_before = {slot: act.canonical_values[0] if act else None}
        yield _uninvited(slot, step, ledger), expected_before, {slot: step.changes[slot]}


def _misplaced_in(slot: str, step: Step, ledger: Ledger) -> str | None:
    said = _plain(_informed(step)[slot].values[0])
    for other, value in step.changes.items():
        is_same = ledger.means(slot, value) or _plain(step.words.get(other, "")) == said
        if other != slot and other in ledger.wrong and is_same:
            return other
    return None


def _uninvited(slot: str, step: Step, ledger: Ledger) -> str:
    """The kind of error in a slot that the user has not informed in this turn."""
    if (got := step.changes[slot]) is None:
        return "value lost"
    accepted = set(map(_plain, step.labels.state.slot_values.get(slot, [])))
    if accepted & {_plain(got), _plain(step.words.get(slot, ""))}:
        return "value in SGD's state, but not informed"
    return (
        "value for another service" if step.is_leaving else f"spurious value: {ledger.types[slot]}"
    )


def _kind(slot: str, step: Step, ledger: Ledger) -> str:
    """The kind of error in a slot that the user has just informed."""
    kind = ledger.types.get(slot, "name")
    if slot not in ledger.informed:
        return "value for no preference"
    if step.changes.get(slot) is None:
        is_refused = slot in step.words and "refuse" in step.acts
        return f"{'refused' if is_refused else MISSED}: {kind}"
    said, taken = _plain(ledger.informed[slot].values[0]), _plain(step.words.get(slot, ""))
    if said in taken and kind != "name":
        return f"wrong normalisation: {kind}"
    overlaps = taken and (said in taken or taken in said)
    return f"{'wrong span' if overlaps else 'wrong value'}: {kind}"


def _shown(step: Step, expected: Any, got: Any) -> Error:
    return {
        "service": step.labels.service,
        "context": step.context,
        "system": step.system,
        "user": step.user,
        "expected": expected,
        "got": got,
        "why": {"task": step.task, "words": step.words, "acts": list(step.acts), **step.why},
    }


def _informed(step: Step) -> dict[str, Act]:
    return {a.slot: a for a in step.labels.acts("INFORM") if a.values and a.canonical_values}


def _intended(step: Step) -> str:
    return task_name(step.labels.state.active_intent)


def _plain(value: Held) -> str:
    return re.sub(r"[\W_]", "", str(value).casefold())


def _number(text: str) -> float | str:
    return float(text) if re.fullmatch(r"\d+(\.\d+)?", text) else text
