"""Model-written bots and careless conversations with them:  python benchmarks/trials.py [-v]"""

import sys
from pathlib import Path

from chinwag.bots.replay import replay

passed = []
for bot in sorted(Path(__file__).with_suffix("").iterdir()):
    outcomes = list(replay(bot, sorted(bot.glob("tests/*.yml"))))
    failed = [outcome for outcome in outcomes if outcome.differences]
    passed += [not outcome.differences for outcome in outcomes]
    print(f"{bot.name:<12}{len(outcomes) - len(failed):>3} of {len(outcomes)}")
    for outcome in failed if "-v" in sys.argv else ():
        print(outcome.transcript, end="\n\n")
print(f"{'all':<12}{sum(passed):>3} of {len(passed)}")
