"""Starts each framework's server for the form bot, on loopback only."""

import hashlib
import json
import os
import signal
import socket
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from diners import FOLDER
from generated import written
from measuring import CHINWAG, HOST, KEPT, NotMeasuredError, run

START_SECONDS, STOP_SECONDS = 600, 20


@dataclass(frozen=True)
class Program:
    command: list[str]
    folder: Path
    port: int


@dataclass(frozen=True)
class Server:
    port: int
    started: float
    groups: list[int]

    def megabytes(self) -> float:
        """Resident, summed over every process that it has started."""
        table = run(["ps", "-A", "-o", "pgid=", "-o", "rss="])
        rows = [[int(cell) for cell in row.split()] for row in table.splitlines()]
        sizes = [kibibytes for group, kibibytes in rows if group in self.groups]
        return sum(sizes) * 1024 / 1e6


@dataclass(frozen=True)
class Setup:
    programs: list[Program]  # the first takes the messages
    log: Path
    api: str = "rest"

    @contextmanager
    def running(self) -> Iterator[Server]:
        """Starts the programs all at once, and waits until they listen."""
        started = time.perf_counter()
        with ExitStack() as stack:
            processes = [stack.enter_context(_process(each, self.log)) for each in self.programs]
            while not all(_listens(program.port) for program in self.programs):
                has_ended = any(process.poll() is not None for process in processes)
                if has_ended or time.perf_counter() - started > START_SECONDS:
                    raise NotMeasuredError(f"The server did not start:\n{self.log.read_text()}")
                time.sleep(0.01)
            yield Server(self.programs[0].port, started, [process.pid for process in processes])


def chinwag(folder: Path, options: Namespace) -> Setup:
    run([*CHINWAG, "train", FOLDER])
    [port] = _free_ports(1)
    flags = [f"--host={HOST}", f"--port={port}", f"--workers={options.workers}"]
    flags += [f"--store={options.store}"] if options.store else []
    server = Program([*CHINWAG, "serve", str(FOLDER), *flags], Path.cwd(), port)
    return Setup([server], folder / "chinwag.log", options.api)


def rasa(folder: Path, python: Path) -> Setup:
    model, (port, action_port) = _rasa_model(python), _free_ports(2)
    endpoint = {"action_endpoint": {"url": f"http://{HOST}:{action_port}/webhook"}}
    written(folder, {"endpoints.yml": endpoint, "credentials.yml": {"rest": None}})
    server = ["rasa", "run", f"--model={model}", f"--interface={HOST}", f"--port={port}"]
    actions = ["rasa_sdk", "--actions=rasa_actions", f"--port={action_port}"]
    programs = [
        Program([python, "-m", *server], folder, port),
        Program([python, "-m", *actions], FOLDER, action_port),
    ]
    return Setup(programs, folder / "rasa.log")


def _rasa_model(python: Path) -> Path:
    import form_rasa

    files = form_rasa.project()
    digest = hashlib.sha256(json.dumps([str(python), files]).encode()).hexdigest()[:12]
    folder = KEPT / f"rasa-{digest}"
    if not (model := folder / "models" / "form.tar.gz").exists():
        print(f"Training Rasa, once, in {folder}", file=sys.stderr)
        run([python, "-m", "rasa", "train", "--fixed-model-name=form"], written(folder, files))
    return model


@contextmanager
def _process(program: Program, log: Path) -> Iterator[subprocess.Popen[bytes]]:
    with log.open("ab") as output:
        process = subprocess.Popen(
            program.command,
            cwd=program.folder,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(STOP_SECONDS)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server((HOST, 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
