"""Real servers for the tests, on loopback: chinwag's and PostgreSQL."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import httpx

COUNTER = Path(__file__).parent / "bots" / "counter"
TO_CONFIRMATION = ("order a cake", "lemon", "12", "Happy birthday")
NOT_INHERITED = re.compile(r"(?i)SLACK_|TELEGRAM_|CHINWAG_(TOKEN|STORE)|(https?|all)_proxy")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def counter_with(folder, settings):
    """A copy of the counter bot, with one more line in its file."""
    bot = shutil.copytree(COUNTER, folder / "counter")
    with (bot / "bot.yml").open("a") as file:
        file.write(f"{settings}\n")
    return bot


def eventually(check, seconds=20):
    """The first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, f"still {found!r} after {seconds} s"
        time.sleep(0.03)
    return found


class Server:
    """It keeps its port and its data when it is killed and started again."""

    def __init__(self, folder, *options, bot=COUNTER, **environment):
        self.port, self.data = free_port(), folder / "data"
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = folder / f"serve-{self.port}.log"
        self._command = [sys.executable, "-m", "chinwag", "serve", bot, "--port", self.port]
        self._command += ["--now", "2027-01-04T09:00", *options]
        inherited = {k: v for k, v in os.environ.items() if not NOT_INHERITED.match(k)}
        self.environment = inherited | {"CHINWAG_DATA": self.data} | environment
        self.http = httpx.Client(
            base_url=self.url, timeout=60, trust_env=False, limits=httpx.Limits()
        )
        self.process = None

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [str(word) for word in self._command],
                env={name: str(value) for name, value in self.environment.items()},
                stdout=subprocess.DEVNULL,
                stderr=log,
                start_new_session=True,
            )
        eventually(self._is_ready, 300)
        return self

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        self.http.close()
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(15)
        self.kill()

    def post(self, conversation, text, **more):
        path = f"/v1/conversations/{conversation}/messages"
        return self.http.post(path, json={"text": text, **more})

    def say(self, conversation, *lines):
        """The last turn."""
        return [self.post(conversation, line).raise_for_status().json() for line in lines][-1]

    def turns(self, conversation):
        return self.http.get(f"/v1/conversations/{conversation}").raise_for_status().json()["turns"]

    @property
    def orders(self):
        """The conversation of each run of the counter bot's action."""
        return [c for file in self.data.glob("bots/*/orders") for c in file.read_text().split()]

    @property
    def log(self):
        return self._log.read_text()

    @property
    def events(self):
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        with suppress(httpx.TransportError):
            return self.http.get("/health").is_success


def said(turn):
    return " ".join(reply["text"] for reply in turn["replies"])


def postgres_programs():
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


class Postgres:
    def __init__(self, programs):
        self._programs, self.port = programs, free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="chinwag-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync")

    def start(self):
        if not (self._folder / "data" / "postmaster.pid").exists():
            options = f"-h 127.0.0.1 -p {self.port} -k ''"
            self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate")

    def new_database(self):
        name = f"bot_{uuid4().hex[:8]}"
        self._run("createdb", "-h", "127.0.0.1", "-p", self.port, "-U", "test", name)
        return f"postgresql://test@127.0.0.1:{self.port}/{name}"

    def remove(self):
        with suppress(subprocess.CalledProcessError):
            self.crash()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        command = [str(word) for word in (self._programs / program, *arguments)]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)
