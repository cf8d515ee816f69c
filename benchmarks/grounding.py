"""Counts replies with a name, number or booking that nothing backs, among simulated users' turns:

    python benchmarks/grounding.py [BOT] [TURNS]

It uses none of the runtime's own checks. A number or a capitalised word is backed by the bot's own
wording, by what the user said, by a slot or an action's result, or by a row that the turn shows. So
is a value of a table's column in a list of choices, the number of rows that the reply names, and
the user's hour on the 24-hour clock.
"""

import re
import sys
from datetime import date, datetime

from chinwag.config.loading import load_bot
from chinwag.config.phrasing import built_in_phrases
from chinwag.skills.task.catalogue import catalogues
from chinwag.training.users.trial import Trial

FACT = re.compile(r"\d+|(?<![.?!:“\n] )(?<![“\n])(?<!^)\b[A-Z][a-z]+")
BOOKED = re.compile(r"\b(is|I've|I have|has been|you're|are) (booked|reserved|ordered|confirmed)\b")
LISTS_CHOICES = re.compile("I do have|You can have")
DAY = re.compile(r"\d{4}-\d\d-\d\d")


def words_in(*things):
    text = " ".join(map(str, things))
    days = (date.fromisoformat(one) for one in DAY.findall(text))
    text += " ".join(f" {day:%A %B} {day.day}" for day in days)
    return set(re.findall(r"\d+|[a-z]+", text.lower()))


def main(name="concierge", wanted="5000"):
    bot = load_bot(name).with_engine("neural")
    wording = words_in(bot.file.read_text(), *built_in_phrases().values())
    tables = [task for task in bot.shared(catalogues).values() if task.table]
    rows = {task.key_of(row): row for task in tables for row in task.table.rows}
    choices = words_in(*(one.values for task in tables for one in task.lexicons.values()))
    turns = written = unbacked = 0
    for attempt in Trial(bot, "test", datetime(2027, 1, 4, 9), seed=1).attempts(int(wanted)):
        known, has_acted = set(wording), False
        for turn, _ in attempt.turns:
            has_acted |= any(call.result is not None for call in turn.actions)
            known |= words_in(turn.text, turn.state, *(call.result for call in turn.actions))
            named = [row for key, row in rows.items() if key in turn.reply]
            backing = known | words_in(turn.why.get("rows"), turn.why.get("top_rows"), *named)
            backing.add(str(len(named)))
            backing |= choices if LISTS_CHOICES.search(turn.reply) else set()
            hours = (int(hour) % 12 for hour in re.findall(r"\b\d\d?", turn.text))
            backing |= {f"{hour + half:02}" for hour in hours for half in (0, 12)} | {"00"}
            facts = FACT.findall(turn.reply) if turn.mode == "task" else []
            strays = [fact for fact in facts if fact.lower() not in backing]
            if strays or (BOOKED.search(turn.reply) and not has_acted):
                unbacked += 1
                print(f"{strays} {turn.text} -> {turn.reply}")
            turns += 1
            written += len(turn.why.get("gpt2", [])) > 1 and not turn.why["response_replaced"]
        if turns >= int(wanted):
            break
    print(f"{unbacked} of {turns} replies are unbacked. GPT-2 worded {written}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
