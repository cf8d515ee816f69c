import json
import re
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from chinwag import ConfigError
from chinwag.agent.checking import checked_bot
from chinwag.bots.replay import bot_and_files
from chinwag.cli.author import STARTERS, bot_schema
from chinwag.config.loading import BUNDLED, load_bot
from chinwag.skills.task.kinds import SLOT_TYPES

ACTIONS = """
def order(size): return {"order_id": 7}
def opaque(**slots): return dict(slots)
def undo(order_id, reason): return {"refund": 1}
def fussy(value, colour): return True
def hold(name, price, view, data_folder): return {"ref": 1}
def release(name, price, ref, floor): pass
def roomy(value, price): pass
def free(data_folder): return []
"""
FILES = {
    "actions.py": ACTIONS,
    "rooms.csv": "name,Floor,price,opens,day,view\n"
    "A,1,£5,09:00,Monday,sea\nB,x,ask,noon,soon,bins\n",
    "halls.csv": "name;seats;price;bar;hire;wait\nA;1.200;9,50;x;2 hours;5 mins\nB;80;4;TRUE;;\n",
    "faq.csv": "question,answer\nwhen are you open,At 7.\nwhere are you,\n",
    "empty/notes.txt": "",
}
TASK = "name: A\ntasks:\n  cake:\n    description: order a cake\n"

# `#! pattern` marks each line that has a mistake. No other line may be reported.
FLAWED = {
    "everything at once": """\
name: A
greting: hi #! unknown key `greting`. Did you mean `greeting`
name: B #! duplicate key `name`, first on line 1
timezone: Mars/Base #! no time zone
action_timeout: soon #! should be a number, not “soon”
tasks:
  cake:
    exmples: [a cake please] #! Did you mean `examples`
    slots:
      size: {type: numbr, min: 4} #! unknown type `numbr`. Did you mean `number`
\tday: {type: date} #! use spaces
      note:
        type: text
        optional: perhaps #! should be yes or no
        ask: Note: anything else? #! holds `: `; put it in quotes
      odd: {type: zzz, min: 1, values: [a]} #! Use one of: choice, bool
      bare: {ask: What} #! `type` is missing
    confirm: {size} on {day}, {odd} {bare}? #! starts with `{`; put it in quotes
    action: ordr #! no action named `ordr`. Did you mean `order`
    reply: "{anything} goes"
  pie:
    examples:
      - A cake, please! #! of `pie` and, on line 8, of `cake`
      - [big](size) pie #! put it in quotes.*names no slot
""",
    "tabs throughout": "name: A\ntasks:\n\tcake: #! use spaces\n\t\tdescription: x\n"
    "\t\treply: a {b} #! is no slot\nabout:\tme #! use spaces\n",
    "levels": TASK
    + """\
    values: [a, b] #! It belongs in a slot
    greeting: hi #! It belongs at the top level
    slots:
      kind:
        type: choice
        action: order #! It belongs in a task
      confirm: Sure? #! `confirm` is at the wrong level. It belongs in a task
      note: {type: text, ask: Well, what is it} #! sentence with a comma
      size: number #! `size` should hold `key: value` lines
    reply: "{size} {order_id}"
""",
    "syntax": TASK
    + """\
    slots:
      size:
        type: number
         min: 4 #! Indent it by 8 spaces
      day: {type: date, ask: For {size} when?} #! put it in quotes
      note:
        type:text #! a colon and a space
        ask: "Anything else? #! brackets and quotes
    confirm: {size} #! put it in quotes
    reply: Number #{size} #! put it in quotes
    offer: "{day}" #! without `table`
    propose: {{day}} #! put it in quotes
    examples:
      - a cake
      -a pie #! dash needs a space
""",
    "from a word processor": TASK
    + """\
    examples:
      \u2013 a cake #! a plain dash
      \u2013 a pie
    confirm: \u201cNote: sure?\u201d #! curly quotes
  pie:
    examples:
      -a tart #! a plain dash
      -a flan
  bun:
    examples: [\u201ca bun, please\u201d] #! curly quotes
faq:
  \u2022 ask: hours #! a plain dash
    answer: At 7.
""",
    "duplicates": TASK
    + """\
  cake: #! duplicate key `cake`, first on line 3
    description: again
    reply: "{x}" #! is no slot
tasks: #! first on line 2
  pie: #! Add `examples` or a `description`
""",
    "unions": TASK
    + """\
    change: {acton: order} #! Did you mean `action`.*nothing fills the parameter `size`
    slots:
      n: {type: number, min: [1]} #! ^`min` should be a number or text.$
faq:
  - ask: hello #! ^`answer` is missing
  - just text #! each item of `faq` should hold
  - {ask: [], answer: x} #! `ask` is empty
chat: maybe #! `chat` should
""",
    "templates": TASK
    + """\
    slots:
      size: {type: number, ask: "How big, {nme}?"} #! {nme} is no slot
    confirm: "{order_id}?" #! has not run yet
    action: order
    reply: "{size} {orderid}" #! Did you mean `order_id`
    change: {action: opaque, confirm: "{order_id} {size", reply: "{whatever}"} #! brace
    cancel:
      action: undo #! parameter `reason` of `undo`
      reply: "{refund} {order_id} {refnd}" #! Did you mean `refund`
  post:
    description: post
    slots:
      size: {type: number, validator: fussy} #! parameter `colour`
      a: {type: text, validator: nope} #! no validator named `nope`
      b: {type: choice, values_from: gone} #! no action named `gone`
    action: send
actions:
  send:
    url: https://example.invalid/{sise} #! Did you mean `size`
    body:
      fine: ["{size}", "{conversation}", "query { a { b } }"]
      open: "{size" #! brace
      lost: ["{colour}"] #! nothing in `post` fills {colour}
""",
    "slots": TASK
    + """\
    slots:
      size: {type: choice, values: {small: [wee], large: [Wee]}} #! both `small` and `large`
      a: {type: text, when: {size: smal}} #! Did you mean `small`
      b: {type: text, when: {sise: small}} #! names no slot: `sise`. Did you mean `size`
      c: {type: text, unless: c} #! itself
      d: {type: date, after: e} #! cycle: d → e → d
      e: {type: date, after: d}
      f: {type: time, after: d} #! Name a time slot
      g: {type: choice} #! has no values
      h: {type: number, min: 9, max: 4} #! min: 9 is beyond max: 4
      i: {type: number, max: 4, default: 5} #! would refuse its default
      j: {type: choice, values: [x, y], default: z} #! no value `z`
      k: {type: email, min: 1} #! `min` means nothing for the type email
      l: {type: pattern, regex: "[a"} #! cannot be read
      m: {type: text, secret: yes, remember: yes} #! Remove one
      n: {type: text, default: [a, b]} #! many: true
      o: {type: bool, default: no, when: {o2: yes}} #! cycle
      o2: {type: bool, when: {o: true}}
      p: {type: text, unless: q}
      q: {type: text, unless: p}
""",
    "tables": TASK
    + """\
    table: rooms.csv #! Add an `offer`, a `confirm` or a `reply`
    propose: Book {name} on {floor}? #! without `confirm`
    details:
      flor: x #! Did you mean `Floor`
    slots:
      floor: {type: number} #! never match “x”
      cost: {type: money, column: price} #! never match “ask”
      opens: {type: time} #! never match “noon”
      day: {type: date} #! never match “soon” under
      view: {type: choice, values: [sea]} #! never match “bins”
      name: {type: choice}
      wing: {type: choice, column: wing} #! no column `wing`
  other:
    description: x
    table: rooms.csv #! `id`
    key: id
    offer: "{unknowable}"
  gone:
    description: x
    table: gone.csv #! does not exist
    offer: "{unknowable}"
    slots: {area: {type: choice}}
""",
    "other cells": TASK
    + """\
    table: halls.csv
    offer: "{name}"
    slots:
      seats: {type: number} #! “1.200” .+ thousands or for decimals
      bar: {type: bool} #! never match “x” under
      hire: {type: duration, match: at_least} #! “2 hours” .+ a number of minutes
      wait: {type: duration, match: at_most}
""",
    "cells": TASK
    + """\
    table: rooms.csv
    offer: "{name} has a view of {view}"
    confirm: "{name} at {price}?"
    slots:
      guests: {type: number, validator: roomy} #! `price` of the validator of `guests`. It gets the
      arrival: {type: time, values_from: free}
      night: {type: date, values_from: free}
      beds: {type: number, values_from: free}
      mail: {type: email, values_from: free} #! make the type choice, number, date or time
    action: hold #! `view` of `hold`. To pass on that column, put {view} in
    cancel: release #! `floor` of `release`
""",
    "the rest": """\
name: A
phrases:
  utter_anything: "{free}"
  number_hnt: x #! Did you mean `number_hint`
  number_max: "{name} {abilities} {limit} {limt}" #! Did you mean `limit`
small_talk:
  joke:
  jokes: [x] #! Did you mean `joke`
router: nope #! no router named `nope`
docs: empty #! no text to quote
faq:
  - {ask: "What's up?", answer: a}
  - {ask: whats up, answer: b} #! on line 12
""",
}


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def written(folder, text):
    (folder / "bot.yml").write_bytes(text.encode())
    return folder


def mistakes(folder, text):
    with pytest.raises(ConfigError) as caught:
        checked_bot(written(folder, text))
    return str(caught.value).replace(f"{folder}/", "").splitlines()


@pytest.mark.parametrize("case", FLAWED)
@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n")], ids=["", "bom"])
def test_every_mistake_is_found_and_no_other(folder, case, start, newline):
    lines = [line.partition(" #! ") for line in FLAWED[case].split("\n")]
    expected = {number: line[2] for number, line in enumerate(lines, 1) if line[2]}
    found = {}
    for mistake in mistakes(folder, start + newline.join(line[0] for line in lines)):
        _, number, text = mistake.split(":", 2)
        found.setdefault(int(number), []).append(text.strip())
    assert list(found) == list(expected), found
    for number, pattern in expected.items():
        assert re.search(pattern, " ".join(found[number]))
        assert len(found[number]) == 1 + pattern.count(".*"), found[number]


def test_mistakes_in_other_files_keep_their_own_lines(folder):
    (folder / "actions.py").write_text("\ndef order(:\n")
    found = mistakes(folder, TASK + "    action: order\nfaq: faq.csv\ngreting: hi")
    assert [line.split(": ")[0] for line in found] == ["bot.yml:7", "actions.py:2", "faq.csv:3"]


SHORTHAND = """\
name: 1.10
chat: off
faq: [{ask: hours, answer: True}]
small_talk: {joke: }
tasks:
  empty:
    description: no
    slots:
    cancel: opaque
  cake:
    examples: |
      - a [big](a) cake
      - note: one more
    slots:
      a: {type: choice, values: [true, false, yes, Off, 01, 1.10, 10:30, 2027-02-30], optional: yes}
      b: {type: choice, values: {007: [bond], 8: , True: one}, default: 007, when: {a: 1.10}}
      c: {type: date, min: 2027-01-01}
      d: {type: time, usually_after: 10:00}
      e: {type: money, min: 2, max: 12.50, default: 2.5}
"""


def test_values_stay_as_typed(folder):
    bot = checked_bot(written(folder, SHORTHAND))
    a, b, c, _, e = bot.tasks["cake"].slots.values()
    assert " ".join(a.values) == "true false yes Off 01 1.10 10:30 2027-02-30"
    assert (b.values, b.default) == ({"007": ["bond"], "8": [], "True": ["one"]}, "007")
    assert (a.optional, b.when, c.min) == (True, {"a": ["1.10"]}, "2027-01-01")
    assert (e.min, e.default) == (2, 2.5)
    assert (bot.name, bot.chat.enabled, bot.faq[0].answer) == ("1.10", False, "True")
    assert bot.tasks["cake"].examples == ["a [big](a) cake", "note: one more"]
    assert load_bot(written(folder, "name: A\ntasks:\n")).tasks == {}


def test_text_that_was_pasted_is_read_as_it_looks(folder):
    clean = 'name: Pip  # ours\nfaq:\n  - {ask: [hours, "when?"], answer: "At 7."}\n'
    pasted = re.sub('"(.*?)"', "\u201c\\1\u201d", re.sub(" (?!7|ours)", "\xa0", clean))
    bots = [load_bot(written(folder, text)).model_dump() for text in (clean, pasted)]
    assert bots[0] == bots[1]


def test_files_that_were_named_on_another_system(folder):
    for name in ("bot.yml.txt", "A.YML", "._A.YML"):
        (folder / name).touch()
    with pytest.raises(ConfigError, match=r"Rename bot\.yml\.txt"):
        load_bot(folder)
    assert bot_and_files("pip", [folder]) == ("pip", [folder / "A.YML"])


def doubling(line):
    rows = (f"      k{n + 1}: &k{n + 1} {line.replace('*', f'*k{n}')}\n" for n in range(30))
    return "name: A\nactions:\n  x:\n    body:\n      k0: &k0 {a: b}\n" + "".join(rows)


@pytest.mark.parametrize(
    "text",
    [
        doubling("[*, *]"),
        doubling("{<<: [*, *]}"),
        "name: A\nactions: {x: {body: &b {b: *b}}}",
        "name: " + "[" * 5000,
    ],
    ids=["aliases", "merges", "endless", "deep"],
)
def test_bombs_are_refused_quickly(folder, text):
    started = time.process_time()
    (mistake,) = mistakes(folder, text)
    assert re.match(r"bot.yml:\d+: .*(too often|too deeply)", mistake)
    assert time.process_time() - started < 2


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


PIECES = [*"\t\n:{}[]\"'-#*&!|?%\0", ": ", "  ", "<<: ", "null", "\\U99999999", ""]


@given(st.lists(st.tuples(st.integers(0, 600), st.integers(0, 9), st.sampled_from(PIECES))))
def test_any_damage_gives_placed_mistakes(scratch, edits):
    text = SHORTHAND.replace("    cancel: opaque\n", "")
    for at, length, piece in edits[:4]:
        text = text[:at] + piece + text[at + length :]
    try:
        checked_bot(written(scratch, text))
    except ConfigError as error:
        assert all(re.match(r".*bot.yml:\d+: \S", line) for line in str(error).split("\n"))


def test_the_schema_is_current_and_accepts_what_loading_does():
    committed = Path(__file__).parents[1] / "docs/bot.schema.json"
    assert committed.read_text("utf-8") == bot_schema(), f"Run: chinwag schema > {committed}"
    Draft202012Validator.check_schema(schema := json.loads(bot_schema()))
    validator = Draft202012Validator(schema)
    files = [*BUNDLED.glob("*/bot.yml"), *STARTERS.glob("*/bot.yml")]
    for text in [SHORTHAND.replace("02-30", "02-20"), *(f.read_text("utf-8") for f in files)]:
        validator.validate(json.loads(json.dumps(YAML(typ="safe").load(text), default=str)))
    assert not validator.is_valid({"name": "A", "greting": "hi"})
    assert not validator.is_valid({"name": "A", "tasks": {"a": {"slots": {"b": {"type": "x"}}}}})


def test_every_key_is_in_the_reference():
    docs = Path(__file__).parents[1] / "docs"
    text = "".join((docs / page).read_text("utf-8") for page in ("bots.md", "slots.md"))
    schema = json.loads(bot_schema())
    keys = {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}
    assert {*keys, *SLOT_TYPES} - {*re.findall(r"`(\w+)`", text)} == set()


def test_a_slot_that_is_named_like_a_secret_is_one(folder):
    slots = """\
    slots:
      card_pin: {type: pattern, regex: '[0-9]{4}'}
      Password: {type: text}
      passcode: {type: text, secret: no}
      forgot_password: {type: bool}
      spin: {type: text}
"""
    task = checked_bot(written(folder, TASK + slots)).tasks["cake"]
    assert [name for name, slot in task.slots.items() if slot.secret] == ["card_pin", "Password"]


def test_the_bundled_bots_and_the_templates_have_no_mistakes():
    for file in [*BUNDLED.glob("*/bot.yml"), *STARTERS.glob("*/bot.yml")]:
        assert checked_bot(file).name


def test_init_then_check_then_train(chinwag, tmp_path):
    bot = tmp_path / "my bot"
    assert f"chinwag chat '{bot}' --watch" in chinwag("init", bot).stdout
    text = (bot / "bot.yml").read_text("utf-8")
    assert text.startswith("# yaml-language-server: $schema=bot.schema.json\n")
    assert (bot / "bot.schema.json").read_text("utf-8") == chinwag("schema").stdout
    assert re.fullmatch(r"No mistakes in .*\n", chinwag("check", bot).stdout)

    written(bot, TASK + "    examples: [a cake]")
    again = chinwag("init", bot)
    assert (again.returncode, "would overwrite" in again.stderr) == (2, True)
    trained = chinwag("train", bot).stdout
    assert re.match(r"Learnt 1 task, .* 1 example in [\d.]+ s.\nHint: `cake` has 1", trained)

    failed = chinwag("check", written(bot, "nme: A"))
    assert failed.returncode == 1
    assert failed.stdout == f"{bot}/bot.yml:1: unknown key `nme`. Did you mean `name`?\n"
    assert chinwag("check", tmp_path / "nowhere").returncode == 2


def test_init_lists_its_templates(chinwag, tmp_path):
    listing = chinwag("init", "--list").stdout
    unknown = chinwag("init", tmp_path / "bot", "--template", "../bots/concierge")
    assert re.search(r"^bakery +\w", listing, re.MULTILINE)
    assert (unknown.returncode, listing in unknown.stderr) == (2, True)
    assert not (tmp_path / "bot").exists()


def test_watch_reloads_before_a_turn_and_survives_a_mistake(folder):
    store = f"sqlite:///{written(folder, 'name: Pip')}/chats.db"
    command = [sys.executable, "-m", "chinwag", "chat", folder, "--json", "--watch"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*command, "--store", store], text=True, **pipes) as chat:

        def reply():
            print(json.dumps({"text": "what's your name?"}), file=chat.stdin, flush=True)
            return json.loads(chat.stdout.readline())["replies"][0]["text"]

        assert "Pip" in reply()
        written(folder, "name: Pip\nsmall_talk: {bot_name: Guess.}")
        assert reply() == "Guess."
        written(folder, "name: Pip\nfaq: faq.csv")
        assert [reply(), reply()] == ["Guess.", "Guess."]
        (folder / "faq.csv").write_text("question,answer\nwhen are you open,At 7.\n")
        assert "Pip" in reply()
        assert "Pip" in reply()
        log = chat.communicate()[1]
    assert (log.count("Reloaded."), log.count("faq.csv:3:")) == (2, 1)


def test_the_terminal_shows_a_save_at_once(folder):
    written(folder, 'name: Pip\ngreeting: "Hello.\\nAsk away."')
    command = ["-m", "chinwag", "chat", str(folder), "--watch"]
    terminal = pexpect.spawn(sys.executable, command, timeout=60, encoding="utf-8")
    with terminal:
        terminal.expect(r"Hello\.\r\n +Ask away")
        written(folder, "name: Pip\ngreting: hi")
        terminal.expect("bot.yml:2: unknown key")
        written(folder, "name: Pip\ngreeting: hi")
        terminal.expect("Reloaded.")
        terminal.sendline("/quit")
        terminal.expect(pexpect.EOF)
