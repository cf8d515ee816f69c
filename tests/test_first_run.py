"""Getting the models: downloads, folders, the cache, and the wheel."""

import os
import subprocess
import sys
import threading
import venv
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from chinwag.models.building import FILES, base_file

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


class Forbidding(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_error(403)

    do_GET = do_HEAD


@pytest.fixture
def small_bot(tmp_path):
    (tmp_path / "bot.yml").write_text("name: Pip")
    return tmp_path


def test_a_failed_download_says_what_to_do(chinwag, small_bot, tmp_path):
    # As a proxy might. The hub's client would retry a refused connection for most of a minute.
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
