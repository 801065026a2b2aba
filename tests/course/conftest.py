import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from punto.cli import main


@pytest.fixture
def run_punto():
    """Run a command to its end, in this process."""
    return lambda *arguments: CliRunner().invoke(main, [str(word) for word in arguments])


@pytest.fixture
def spawn():
    """Start a command in a process of its own."""
    started = []

    def start(*arguments):
        call = [sys.executable, "-m", "punto", *map(str, arguments)]
        pipe = subprocess.PIPE
        started.append(subprocess.Popen(call, stdout=pipe, stderr=pipe, encoding="utf-8"))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def tables(tmp_path):
    """A copy of the sample tables, made by `punto train 20000 --seed 1` in format version 1."""
    return Path(shutil.copytree(Path(__file__).parent / "tables-v1", tmp_path / "tables"))
