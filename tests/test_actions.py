"""A bot's own Python: importing it, and its functions as actions and validators."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest
from bakery import ORDER, SLOTS, bakery, request, run, said

from chinwag.errors import ConfigError, Refusal
from chinwag.skills.task.actions import ActionError

# The data folder


def test_each_name_gets_a_private_data_folder_when_it_first_asks(tmp_path, data_folder):
    code = "def order(data_folder): return {'folder': data_folder}\ndef other(**slots): pass"
    names = ["A b", "a-B", "../..", "/", "é" * 300]
    bots = [bakery(tmp_path, code, name=name) for name in [*names, names[0]]]
    run(bots[0], "other")
    assert not data_folder.exists()
    folders = [run(bot)["folder"] for bot in bots]
    made = list((data_folder / "bots").iterdir())
    assert (set(folders), len(made)) == (set(map(str, made)), len(names))
    assert {folder.stat().st_mode & 0o777 for folder in made} == {0o700}


def test_a_rows_empty_cell_is_none(tmp_path):
    task = {"table": ".", "confirm": "{name} at {price}?"}
    actions = bakery(tmp_path, "def order(name, price): return [name, price]", tasks={"cake": task})
    assert run(actions) == {"items": [None, None]}


# Importing


def test_an_edit_of_the_same_size_and_time_is_seen_and_the_old_bot_keeps_its_code(tmp_path):
    code = "def order():\n import prices\n return {'price': prices.CAKE}"
    old = bakery(tmp_path, {"actions.py": code, "prices.py": "CAKE = 1"})
    assert run(old) == {"price": 1}
    before = (tmp_path / "prices.py").stat()
    (tmp_path / "prices.py").write_text("CAKE = 2")
    os.utime(tmp_path / "prices.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (run(bakery(tmp_path)), run(old)) == ({"price": 2}, {"price": 1})
    assert not {"actions", "prices"} & sys.modules.keys()


@pytest.mark.parametrize("marker", [{}, {"actions/__init__.py": ""}])
def test_a_package_imports_its_parts_in_every_way(tmp_path, marker):
    orders = """
        import json, actions.db
        from actions.db import ROWS
        from . import db
        from lib.tax import RATE
        def order():
            return {"same": actions.db.ROWS is ROWS is db.ROWS, "rate": json.dumps(RATE)}
    """
    files = {"actions/orders.py": orders, "actions/db.py": "ROWS = []", "lib/tax.py": "RATE = 20"}
    actions = bakery(tmp_path, files | marker | {"json/menu.json": "{}"})
    assert run(actions) == {"same": True, "rate": "20"}


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("x = 1\ndef order(:", "actions.py:2: SyntaxError"),
        ("\0", "null bytes"),
        ("x = 1\nimport no_such_thing", "actions.py:2: .*No module named 'no_such_thing'.*pip"),
        ("import sys\nsys.exit(3)", "actions.py:2: SystemExit: 3"),
        ({"actions.py": "import db", "db.py": "x = 1\n1 / 0"}, "db.py:2: ZeroDivisionError"),
        ({"actions.py": "from db import x", "db.py": ""}, "actions.py:1: .*'x' from 'db'"),
        ("def orders(): ...", r"`orders`\?.*def order\(flavour, servings, pickup, boxed, note\):"),
        ({f"actions/{n}.py": "def order(): ..." for n in "ab"}, "a.py and .*b.py each have"),
    ],
)
def test_a_mistake_in_the_code_is_explained(tmp_path, code, message):
    with pytest.raises(ConfigError, match=message):
        bakery(tmp_path, code).find("order")


def test_a_missing_sdk_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "rasa_sdk", None)
    with pytest.raises(ConfigError, match=r'actions.py:1: .*pip install "\.\[rasa\]"'):
        bakery(tmp_path, "from rasa_sdk import Action")


def test_installed_actions_come_after_the_bots_own(tmp_path):
    actions = bakery(tmp_path, {"shop.py": "def sell(servings): return {'sold': servings}"})
    assert len(run(actions, "book")["reference"]) == 8
    assert run(actions, "chinwag.skills.task.actions:book") == run(actions, "book")
    assert run(actions, "shop:sell") == {"sold": 12}
    with pytest.raises(ConfigError, match="Cannot load `shop:buy`"):
        actions.find("shop:buy")
    assert run(bakery(tmp_path, "def book(): return {'own': True}"), "book") == {"own": True}


# Functions


@pytest.mark.parametrize("kind", ["def", "async def"])
@pytest.mark.parametrize(
    ("parameters", "received"),
    [
        ("servings, /, flavour", {"servings": 12, "flavour": "lemon"}),
        ("note, *, boxed=True, extra=1", {"note": None, "boxed": True, "extra": 1}),
        ("note, **rest", {"note": None, "rest": ORDER | {"boxed": None}}),
        ("conversation, task, key", {"conversation": "ann", "task": "cake", "key": "key-1"}),
        ("now, arguments", {"now": "2027-01-04T09:00:00", "arguments": ORDER}),
    ],
)
def test_a_function_gets_what_it_names(tmp_path, kind, parameters, received):
    assert run(bakery(tmp_path, f"{kind} order({parameters}): return locals()")) == received


def test_objects_that_refer_to_each_other_make_a_result(tmp_path):
    code = """
        from dataclasses import dataclass
        @dataclass
        class Order:
            id: int
            parts: list
        def order():
            made = Order(7, [])
            made.parts += [made, made]
            return made
    """
    assert run(bakery(tmp_path, code)) == {"id": 7, "parts": [None, None]}


def test_a_slot_wins_over_a_special_name(tmp_path):
    actions = bakery(tmp_path, "def order(key, idempotency_key): return locals()")
    assert run(actions, key="brass") == {"key": "brass", "idempotency_key": "key-1"}


def test_annotations_convert_slots_and_results_convert_back(tmp_path):
    code = """
        from __future__ import annotations
        import datetime as dt
        from decimal import Decimal
        def order(pickup: dt.date | None, at: list[dt.time], wait: dt.timedelta, price: Decimal,
                  flavour: Unknown):
            return {"day": pickup + dt.timedelta(1), "at": [at[0].replace(hour=8)],
                    "wait": wait * 2, "price": price * 3, "odd": [float("nan"), {1}, b"x"]}
    """
    actions = bakery(tmp_path, code)
    assert run(actions, at=["19:30"], wait=45, price=0.1) == {
        "day": "2027-01-09", "at": ["08:30"], "wait": 90, "price": 0.3, "odd": [None, [1], "x"],
    }  # fmt: skip
    with pytest.raises(ActionError, match=r"^the slot does not fit the annotation of `pickup`$"):
        run(actions, pickup="private", at=[], wait=1, price=1)


@pytest.mark.parametrize(
    ("returned", "result"),
    [
        ("None", {}),
        ("'Done {x}.'", {"replies": [said("Done {x}.")]}),
        ("{'id': 1, 'replies': []}", {"id": 1}),
        ("('a', 'b')", {"items": ["a", "b"]}),
        (
            "{'replies': ['Hi', {'image': 'a.png', 'buttons': ['OK']}, {'text': []}, 5]}",
            {
                "replies": [
                    said("Hi"),
                    said("", image="a.png", buttons=[{"title": "OK", "payload": "OK"}]),
                ]
            },
        ),
    ],
)
def test_what_a_function_returns_becomes_a_result(tmp_path, returned, result):
    assert run(bakery(tmp_path, f"def order(): return {returned}")) == result


@pytest.mark.parametrize(
    "code",
    [
        "def order(): sys.exit()",
        "async def order(): sys.exit()",
        "async def leave(): sys.exit()\nasync def order(): await asyncio.create_task(leave())",
        "def order(): next(iter([]))",
        "def order(): return False",
        "def order(colour): ...",
    ],
)
def test_a_failure_ends_only_that_call(tmp_path, code):
    actions = bakery(tmp_path, f"import asyncio, sys\n{code}\nasync def fine(): return 'ok'")
    with pytest.raises(ActionError):
        run(actions)
    assert run(actions, "fine") == {"replies": [said("ok")]}


def test_async_validators_and_actions_share_one_loop(tmp_path):
    code = """
        import asyncio
        loops = set()
        async def validate_note(value): loops.add(asyncio.get_running_loop())
        async def order(): return {"same": loops == {asyncio.get_running_loop()}}
    """
    actions = bakery(tmp_path, code)
    actions.validated("cake", "note", "hi", request())
    assert run(actions) == {"same": True}


def test_hung_functions_block_neither_other_calls_nor_exit(tmp_path):
    (tmp_path / "actions.py").write_text(
        "import time\ndef hang(): time.sleep(600)\n"
        "async def hog(): time.sleep(600)\ndef fine(): return {'ok': 1}"
    )
    script = """
        import asyncio, sys
        from chinwag.config.schema import Bot
        from chinwag.records import Request
        from chinwag.skills.task.actions import Actions
        actions, request = Actions(Bot(name="B")), Request({}, "cake", None)
        async def main():
            names = ["hang"] * 60 + ["hog"]
            calls = [asyncio.wait_for(actions.find(name)(request), 0.2) for name in names]
            errors = await asyncio.gather(*calls, return_exceptions=True)
            print({type(error).__name__ for error in errors}, await actions.find("fine")(request))
        asyncio.run(main())
        print({"httpx", "rasa_sdk"} & set(sys.modules))
    """
    done = subprocess.run(
        [sys.executable, "-c", dedent(script)], cwd=tmp_path, capture_output=True, timeout=60
    )
    assert (done.stdout, done.stderr) == (b"{'TimeoutError'} {'ok': 1}\nset()\n", b"")


def test_choices_come_from_one_list_within_the_timeout(tmp_path):
    code = """
        import time
        def listed(flavour): return [flavour, 2]
        def held(): return {"count": 0, "free": []}
        def two(): return {"a": [1], "b": [2]}
        def slow(): time.sleep(1)
    """
    actions = bakery(tmp_path, code, actions={"slow": {"timeout": 0.05}})
    assert actions.choices("listed", request()) == ["lemon", "2"]
    assert actions.choices("held", request()) == []
    with pytest.raises(ActionError, match="one list"):
        actions.choices("two", request())
    with pytest.raises(TimeoutError):
        actions.ask("slow", request())


def test_validators_keep_replace_or_refuse(tmp_path):
    code = """
        from datetime import date, timedelta
        from chinwag import Refusal
        def validate_servings(count, flavour):
            if count > 20:
                raise Refusal(f"No {flavour} cake is that big.")
            return count != 13
        def validate_boxed(value): return True
        def validate_note(value): int(value)
        async def weekday(day: date): return day + timedelta(2) if day.weekday() == 5 else None
    """
    actions = bakery(tmp_path, code, SLOTS | {"pickup": {"type": "date", "validator": "weekday"}})

    def check(slot, value):
        try:
            return actions.validated("cake", slot, value, request())
        except Refusal as refusal:
            return f"refused: {refusal}"

    assert [check("servings", count) for count in (8, 13, 30)] == [
        8, "refused: ", "refused: No lemon cake is that big.",
    ]  # fmt: skip
    assert [check("pickup", f"2027-01-0{day}") for day in (8, 9)] == ["2027-01-08", "2027-01-11"]
    assert check("boxed", False) is False
    assert (check("note", "x"), check("flavour", "carrot")) == ("refused: ", "carrot")
    actions = bakery(tmp_path, code, {"note": {"type": "text", "validator": "weekdy"}})
    with pytest.raises(ConfigError, match=r"`weekday`\?.*def weekdy\(value\):"):
        actions.validator("cake", "note")


def test_parameters_and_results_are_read_without_running_anything(tmp_path):
    code = """
        def order(flavor, servings, now, size=1, **others):
            def inner():
                return 3
            if servings:
                return {"id": 1, "price": 2}
            if size:
                return
            return {"id": 1, "late": True}
        def merged(**slots): return {"id": 1, **slots}
        def computed(): return dict(id=1)
        def silent(): return None
    """
    actions = bakery(tmp_path, code)
    assert actions.unfilled("order", SLOTS) == ["flavor"]
    assert actions.results("order") == {"id", "price", "late"}
    assert list(map(actions.results, ["merged", "computed", "silent"])) == [None, None, set()]
