"""Runs a Rasa project's test stories: each message must be understood, and each action predicted.

As in `rasa test`, no action runs. Slots and forms change only as the story says.
"""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from time import perf_counter
from typing import Any

from chinwag.config.rasa.documents import read_document
from chinwag.config.rasa.stories import LISTEN, SAID, Event, Story
from chinwag.config.schema import Bot
from chinwag.records import Reply, Turn
from chinwag.skills.rasa.dialogue import policy_of
from chinwag.skills.rasa.responses import selected
from chinwag.skills.rasa.tracker import REJECTED, Tracker
from chinwag.skills.rasa.understanding import Understanding

LEARNT = ("DIETClassifier", "RegexEntityExtractor", "RegexMessageHandler")

Checked = tuple[Turn, list[str]]


def is_rasas(file: Path) -> bool:
    """And not one of chinwag's own scripts."""
    return file.suffix.lower() in (".yml", ".yaml") and "dialogues" not in read_document(file)


def checked_turns(bot: Bot, story: Story) -> list[Checked]:
    """A turn for each message, whose reply is the actions that the story expects."""
    assert bot.rasa
    tracker, parsed = Tracker(bot.rasa.domain), dict[str, Any]()
    turns: list[tuple[str, list[str], list[str], float]] = [("", [], [], perf_counter())]
    for event in story.events:
        if event["event"] == "user":
            meant = event["parse_data"]
            turns.append((meant["text"] or f"/{meant['intent']['name']}", [], [], perf_counter()))
            parsed = (
                bot.shared(Understanding).parse(meant["text"], datetime.now())
                if meant["text"]
                else {}
            )
            turns[-1][2].extend(_misread(meant, parsed) if parsed else ())
        elif event["event"] == "action" and tracker.events:
            wanted = event["name"]
            if (predicted := _predicted(bot, tracker, wanted, parsed)) != wanted:
                turns[-1][2].append(f"action: expected {wanted}, got {predicted}")
            turns[-1][1].extend([wanted] * (wanted != LISTEN))
            event = (
                event | {"name": wanted.partition("/")[0]} if wanted.startswith("utter_") else event
            )
        tracker.add([event])
    ends = [*(started for *_, started in turns[1:]), perf_counter()]
    return [
        (_turn(text, actions, end - started), differences)
        for (text, actions, differences, started), end in zip(turns, ends, strict=True)
        if text or differences
    ]


def _predicted(bot: Bot, tracker: Tracker, wanted: str, parsed: dict[str, Any]) -> str:
    """A form that the story leaves is taken to have rejected the message."""
    policy = bot.shared(policy_of)
    if (action := policy.predict(tracker).action) == tracker.now.form != wanted:
        tracker.add([{"event": REJECTED, "name": action}])
        action = policy.predict(tracker).action
    if "/" not in wanted or action != wanted.partition("/")[0]:
        return action
    assert bot.rasa
    return selected(action, parsed, bot.rasa) if parsed else wanted


def _misread(meant: Event, parsed: Event) -> Iterator[str]:
    """A number or a name that the story has not marked is no mistake."""
    key = (
        "full_retrieval_intent_name" if "full_retrieval_intent_name" in meant["intent"] else "name"
    )
    wanted, found = meant["intent"][key], parsed["intent"].get(key) or parsed["intent"]["name"]
    if wanted != found and not any(str(one).startswith(SAID) for one in (wanted, found)):
        yield f"intent: expected {wanted}, got {found}"
    for entity in meant["entities"]:
        if not any(_is_same(entity, other) for other in parsed["entities"]):
            yield f"entities: expected {entity['entity']} {entity['value']}"
    for entity in (one for one in parsed["entities"] if one["extractor"] in LEARNT):
        if not any(_is_same(other, entity) for other in meant["entities"]):
            yield f"entities: did not expect {entity['entity']} {entity['value']}"


def _is_same(meant: Event, found: Event) -> bool:
    is_there = meant.get("start", -1) < found["end"] and found["start"] < meant.get("end", -1)
    has_value = str(meant["value"]).casefold() == str(found["value"]).casefold()
    return meant["entity"] == found["entity"] and (
        has_value or (is_there and found["extractor"] not in LEARNT)
    )


def _turn(text: str, actions: list[str], seconds: float) -> Turn:
    replies, timings = [Reply(text=", ".join(actions))], {"total": seconds * 1000}
    return Turn(text=text, mode="task", skill="rasa", replies=replies, timings_ms=timings)
