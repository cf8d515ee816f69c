"""Getting the models: downloads, folders, the cache, and the wheel."""

import os
import socket
import subprocess
import sys
import threading
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path

import pytest
from servers import eventually

from chinwag import ModelError
from chinwag.models import cache
from chinwag.models.building import FILES, base_file

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


class Forbidding(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_error(403)

    do_GET = do_HEAD


@pytest.fixture
def small_bot(tmp_path):
    (tmp_path / "bot.yml").write_text("name: Pip\nchat: no\ncommonsense: no")
    return tmp_path


def test_a_failed_download_says_what_to_do(chinwag, small_bot, tmp_path):
    # As a proxy might.
    with ThreadingHTTPServer(("127.0.0.1", 0), Forbidding) as refusing:
        threading.Thread(target=refusing.serve_forever, daemon=True).start()
        hub = f"http://127.0.0.1:{refusing.server_port}"
        done = chinwag(
            "chat",
            small_bot,
            CHINWAG_CACHE=tmp_path / "cache",
            HF_HOME=tmp_path / "hub",
            HF_ENDPOINT=hub,
        )
        refusing.shutdown()
    assert done.returncode == 2
    assert "Could not download" in done.stderr
    assert "CHINWAG_MODELS" in done.stderr


def test_no_network_is_told_at_once(chinwag, small_bot, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub, started = f"http://127.0.0.1:{closed.getsockname()[1]}", time.monotonic()
        folders = {"CHINWAG_CACHE": tmp_path / "cache", "HF_HOME": tmp_path / "hub"}
        done = chinwag("chat", small_bot, HF_ENDPOINT=hub, **folders)
    assert (done.returncode, "refused" in done.stderr) == (2, True)
    assert time.monotonic() - started < 30  # the hub's own retries take longer


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("CHINWAG_CACHE", str(tmp_path))
    return tmp_path


def write(folder):
    (folder / "part").write_text("whole")


@pytest.mark.parametrize(
    ("cause", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "No space left"), ModelError)],
)
def test_a_build_that_is_cut_short_leaves_nothing(root, cause, raised):
    def fail(folder):
        write(folder)
        raise cause

    with pytest.raises(raised):
        cache.cached("thing", fail)
    assert not [*root.glob("*/part")]
    assert (cache.cached("thing", write) / "part").read_text() == "whole"


def test_of_two_first_runs_one_builds_and_the_other_says_that_it_waits(root, caplog, monkeypatch):
    monkeypatch.setattr(cache, "QUIET_SECONDS", 0.01)
    caplog.set_level("INFO", "chinwag")
    builds = []

    def build(folder):
        builds.append(folder)
        eventually(lambda: "Waiting for another" in caplog.text)
        write(folder)

    with ThreadPoolExecutor() as pool:
        assert [*pool.map(cache.cached, ["thing"] * 2, [build] * 2)] == [root / "thing"] * 2
    assert len(builds) == 1


def test_a_read_only_cache_is_used_and_what_it_lacks_is_made_elsewhere(root, monkeypatch):
    held, usual = cache.cached("held", write), os.access
    monkeypatch.setattr(os, "access", lambda path, mode: path != root and usual(path, mode))
    assert cache.cached("held", pytest.fail) == held
    made = cache.cached("lacking", write)
    assert (made / "part").exists() and root not in made.parents
    assert cache.cached("lacking", pytest.fail) == made


def test_onnxruntime_keeps_no_telemetry(tmp_path):
    inherited = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    code = "import chinwag.models.runtime"
    subprocess.run([sys.executable, "-c", code], env=inherited | home, check=True)
    assert not [*tmp_path.rglob("*onnxruntime*")]


def test_models_load_from_a_folder_and_a_damaged_cache_is_mended(chinwag, small_bot, tmp_path):
    folder = tmp_path / "models" / MINILM
    folder.mkdir(parents=True)
    for name in FILES:
        (folder / name).symlink_to(base_file(MINILM, name))
    settings = {"CHINWAG_CACHE": tmp_path / "cache", "CHINWAG_MODELS": tmp_path / "models"}
    first = chinwag("chat", small_bot, stdin="are you a bot?", **settings)
    (graph,) = (tmp_path / "cache").glob("router-*/model.onnx")
    with graph.open("r+b") as file:
        file.seek(1_000_000)
        file.write(b"rot" * 10)
    second = chinwag("chat", small_bot, stdin="are you a bot?", **settings)
    assert "damaged" in second.stderr
    assert second.stdout == first.stdout != ""

    graph.unlink()
    (folder / "model.safetensors").unlink()
    (folder / "model.safetensors").write_bytes(b"half a download")
    third = chinwag("chat", small_bot, **settings)
    assert third.returncode == 2
    assert f"{folder} is damaged" in third.stderr


def test_the_wheel_chats_outside_the_checkout(tmp_path):
    project = Path(__file__).parents[1]
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, project],
        check=True,
    )
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-compile"]
    if find_spec("uv"):  # then it has the packages in its cache already
        install = [sys.executable, "-m", "uv", "pip", "install", "-q", "--python", python]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*arguments):
        command = [tmp_path / "env/bin/chinwag", *arguments]
        return subprocess.run(
            command,
            input="cheap italian food in the centre",
            text=True,
            capture_output=True,
            cwd=tmp_path,
            env=environment,
        )

    assert "Forno Piccolo" in run("chat").stdout
    assert 'pip install ".[train]"' in run("rebuild", "ranker", "--data", ".").stderr
