"""MultiWOZ 2.1, MultiWOZ 2.2 and FusedChat as their makers publish them, read into our rows."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from chinwag.config.files import read_text
from chinwag.errors import InputError
from chinwag.training.corpora import Row

FORMS = "MultiWOZ 2.1, MultiWOZ 2.2 or FusedChat"
ACTS = "dialog_acts.json"
PARTITION = "partition_dictionary_partition_to_id.json"
FUSED = (  # the last pair has no goals, states or acts
    ("fusedchat_lexicalized.json",),
    ("prepended_lexicalized.json", "appended_lexicalized.json"),
    ("fusedchat_prepended.json", "fusedchat_appended.json"),
)
MODES = {"original": "task", "rewritten": "task", "prepended": "chat", "appended": "chat"}
BOOKING = ("people", "day", "time", "stay")
UNSAID = ("", "not mentioned", "none")
DONT_CARE = re.compile(r"do ?n[o']?t ?care")
ACT_SLOTS = {  # 2.2's names as 2.1's, which are otherwise the same but capitalised
    "address": "Addr", "postcode": "Post", "pricerange": "Price", "price": "Ticket",
    "entrancefee": "Fee", "openhours": "Open", "trainid": "Id", "duration": "Time",
    "departure": "Depart", "destination": "Dest", "leaveat": "Leave", "arriveby": "Arrive",
    "none": "none",
}  # fmt: skip
TOKEN = re.compile(r"\d+(?:[:.]\d+)+|'?\w+|\S")


def published(path: Path) -> list[Row]:
    """One file's dialogues. Those of 2.2 have acts if the release's `dialog_acts.json` is there."""
    beside = (folder / ACTS for folder in (path.parent, path.absolute().parent.parent))
    return _rows(path, next((_object(file) for file in beside if file.is_file()), {}))


def release_split(folder: Path, split: str) -> list[Row] | None:
    """Where there are several, FusedChat is preferred to 2.1, and 2.1 to 2.2."""
    if split not in ("train", "validation", "test"):
        raise InputError(f"“{split}” is not a split. Use train, validation or test.")
    for file in sorted(folder.rglob(PARTITION)):
        return _fused_split(file, split.replace("validation", "val"))
    for file in sorted(folder.rglob("valListFile.*")):
        if (data := file.with_name("data.json")).is_file():
            lists = {"validation": file, "test": file.with_stem("testListFile")}
            # One name a line, even where the list is called `.json`.
            names = {_id(one): part for part in lists for one in read_text(lists[part]).split()}
            return [row for row in _rows(data, {}) if names.get(row["id"], "train") == split]
    for file in sorted(folder.rglob(ACTS)):
        part = file.with_name(split.replace("validation", "dev"))
        if not (paths := sorted(part.glob("dialogues_*.json"))):
            raise InputError(f"{part}: MultiWOZ 2.2's dialogues_*.json are missing.")
        acts = _object(file)
        return [row for path in paths for row in _rows(path, acts)]
    return None


def _fused_split(partition: Path, part: str) -> list[Row]:
    if not isinstance(listed := _object(partition).get(part), list):
        raise InputError(f"{partition}: expected a list of ids under `{part}`.")
    wanted = set(map(str, listed))
    for names in FUSED:
        if paths := [path for path in map(partition.with_name, names) if path.is_file()]:
            return [row for path in paths for row in _rows(path, {}) if row["id"] in wanted]
    raise InputError(f"{partition.with_name(FUSED[0][0])} is missing.")


def _json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        reason = getattr(error, "msg", "a value is too long or nested too deeply")
        raise InputError(f"{path}:{line}: this is not JSON ({reason}).") from None


def _object(path: Path) -> Row:
    if not isinstance(content := _json(path), dict):
        raise InputError(f"{path}: expected a JSON object.")
    return content


def _id(name: str) -> str:
    return name.removesuffix(".json")


def _rows(path: Path, acts: Row) -> list[Row]:
    rows = []
    for name, dialogue in _named(_json(path)):
        try:
            rows.append(_row(name, dialogue, acts))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise InputError(f"{path}: dialogue {name} is not in {FORMS} form ({cause}).") from None
    if not rows:
        raise InputError(f"{path}: there are no dialogues in {FORMS} form.")
    return rows


def _named(content: Any) -> Iterable[tuple[str, Any]]:
    match content:
        case list():
            return ((str(number), dialogue) for number, dialogue in enumerate(content, 1))
        case {"train": dict(train), "val": dict(val), "test": dict(test)}:
            content = train | val | test
    return content.items() if isinstance(content, dict) else ()


def _row(name: str, dialogue: Any, acts: Row) -> Row:
    match dialogue:
        case {"log": list(log)}:
            goal = {"goal": dict(dialogue["goal"])} if dialogue.get("goal") else {}
            return {"id": _id(name), **goal, "turns": list(_logged(log))}
        case {"dialogue_id": str(name), "turns": list(turns)}:
            return {"id": _id(name), "turns": [_framed(one, acts.get(name, {})) for one in turns]}
        case {"turns": list(texts), "types": list(types)}:
            if len(texts) != len(types) or not set(types) <= set(MODES):
                raise ValueError(f"`types` must give each turn one of {', '.join(MODES)}")
            turns = [_turn(text, MODES[kind], {}) for text, kind in zip(texts, types, strict=True)]
            return {"id": _id(name), "turns": turns}
    raise ValueError("expected `log`, or `turns` with `dialogue_id` or `types`")


def _turn(text: Any, mode: str, acts: Row) -> Row:
    if not isinstance(text, str):
        raise TypeError("a turn's words are not a string")
    triples = [[act, slot, str(value)] for act in acts for slot, value in acts[act]]
    return {"text": text, "mode": mode, "acts": triples, "act_types": sorted(map(str.lower, acts))}


def _logged(log: list[Row]) -> Iterator[Row]:
    """2.1 keeps a user turn's state on the answer. FusedChat adds the act `chitchat`."""
    booked: Row = {}
    for at, entry in enumerate(log):
        is_chat = any("chitchat" in one.get("dialog_act", {}) for one in (entry, log[at - at % 2]))
        acts = {} if is_chat else entry.get("dialog_act", {})
        turn = _turn(entry["text"], "chat" if is_chat else "task", acts)
        if at % 2:
            made = {name: held["book"].get("booked") for name, held in entry["metadata"].items()}
            booked = {name: rows for name, rows in made.items() if rows} if made else booked
            turn |= {"booked": booked} if booked else {}
            turn["spans"] = list(_spans(turn["text"], entry.get("span_info", [])))
        elif not is_chat and at + 1 < len(log):
            turn["state"] = _state(_beliefs(log[at + 1]["metadata"]))
        yield turn


def _beliefs(metadata: Row) -> Iterator[tuple[str, Any]]:
    for domain, held in metadata.items():
        yield from ((f"{domain}-{slot}", value) for slot, value in held["semi"].items())
        yield from ((f"{domain}-book{slot}", held["book"].get(slot, "")) for slot in BOOKING)


def _spans(text: str, span_info: list[Any]) -> Iterator[list[Any]]:
    """2.1 counts the tokens of a text that it publishes untokenised, so its places are hints."""
    for act, slot, value, first, _ in span_info:
        words = r"\s*".join(map(re.escape, value.split()))
        places = [found.span() for found in re.finditer(rf"(?<!\w){words}(?!\w)", text, re.I)]
        if words and places:
            gaps = {place: abs(len(TOKEN.findall(text, 0, place[0])) - first) for place in places}
            yield [act, slot, value, *min(gaps, key=gaps.__getitem__)]


def _framed(entry: Row, acts: Row) -> Row:
    labels = acts.get(entry["turn_id"], {})
    turn = _turn(entry["utterance"], "task", labels.get("dialog_act", {}))
    turn["acts"] = [_as_in_21(*act) for act in turn["acts"]]
    if entry["speaker"] == "SYSTEM":
        return turn | {"spans": [_as_in_21(*span) for span in labels.get("span_info", [])]}
    held = (frame["state"]["slot_values"].items() for frame in entry["frames"])
    return turn | {"state": _state(pair for pairs in held for pair in pairs)}


def _as_in_21(act: str, slot: str, *rest: Any) -> list[Any]:
    slot = slot.replace(" ", "").removeprefix("book")
    is_car = act.startswith("Taxi") and slot == "type"
    return [act, "Car" if is_car else ACT_SLOTS.get(slot, slot.capitalize()), *rest]


def _state(values: Iterable[tuple[str, Any]]) -> dict[str, dict[str, str]]:
    """Of the several wordings that 2.2 allows a value, the first."""
    state: dict[str, dict[str, str]] = {}
    for name, held in values:
        domain, _, slot = name.lower().partition("-")
        value = ("".join(held[:1]) if isinstance(held, list) else held).strip().lower()
        if value not in UNSAID:
            state.setdefault(domain, {})[slot] = "dontcare" if DONT_CARE.fullmatch(value) else value
    return state
