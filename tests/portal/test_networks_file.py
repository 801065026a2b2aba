"""networks.json, as the firmware and `punto config show` read it."""

import re
from pathlib import Path

import pytest

from firmware.storage import networks
from tests.flashing.desk import run_punto

SAMPLE = (Path(__file__).parent / "networks-v1.json").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_opens_however_an_editor_saved_it(encoding):
    raw = SAMPLE.replace(", ", ",\r\n\r\n").encode(encoding)
    assert networks.parse(raw) == ([("Café 🎲", "made-up-for-a-test"), ("Library", "")], "")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        SAMPLE[:-5],
        SAMPLE.replace('"format": 1', '"format": 0'),
        SAMPLE.replace('"Library"', "[]"),
        SAMPLE.ljust(5000),
        '{"format": 1, "networks": 7}',
        "[" * 4000,
    ],
    ids=["empty", "a list", "cut short", "no format", "no name", "too large", "no list", "deep"],
)
def test_a_damaged_file_gives_no_networks(text):
    found, problem = networks.parse(text.encode())
    assert not found and problem == "is damaged"


def test_config_show_lists_the_names_and_no_password(tmp_path):
    file = tmp_path / "flash" / networks.FILE
    file.parent.mkdir()
    file.write_text(SAMPLE)
    shown = run_punto("config", "show", "--data", tmp_path)
    assert re.findall(r"saved network +(.*)", shown.stdout) == ["Café 🎲", "Library"]
    assert "made-up" not in shown.stdout + shown.stderr

    file.write_text('{"format": 2}')
    assert "from a newer Punto" in run_punto("config", "show", "--data", tmp_path).stderr
