"""chinwag beside Rasa, on generated conversations whose intents are given as payloads:

    python benchmarks/rasa_agreement.py PROJECT RASA_PYTHON RASA_MODEL [CONVERSATIONS] [SEED]

Both call the same stand-in actions. A turn is covered if each of Rasa's actions in it came from a
rule, a form or a story. After a turn on which they differ, chinwag goes on from Rasa's events.
"""

import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile
from pathlib import Path

from chinwag import Agent
from chinwag.agent.store import SqlStore
from chinwag.bots.serving.rasa_rest import items_of
from chinwag.config.loading import load_bot
from chinwag.config.rasa.settings import Endpoint
from chinwag.records import Event

TURNS = 8
COVERING = ("RulePolicy", "MemoizationPolicy", "AugmentedMemoizationPolicy", "followup_action")
REFUSED = "nonsense"


def stand_in(project):
    """Each action says its name, and sets the slots that follow it in some story."""
    effects = defaultdict(list)
    for story in project.stories:
        for at, event in enumerate(story.events):
            if event["event"] == "action":
                rest = story.events[at + 1 :]
                effects[event["name"]].append([*takewhile(lambda e: e["event"] == "slot", rest)])

    def answer(name, tracker):
        slots, events = tracker["slots"], []
        if name.startswith("validate_"):
            said = takewhile(lambda event: event["event"] == "slot", reversed(tracker["events"]))
            events = [one | {"value": None} if one["value"] == REFUSED else one for one in said]
            refused = [{"text": f"no {one['name']}"} for one in events if one["value"] is None]
            return {"events": events, "responses": refused}
        if name == "action_session_start":
            start = [{"event": "session_started"}, {"event": "action", "name": "action_listen"}]
            return {"events": start, "responses": []}
        if effects[name]:
            events = random.Random(json.dumps(slots, sort_keys=True)).choice(effects[name])
        events = [{"event": "restart"}] if name == "action_restart" else events
        return {"events": events, "responses": [{"text": f"ran {name}"}]}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            reply = json.dumps(answer(body["next_action"], body["tracker"])).encode()
            self.send_response(200)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/webhook"


def payload(intent, entities=()):
    return f"/{intent}{json.dumps(dict(entities)) if entities else ''}"


async def generated(agent, rng, number):
    """It follows stories, answers forms, and at a quarter of its turns says anything at all."""
    project, texts, script = agent.bot.rasa, [], []
    domain = project.domain
    for _ in range(TURNS):
        kept = agent.store.load(f"draft {number}").memory.get("rasa", {})
        asked = [e["value"] for e in kept.get("events", []) if e.get("name") == "requested_slot"]
        value = rng.choice([REFUSED, *"abcde"])
        if rng.random() < 0.25:
            entities = rng.sample(
                sorted(domain.entities), bool(domain.entities) * rng.randint(0, 1)
            )
            text = payload(rng.choice(sorted(domain.intents)), [(one, value) for one in entities])
        elif kept.get("form") and asked and asked[-1] and (not script or rng.random() < 0.5):
            mapping = rng.choice(domain.slots[asked[-1]].mappings)
            entities = [(mapping.entity, value)] if mapping.entity else []
            text = payload(rng.choice(mapping.intent or ["inform"]), entities)
        else:
            story = rng.choice(project.stories + project.rules)
            script = script or [e["parse_data"] for e in story.events if e["event"] == "user"]
            said = script.pop(0) if script else {"intent": {"name": "greet"}, "entities": []}
            text = payload(said["intent"]["name"], [(e["entity"], value) for e in said["entities"]])
        if text[1:].partition("{")[0] in domain.intents:
            await agent.respond(text, f"draft {number}")
            texts.append(text)
    return texts


def is_covered(events):
    chosen = [e for e in events if e["event"] == "action" and e.get("policy")]
    return all(e["policy"] in COVERING and e["confidence"] == 1 for e in chosen)


async def compare(agent, conversations, theirs):
    counts, times = Counter(), []
    for number, (texts, turns) in enumerate(zip(conversations, theirs, strict=True)):
        conversation, events = str(number), []
        for at, (text, rasa) in enumerate(zip(texts, turns, strict=True)):
            started = time.perf_counter()
            turn = await agent.respond(text, conversation)
            times.append(time.perf_counter() - started)
            said = [item for reply in turn.replies for item in items_of(reply)]
            wanted = [
                {k: v for k, v in one.items() if k != "recipient_id"} for one in rasa["replies"]
            ]
            slots = {
                k: v for k, v in rasa["slots"].items() if v is not None and k != "requested_slot"
            }
            agrees = said == wanted and [*turn.state.values()] == [slots]
            kind, events = (
                "covered" if is_covered(rasa["events"]) else "other",
                events + rasa["events"],
            )
            counts.update({kind: 1, f"{kind} agreeing": agrees})
            ran = [e["name"] for e in rasa["events"] if e["event"] == "action" and e.get("policy")]
            if kind == "covered" and not agrees:
                both = f"Rasa {ran} {wanted} {slots}\n  ours {turn.acts} {said} {turn.state}"
                print(f"{number}: {texts[: at + 1]}\n  {both}", file=sys.stderr)
            if not agrees or [name for name in ran if name != "action_listen"] != turn.acts:
                signal = {"events": events, "replaces": True}
                await agent.take(Event(kind="signal", conversation=conversation, signal=signal))
    for kind in ("covered", "other"):
        print(f"{kind:<8} {counts[f'{kind} agreeing']} of {counts[kind]} turns agree")
    rasa = statistics.median(turn["seconds"] for turns in theirs for turn in turns)
    print(f"a turn   {statistics.median(times) * 1000:.1f} ms, and {rasa * 1000:.1f} ms in Rasa")


async def main(folder, python, model, count="200", seed="0"):
    bot, rng = load_bot(folder), random.Random(seed)
    url = stand_in(bot.rasa)
    bot.rasa.settings.endpoint = Endpoint(url=url)
    agent = Agent(bot, SqlStore("sqlite://", bot.name))
    conversations = [await generated(agent, rng, number) for number in range(int(count))]
    with tempfile.TemporaryDirectory() as scratch:
        said, out = Path(scratch, "said.json"), Path(scratch, "out.json")
        said.write_text(json.dumps(conversations))
        peer = Path(__file__).with_name("rasa_talk.py")
        subprocess.run([python, peer, model, url, said, out], check=True, capture_output=True)
        await compare(agent, conversations, json.loads(out.read_text()))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
