import asyncio
import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import settings
from servers import Postgres, Server, postgres_programs

from chinwag import Agent

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")

MONDAY_MORNING = datetime(2027, 1, 4, 9)
SPOKES = Path(__file__).parent / "rasa_project"


class Chat:
    """One conversation, driven a line at a time."""

    def __init__(self, agent, conversation=None):
        self.agent, self.id = agent, conversation or uuid4().hex

    def __call__(self, *lines, now=None):
        """Says each line and returns the last turn."""
        return [asyncio.run(self.agent.respond(line, self.id, now=now)) for line in lines][-1]


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CHINWAG_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="session")
def concierge():
    agent = Agent.load(store="sqlite://", now=MONDAY_MORNING)
    yield agent
    agent.close()


@pytest.fixture(scope="module")
def spokes():
    agent = Agent.load(SPOKES, store="sqlite://", now=MONDAY_MORNING)
    yield agent
    agent.close()


@pytest.fixture
def say(concierge):
    return Chat(concierge)


@pytest.fixture
def load():
    """Loads a bot, and returns a conversation with it."""
    agents = []

    def start(bot="concierge", store="sqlite://", conversation=None):
        agents.append(Agent.load(bot, store=store, now=MONDAY_MORNING))
        return Chat(agents[-1], conversation)

    yield start
    for agent in agents:
        agent.close()


@pytest.fixture
def chinwag():
    """Runs the command, and checks that whatever happens there is no traceback."""

    def run(*arguments, stdin=b"", **environment):
        done = subprocess.run(
            [sys.executable, "-m", "chinwag", *map(str, arguments)],
            input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            capture_output=True,
            env=os.environ | {name: str(value) for name, value in environment.items()},
            timeout=600,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture
def serve(tmp_path):
    """Starts `chinwag serve` in a process of its own, by default on the counter bot."""
    servers = []

    def start(*arguments, **environment):
        servers.append(Server(tmp_path, *arguments, **environment))
        return servers[-1].start()

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def postgres_server():
    if not (programs := postgres_programs()):
        pytest.skip("PostgreSQL's initdb and pg_ctl are not installed")
    server = Postgres(programs)
    yield server
    server.remove()


@pytest.fixture
def postgres(postgres_server):
    """The URL of a new, empty database."""
    postgres_server.start()
    return postgres_server.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def store_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres")
    return f"sqlite:///{tmp_path / 'chats.db'}"
