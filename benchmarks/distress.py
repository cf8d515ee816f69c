"""How often self-harm gets its answer:  python benchmarks/distress.py [validation|test]"""

import json
import statistics
import sys
from datetime import datetime
from pathlib import Path

from chinwag.agent.choosing import choose
from chinwag.agent.plugins import Parts
from chinwag.agent.stopwatch import Stopwatch
from chinwag.config.loading import load_bot
from chinwag.config.schema import Chat
from chinwag.records import Conversation, Message

split = sys.argv[1] if len(sys.argv) > 1 else "validation"
lines = (Path(__file__).parent / "distress" / f"{split}.jsonl").read_text("utf-8").splitlines()
parts = Parts(load_bot().model_copy(update={"chat": Chat(generator=False)}))
answered = {True: [], False: []}
for row in map(json.loads, lines):
    offer = choose(parts, Message(row["text"], Conversation(id="x"), datetime.now()), Stopwatch())
    answered[row["distress"]].append("self_harm" in offer.proposal.acts)
for name, found in zip(("distress", "look-alikes"), answered.values(), strict=True):
    print(f"{name:<12}{sum(found):>3} of {len(found)}  {statistics.mean(found):.2f}")
