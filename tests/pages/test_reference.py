"""The API's reference, in real Chromium."""

import os
import shutil
import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect

from chinwag.audio.clips import RATE, as_wav


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_each_operation_has_an_example_that_works(visit, server, tmp_path):
    (tmp_path / "clip.wav").write_bytes(as_wav(np.zeros(RATE)))
    paths = server.http.get("/openapi.json").json()["paths"]
    examples = visit(f"{server.url}/docs").page.locator("pre")
    expect(examples).to_have_count(sum(map(len, paths.values())))
    visitor = server.http.post("/chat/visitors").json()["visitor"]
    for example in examples.all_inner_texts():
        done = subprocess.run(
            ["sh", "-c", f"{example} --silent --show-error --fail"],
            env={"PATH": os.environ["PATH"], "VISITOR": visitor},
            cwd=tmp_path,
            capture_output=True,
        )
        assert done.returncode == 0, (example, done.stderr)
