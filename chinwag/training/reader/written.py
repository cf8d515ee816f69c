"""The model-written phrasings as lessons for the reader, each after many different questions."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator

from chinwag.models.reader import slot_text
from chinwag.training.corpora import WRITTEN, Row, repository_entries, written
from chinwag.training.reader.example import MARK, Example, unmarked

ROUNDS = 7  # each time with other questions, values and typos
OLDER_CUES = {"any": "skip", "reference": "status", "unknown_detail": "question"}
SMALL_TALK_CUES = {
    "wants_person": ("person",), "capabilities": ("help",), "thanks": ("thanks",), "bye": ("bye",),
    "confused": ("repeat", "why"), "be_back": ("unsure",), "acknowledge": ("yes", "chat"),
    "wrong_answer": ("change", "no", "chat"), "be_quiet": ("cancel", "chat"),
    "self_harm": ("urgent",), "emergency": ("urgent",), "user_name": ("answer", "chat"),
    "gibberish": ("answer", "chat"), "other_language": ("answer", "chat"),
    "general_knowledge": ("question", "chat"), "weather": ("question", "chat"),
    "about": ("question", "chat", "help"), "advice": ("pick", "chat"),
}  # fmt: skip
# After "What's the problem?" or "Any words on the card?", other chat could well be the answer.
NEVER_AN_ANSWER = {
    "how_are_you", "are_you_a_bot", "bot_name", "bot_life", "bot_creator", "joke", "weather",
    "time_now", "are_you_there", "wants_person", "capabilities", "confused", "be_back",
    "self_harm", "general_knowledge", "other_bots", "sing", "big_questions",
}  # fmt: skip
NOT_AFTER_OPEN = {"thanks", "bye", "another", "first", "second", "third"}
ALWAYS_REPAIR = ("cancel", "skip", "restart", "back", "repeat", "why", "help", "person", "change")
CONFIRMATIONS = [
    "Shall I go ahead?", "Is that right?", "Shall I book it?", "Shall I order it?", "OK?",
    "Shall I send it?", "All correct?", "Confirm?", "Submit it?", "Would you like it?",
]  # fmt: skip
LEADS = ["sorry, ", "um ", "oh ", "actually ", "ok ", "hmm, ", "wait, ", "ah ", "hang on, "]
TAILS = [" please", " pls", "!", ".", " thanks", "...", " mate"]
THANKS = [" thanks", ", thank you", " cheers", " ta"]
CORRECTING = [
    "actually make it {}", "sorry, {}", "no, {}", "yes but {}", "make that {}", "i meant {}",
    "{} instead", "can we do {} instead?", "oops {}", "wait, change it to {}", "scratch that, {}",
    "could you make it {}?", "on second thoughts {}", "cancel that, make it {}", "no wait {}",
]  # fmt: skip
NAMING = [
    "actually {}", "{} actually", "actually {} please", "hang on, the {slot} is {}",
    "sorry the {slot} should be {}", "change the {slot} to {}", "can you do {} instead",
    "oh and make the {slot} {}", "wait the {slot} is wrong, it's {}", "actually could it be {}",
]  # fmt: skip
REPLACING = [
    "not {old}, {new}", "{new} not {old}", "{new} instead of {old}", "change {old} to {new}",
    "i said {new}, not {old}", "swap {old} for {new}", "{old}, no wait, {new}", "not {old}",
    "{old}... sorry i mean {new}", "{new} rather than {old}", "remove the {old}", "no {old}",
    "change it from {old} to {new}", "anything but {old}", "i don't want {old}", "drop {old}",
    "can't do {old}, {new} then", "{old} is no good, how about {new}?", "add {new} too",
    "{new} as well", "take off the {old}", "{old} actually no {new}", "{new} but not {old}",
]  # fmt: skip


class WrittenExamples:
    def __init__(self, rng: random.Random) -> None:
        self.rng, self.answers = rng, written("answers")
        self.forms: list[Row] = [
            form
            for file in sorted(WRITTEN.glob("forms/*.yml"))
            for form in written(f"forms/{file.stem}")
        ]
        self.domains, self.repairs = written("requests"), written("repair_phrases")
        self.exchanges, self.older_cues = written("exchanges"), written("cue_phrases")
        self.lookalikes = self.repairs.pop("lookalike")
        self.kinds = written("open_questions")
        self.open: list[str] = [item["ask"] for item in self.answers["open"]]
        self.open += [form["slots"][slot] for form in self.forms for slot in form.get("free", [])]
        self.open += [ask for kind in self.kinds["kinds"].values() for ask in kind["asks"]]
        self.yes_or_no: list[str] = [item["ask"] for item in self.answers["closed"]]
        self.closed: list[str] = [ask for form in self.forms for ask in _closed(form).values()]

    def __iter__(self) -> Iterator[Example]:
        for _ in range(ROUNDS):
            for form in self.forms:
                yield from self._form(form)
            yield from self._repairs()
            yield from self._answers()
            yield from self._after_open_questions()
            yield from self._exchanges()
        for _ in range(ROUNDS // 3):
            yield from self._other_domains()
            yield from self._chat()

    def _question(self, open_share: float = 0.2) -> str:
        """Any question that a bot might have just asked, or none."""
        rng = self.rng
        pools = [self.closed, self.open, [self._confirmation(rng.choice(self.forms))], [""]]
        return rng.choice(rng.choices(pools, [0.4, open_share, 0.22, 0.18])[0])

    def _confirmation(self, form: Row) -> str:
        details = unmarked(self.rng.choice(form["requests"]))[0]
        return f"{details}. {self.rng.choice(CONFIRMATIONS)}"

    def _form(self, form: Row) -> Iterator[Example]:
        rng, closed, said = self.rng, _closed(form), _values_said(form)

        def example(question: str, line: str, *cues: str) -> Example:
            def swapped(mark: re.Match[str]) -> str:
                words = rng.choice(said[mark[3]]) if rng.random() < 0.5 else mark[1]
                if "name" in mark[3] and rng.random() < 0.6:
                    words = rng.choice(self.answers["names"])
                return f"[{words}]({mark[2]}{mark[3]})"

            text, values = unmarked(MARK.sub(swapped, line))
            slots = {slot: slot_text(slot, ask) for slot, ask in form["slots"].items()}
            return Example(question, text, cues, values, slots)

        def later() -> str:
            others = [rng.choice(self.open), rng.choice(self.open), rng.choice(self.yes_or_no)]
            return rng.choice(
                [*form["slots"].values(), *[self._confirmation(form)] * 2, "", *others]
            )

        for line in form["requests"]:
            yield example("" if rng.random() < 0.6 else self._question(0.1), line, "request")
        for slot, lines in form["answers"].items():
            for line in lines:
                yield example(form["slots"][slot], line, "answer")
                if slot in closed and not MARK.fullmatch(line) and rng.random() < 0.25:
                    yield example(rng.choice([*closed.values()]), line, "answer", "change")
        yield from (example(later(), line, "change") for line in form["corrections"])
        for slot in [slot for slot in closed if slot in said]:
            new, old = (f"[{rng.choice(said[slot])}]({sign}{slot})" for sign in ("", "~"))
            named = rng.choice(NAMING).format(new, slot=slot.replace("_", " "))
            line = rng.choice([rng.choice(CORRECTING).format(new), rng.choice(REPLACING), named])
            question = later()
            # "No nuts" answers an open question, and "not Friday" its own.
            either = question == closed[slot] or (
                question in self.open and "{old}" in line and "{new}" not in line
            )
            cues = ("change", "answer") if either else ("change",)
            yield example(question, line.replace("{old}", old).replace("{new}", new), *cues)
        for kind, cue in (("questions", "question"), ("chat", "chat")):
            yield from (example(rng.choice([*closed.values(), ""]), x, cue) for x in form[kind])

    def _repairs(self) -> Iterator[Example]:
        rng = self.rng
        cues = {
            phrase: OLDER_CUES.get(cue, cue)
            for cue, phrases in self.older_cues.items()
            for phrase in phrases
            if not (cue == "cancel" and re.search("start|scratch|reset", phrase))
            and not (cue == "no" and re.search("wrong|change", phrase))
            and rng.random() < 0.6
        }
        cues |= {phrase: cue for cue, phrases in self.repairs.items() for phrase in phrases}
        for phrase, cue in cues.items():
            for _ in range(2 if len(phrase.split()) < 3 else 1):
                lead = rng.choice(LEADS) if rng.random() < 0.12 and cue != "yes" else ""
                tail = rng.choice(TAILS) if rng.random() < 0.15 else ""
                if cue == "yes" and rng.random() < 0.3:
                    yield Example(rng.choice(CONFIRMATIONS), phrase + rng.choice(THANKS), (cue,))
                could_answer = cue in NOT_AFTER_OPEN or (cue == "chat" and "you" not in phrase)
                question = self._question(0 if could_answer else 0.25)
                yield Example(question, lead + phrase + tail, (cue,))

    def _answers(self) -> Iterator[Example]:
        rng = self.rng
        pairs = [(item["ask"], text) for item in self.answers["open"] for text in item["answers"]]
        for question, text in pairs + self.lookalikes:
            question = question if rng.random() < 0.8 else rng.choice(self.open)
            yield Example(question, text, ("answer",), None)
        for item in self.answers["closed"]:
            for cue in ("yes", "no"):
                yield from (Example(item["ask"], text, (cue,)) for text in item[cue])
        asks = [
            (form, slot)
            for form in self.forms
            for slot, ask in _closed(form).items()
            if re.search(r"(your|what) (full )?name", ask.lower())
        ]
        for name in self.answers["names"]:
            form, slot = rng.choice(asks)
            frame = rng.choice(self.answers["name_frames"]) if rng.random() < 0.7 else "{}"
            text, values = unmarked(frame.replace("{}", f"[{name}]({slot})"))
            slots = {slot: slot_text(slot, ask) for slot, ask in form["slots"].items()}
            yield Example(form["slots"][slot], text, ("answer",), values, slots)

    def _after_open_questions(self) -> Iterator[Example]:
        rng = self.rng
        for kind in self.kinds["kinds"].values():
            for text in kind["answers"]:
                yield Example(rng.choice(kind["asks"]), text, ("answer",), None)
        others = {"small_talk": "chat", "other_requests": "request", "side_questions": "question"}
        for group, cue in others.items():
            for text in self.kinds[group]:
                question = rng.choice(self.open) if rng.random() < 0.8 else self._question()
                yield Example(question, text, (cue,), None if cue == "request" else ())
        # Free text must not swallow a repair, however many odd answers it has learnt.
        for cue in ALWAYS_REPAIR:
            brief = [phrase for phrase in self.repairs[cue] if len(phrase.split()) <= 4]
            for phrase in brief[:12] * 2 + rng.sample(brief, min(len(brief), 20)):
                yield Example(rng.choice(self.open), phrase, (cue,))

    def _exchanges(self) -> Iterator[Example]:
        for cue, pairs in self.exchanges.items():
            values = None if cue in ("answer", "change", "request", "keep", "another") else ()
            for question, text in pairs:
                is_own = cue in ("answer", "yes", "no", "skip") or self.rng.random() < 0.6
                yield Example(question if is_own else self._question(0), text, (cue,), values)

    def _other_domains(self) -> Iterator[Example]:
        for domain in self.domains:
            for text in domain["requests"]:
                steers = ("change", "cancel", "status", "list") * bool(
                    re.search(r"cancel|scrap|move|change|my (order|booking)|can't make|what", text)
                )
                yield Example(self._question(0), text, ("request", "question", *steers), None)
            for question, text in domain["exchanges"]:
                yield Example(question, text, ("answer", "change", "yes", "no"), None)
            yield from (Example(self._question(0), text, ("chat",)) for text in domain["chat"])

    def _chat(self) -> Iterator[Example]:
        rng = self.rng
        for intent, group in written("small_talk_phrases").items():
            for phrase in group["phrases"] * (3 if intent in ("self_harm", "how_are_you") else 1):
                question = self._question(0.4 if intent in NEVER_AN_ANSWER else 0)
                values = None if intent == "user_name" else ()
                yield Example(question, phrase, SMALL_TALK_CUES.get(intent, ("chat",)), values)
        remarks = [cue for entry in repository_entries() for cue in entry.after]
        for remark in rng.sample([text for text in remarks if len(text.split()) > 4], 1500):
            yield Example(self._question(0), remark, ("chat",))


def _closed(form: Row) -> dict[str, str]:
    return {slot: ask for slot, ask in form["slots"].items() if slot not in form.get("free", [])}


def _values_said(form: Row) -> dict[str, list[str]]:
    said = defaultdict(list)
    answers = [line for lines in form["answers"].values() for line in lines]
    for mark in MARK.finditer("\n".join(form["requests"] + answers + form["corrections"])):
        said[mark[3]].append(mark[1])
    return said
