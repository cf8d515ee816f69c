"""Rasa's side of rasa_agreement.py, which runs it with Rasa's Python."""

import asyncio
import json
import sys
import time
from pathlib import Path

from rasa.core.agent import Agent
from rasa.utils.endpoints import EndpointConfig


async def main(model, url, conversations, out):
    agent, done = Agent.load(model, action_endpoint=EndpointConfig(url)), []
    for number, texts in enumerate(json.loads(conversations.read_text())):
        turns = []
        for text in texts:
            started = time.time()
            replies = await agent.handle_text(text, sender_id=str(number))
            seconds = time.time() - started
            tracker = await agent.tracker_store.retrieve_full_tracker(str(number))
            events = [event.as_dict() for event in tracker.events if event.timestamp >= started]
            slots = tracker.current_slot_values()
            turns.append({"replies": replies, "slots": slots, "events": events, "seconds": seconds})
        done.append(turns)
    out.write_text(json.dumps(done, default=float))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4])))
