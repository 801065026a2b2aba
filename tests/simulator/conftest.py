import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from punto import options
from punto.commands.play import command

PLAY = [sys.executable, "-m", "punto", "play"]


@pytest.fixture
def desk(tmp_path, pytestconfig):
    """How to start a process with no display, in a folder of its own."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in screens}
    environment |= {"PYTHONPATH": str(pytestconfig.rootpath), "SDL_AUDIODRIVER": "dummy"}
    return {"cwd": tmp_path, "env": environment}


@pytest.fixture
def start_play(desk):
    def start(*options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*PLAY, *options], text=True, **pipes, **desk)

    return start


@pytest.fixture
def punto_play(tmp_path, monkeypatch):
    """Runs a script through `punto play --headless`. The result has `events`, by kind."""

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(options, "default_data", lambda: tmp_path / "usual")

    def run(script, *given):
        (tmp_path / "script").write_bytes(script if isinstance(script, bytes) else script.encode())
        arguments = ["--headless", "--script", "script", *given]
        result = CliRunner().invoke(command, arguments, catch_exceptions=False)
        result.events = {}
        for event in map(json.loads, result.stdout.splitlines()):
            result.events.setdefault(event["event"], []).append(event)
        return result

    return run
