"""Nothing is lost or done twice, whatever is killed, full or down."""

import itertools
import os
import random
import resource
import shutil
import signal
import socket
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from servers import COUNTER, TO_CONFIRMATION, Server, eventually, said

FORM = [
    ("order a cake", "Which flavour?"),
    ("carrot", "For how many people?"),
    ("12", "What should we write on it?"),
    ("brief", "Shall I order it?"),
    ("yes", ""),
]


class RestartingServer(Server):
    def __init__(self, folder, *options):
        super().__init__(folder, *options)
        self._pid_file = folder / "pid"
        self._command[1:3] = [Path(__file__).with_name("restarter.py"), self._pid_file]

    def kill_and_restart(self):
        pid = int(self._pid_file.read_text())
        self._pid_file.unlink()
        os.kill(pid, signal.SIGKILL)
        eventually(self._pid_file.exists)
        eventually(self._is_ready, 300)


@pytest.fixture
def restarting(tmp_path, store_url):
    server = RestartingServer(tmp_path, "--store", store_url)
    yield server.start()
    server.stop()


def until_answered(server, conversation, text, id):
    """As a careful client does it."""
    while True:
        with suppress(httpx.TransportError):
            if (answer := server.post(conversation, text, id=id)).status_code != 503:
                return answer.raise_for_status().json()
        time.sleep(0.05)


def kill_under_load(server, kills):
    stop, acknowledged, chance = threading.Event(), {}, random.Random(0)

    def order_cakes(sender):
        for conversation in (f"{sender}-{number}" for number in itertools.count()):
            turns = [until_answered(server, conversation, text, text) for text, _ in FORM]
            acknowledged[conversation] = turns
            if stop.is_set():
                return

    with ThreadPoolExecutor(6) as pool:
        senders = [pool.submit(order_cakes, sender) for sender in range(6)]
        try:
            for _ in range(kills):
                time.sleep(chance.uniform(0.1, 0.4))
                server.kill_and_restart()
        finally:
            stop.set()
        for sender in senders:
            sender.result()
    return acknowledged


def test_sigkill_under_load_loses_nothing_and_repeats_nothing(restarting, store_url):
    server = restarting
    acknowledged = kill_under_load(server, 50 if store_url.startswith("sqlite") else 10)
    runs, outcomes = Counter(server.orders), Counter()
    for conversation, turns in acknowledged.items():
        assert [*map(said, server.turns(conversation))] == [*map(said, turns)]
        assert all(said(turn).endswith(ask) for turn, (_, ask) in zip(turns, FORM, strict=True))
        is_done = said(turns[-1]) == "Ordered. Your number is N12."
        assert is_done or "can't tell whether that went through" in said(turns[-1])
        assert runs[conversation] in ((1,) if is_done else (0, 1))
        outcomes[is_done] += 1
    assert outcomes[True] and outcomes[False]  # some kills did fall inside an action


@pytest.mark.parametrize("next_message", ["yes", "cancel", "did that go through?"])
def test_an_action_cut_off_by_a_crash_is_reported_as_unknown(serve, next_message):
    server = serve()
    server.say("a", "order a cake", "lemon", "12", "Forever")
    with ThreadPoolExecutor() as pool:
        pool.submit(server.post, "a", "yes")
        eventually(lambda: server.orders)
        server.kill()
    assert "can't tell whether" in said(server.start().say("a", next_message))
    assert "can't tell whether" in said(server.say("a", "yes", "did that go through?"))
    assert server.orders == ["a"]


def test_a_result_waits_for_the_database_to_return(serve, postgres, postgres_server):
    server = serve("--store", postgres)
    server.say("a", "order a cake", "lemon", "12", "slow")
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(server.post, "a", "yes")
        eventually(lambda: server.orders)
        postgres_server.crash()
        time.sleep(4.5)  # until the action has ended
        postgres_server.start()
    assert said(answer.result().json()) == "Ordered. Your number is N12."


def test_forgetting_waits_for_the_turn_under_way(serve):
    server = serve()
    server.say("a", "order a cake", "lemon", "12", "slow")
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(server.say, "a", "yes")
        eventually(lambda: server.orders)
        assert server.http.delete("/v1/conversations/a").json() == {"forgotten": True}
    assert (said(answer.result()), server.turns("a")) == ("Ordered. Your number is N12.", [])


def test_workers_take_a_conversations_messages_in_order(serve, postgres):
    first, second = serve("--store", postgres), serve("--store", postgres)
    first.say("a", "order a cake", "lemon", "12", "slow")
    lines = [
        (first, "yes"),
        (first, "order a cake"),
        (second, "carrot"),
        (first, "7"),
        (second, "Hooray"),
    ]
    with ThreadPoolExecutor(len(lines)) as pool:
        for server, text in lines:
            pool.submit(server.post, "a", text)
            time.sleep(0.3)  # so that they arrive in this order, while the first is under way
        assert said(second.say("b", "when are you open")) == "We are open from 9 to 5."
        assert len(second.turns("a")) == 4
    assert said(second.turns("a")[-1]) == "A carrot cake for 7, saying Hooray. Shall I order it?"


def test_a_dead_workers_conversation_goes_on_elsewhere(serve, postgres):
    first, second = serve("--store", postgres), serve("--store", postgres)
    first.say("a", "order a cake", "lemon", "12", "Forever")
    with ThreadPoolExecutor() as pool:
        pool.submit(first.post, "a", "yes", id="m")
        eventually(lambda: first.orders)
        retry = pool.submit(second.post, "a", "yes", id="m")
        first.kill()
    assert "can't tell whether" in said(retry.result().json())
    assert first.orders == ["a"]


def test_a_burst_over_several_workers_gets_a_turn_each(serve, store_url):
    server = serve("--store", store_url, "--workers", 2)
    server.say("a", *TO_CONFIRMATION)

    def send(number):
        body = {"text": "yes", "id": number // 2}
        return httpx.post(
            f"{server.url}/v1/conversations/a/messages", json=body, timeout=60, trust_env=False
        )

    with ThreadPoolExecutor(20) as pool:
        numbers = [answer.json()["number"] for answer in pool.map(send, range(40))]
    assert Counter(numbers) == dict.fromkeys(range(5, 25), 2)
    assert server.orders == ["a"]
    assert "chinwag_turn_seconds_count 24.0" in server.http.get("/metrics").text


def test_it_recovers_from_a_database_that_is_down(serve, postgres, postgres_server):
    server = serve("--store", postgres)
    server.say("a", *TO_CONFIRMATION)
    postgres_server.crash()
    refusal = server.post("a", "yes")
    assert (refusal.status_code, server.http.get("/health").status_code) == (503, 503)
    assert "127.0.0.1" not in refusal.text
    assert server.orders == []
    postgres_server.start()
    assert said(server.say("a", "yes")) == "Ordered. Your number is N12."
    assert server.http.get("/health").is_success


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
def test_it_recovers_from_a_full_disk(serve):
    server = serve()
    server.say("a", *TO_CONFIRMATION)
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    assert (server.post("a", "yes").status_code, server.post("b", "hi").status_code) == (503, 503)
    assert (server.http.get("/health").status_code, server.orders) == (503, [])
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert said(server.say("a", "yes")) == "Ordered. Your number is N12."


def test_an_action_server_that_hangs_gets_a_clear_reply(serve, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        webhook = f"http://127.0.0.1:{silent.getsockname()[1]}/webhook"
        task = "tasks: {ring: {examples: [ring me back], confirm: 'Now?', action: action_ring}}"
        (tmp_path / "bot.yml").write_text(
            f"name: B\naction_server: {webhook}\naction_timeout: 1\n{task}"
        )
        server = serve(bot=tmp_path)
        assert "can't tell whether" in said(server.say("a", "ring me back", "yes"))
        assert said(server.say("b", "ring me back")) == "Now?"


def test_a_conversation_survives_a_new_version_of_its_bot(serve, tmp_path):
    bot = shutil.copytree(COUNTER, tmp_path / "bot")
    server = serve(bot=bot)
    server.say("a", *TO_CONFIRMATION)
    server.say("b", "pay my bill")
    server.kill()
    text = (bot / "bot.yml").read_text().replace("  pay:", "  settle:")
    day = '      day: {type: date, ask: "Which day?"}\n'
    (bot / "bot.yml").write_text(text.replace("      note:", f"{day}      note:"))
    server.start()
    assert said(server.say("a", "yes")) == "Which day?"
    assert server.say("a", "friday", "yes")["actions"][0]["arguments"]["day"] == "2027-01-08"
    assert said(server.say("b", "order a cake")) == "Which flavour?"


def test_a_turn_under_way_ends_before_the_server_does(serve):
    server = serve()
    server.say("a", "order a cake", "lemon", "12", "slow")
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(server.say, "a", "yes")
        eventually(lambda: server.orders)
        server.process.terminate()
    assert said(answer.result()) == "Ordered. Your number is N12."
    server.process.wait(20)
    assert [event["level"] for event in server.events] == ["info"] * 5
