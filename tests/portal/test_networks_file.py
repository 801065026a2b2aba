"""networks.json, as the firmware and `punto config show` read it."""

import re
from pathlib import Path

import pytest

from firmware.storage import networks
from tests.flashing.desk import punto

SAMPLE = (Path(__file__).parent / "networks-v1.json").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_opens_however_an_editor_saved_it(encoding):
    raw = SAMPLE.replace(", ", ",\r\n\r\n").replace('"ssid"', '"SSID"').encode(encoding)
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
    ],
    ids=["empty", "a list", "cut short", "no format", "no name", "too large", "no list"],
)
def test_damage_is_named_without_quoting_a_password(text):
    found, problem = networks.parse(text.encode())
    assert not found and problem.startswith("is damaged") and "made-up" not in problem


def test_config_show_lists_the_names_and_no_password(tmp_path):
    file = tmp_path / "flash" / networks.FILE
    file.parent.mkdir()
    file.write_text(SAMPLE)
    shown = punto("config", "show", "--data", tmp_path)
    assert re.findall(r"saved network +(.*)", shown.stdout) == ["Café 🎲", "Library"]
    assert "made-up" not in shown.stdout + shown.stderr

    file.write_text('{"format": 2}')
    assert "from a newer Punto" in punto("config", "show", "--data", tmp_path).stderr
