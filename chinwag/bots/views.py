"""A turn as plain text, for `/state` and `/why`."""

from collections.abc import Mapping
from typing import Any

from chinwag.records import Turn
from chinwag.skills.task.mishearing import SURE

STRESSED = 0.5
GUESSES = {
    "cause": "cause:       ",
    "subsequent_event": "next:        ",
    "prerequisite": "prerequisite:",
    "motivation": "motivation:  ",
    "reaction": "reaction:    ",
}


def state(turn: Turn | None) -> str:
    if not (turn and turn.state):
        return "No task is open."
    lines = []
    for task, slots in turn.state.items():
        filled = ", ".join(f"{slot} = {value}" for slot, value in slots.items()) or "nothing yet"
        lines.append(f"{task}{' (active)' if task == turn.task else ''}: {filled}")
    return "\n".join(lines)


def assertion(parts: dict[str, str]) -> str:
    return "{head} {relation} {tail}, from {source}".format_map(parts)


def manner(audio: Mapping[str, Any]) -> str:
    notes = [f"arousal {audio['arousal']:.2f}", *["agitated"] * audio["agitated"]]
    for label, words in (
        ("emphasis", [one for one in audio["words"] if one["emphasis"] >= STRESSED]),
        ("uncertain", [one for one in audio["words"] if one["confidence"] < SURE]),
    ):
        notes += [f"{label}: {' '.join(one['word'].strip('.,?!') for one in words)}"] * bool(words)
    return "; ".join(notes)


def guesses(explanations: Mapping[str, str]) -> list[str]:
    return [f"{GUESSES.get(question, question)} {text}" for question, text in explanations.items()]


def why(turn: Turn | None, explanations: Mapping[str, str] | None = None) -> str:
    if not (turn and turn.replies):
        return "Nothing has been said yet."
    reasons = turn.why
    route = reasons.get("route")
    rows = [
        (
            "mode",
            f"{route['mode']} (probability {route['probability']:.2f})" if route else turn.mode,
        ),
        ("skill", turn.skill + (f", {turn.engine} engine" if turn.engine else "")),
        *(("GPT-2", line) for line in reasons.get("gpt2", [])),
        *(
            (kind, ", ".join(f"{name} {score:.2f}" for name, score in reasons[kind].items()))
            for kind in ("cues", "intents", "purpose")
            if reasons.get(kind)
        ),
    ]
    if reasons.get("response_replaced"):
        rows.append(("", "That response was not backed by the rows, so the plain one was used."))
    if counted := reasons.get("assertion"):
        rows.append(("assertion", assertion(counted)))
    if need := reasons.get("guessed need"):
        rows.append(("offer", f"on the guess: {need}"))
    if audio := turn.context.get("audio"):
        rows.append(("voice", manner(audio)))
    if "rows" in reasons:
        rows.append(("rows", str(reasons["rows"])))
    rows.append(("acts", ", ".join(turn.acts)))
    rows += [("action", f"{call.name} {call.arguments} -> {call.result}") for call in turn.actions]
    if turn.mode == "chat":
        ranked = sorted(reasons.get("candidates", []), key=lambda candidate: -candidate["score"])
        rows += [
            ("candidate", f"{candidate['score']:.2f}  {candidate['text']}") for candidate in ranked
        ]
        rows += [
            ("dropped", "{text} ({fault})".format_map(one)) for one in reasons.get("dropped", [])
        ]
    rows += [
        ("guess", one) for one in guesses(turn.context.get("explanations") or explanations or {})
    ]
    rows.append(
        ("time", ", ".join(f"{step} {ms:.1f}" for step, ms in turn.timings_ms.items()) + " ms")
    )
    return "\n".join(f"{label:<10}{text}" for label, text in rows)
