"""The standard modules that the manual offers work everywhere, and the others are caught."""

import re
from pathlib import Path

import pytest

from sim import build
from sim.errors import SimulatorError
from sim.mistakes.source import check_source
from sim.web.server import SiteServer
from sim.web.site import site_files
from tests.web.tab import Tab, quick_context

STANDARD = Path(__file__).parent / "standard"


def test_the_game_here_uses_each_module_that_the_manual_lists():
    manual = (build.PACKAGES / "docs/game-reference.md").read_text("utf-8")
    section = manual.partition("## Standard modules")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    used = re.findall(r"^(?:import|from) (\w+)\b(?!\.)", (STANDARD / "game.py").read_text(), re.M)
    assert sorted(re.findall(r"`(\w+)`", first_cells)) == sorted(used)


def test_they_work_in_the_simulator_and_a_seed_decides_random(punto, runtime):
    first, again, other = (
        punto(STANDARD, runtime=runtime, seed=seed).events("checked")[0] for seed in (1, 1, 2)
    )
    assert first["wrong"] == []
    assert first["chance"] == again["chance"] != other["chance"]


def test_they_work_in_a_browser_and_random_differs_at_each_start(browser):
    with SiteServer() as server:
        server.files = site_files(api=server.url, game_folder=STANDARD)
        tab = Tab(quick_context(browser, service_workers="block"), server.url)
        tab.reload()
        first, second = tab.events("checked")
    assert first["wrong"] == [] and first["chance"] != second["chance"]


@pytest.mark.parametrize(
    ("source", "missing"),
    [
        ("import itertools", "itertools"),
        ("from dataclasses import dataclass", "dataclasses"),
        ("from __future__ import annotations", "__future__"),
        ("from collections.abc import Iterable", "collections.abc"),
        ("def deal():\n    import enum", "enum"),
        ("from random import choice, sample", "random.sample"),
        ("import random as chance\nchance.shuffle([])", "random.shuffle"),
    ],
)
def test_what_a_board_lacks_is_named_with_its_line(punto, tmp_path, source, missing):
    (tmp_path / "poker").mkdir()
    (tmp_path / "poker/game.py").write_text(source)
    line = len(source.splitlines())
    with pytest.raises(SimulatorError, match=f"game.py, line {line}: a board has no `{missing}`"):
        punto(tmp_path / "poker")


@pytest.mark.parametrize(
    "source",
    [
        "if TYPE_CHECKING:\n    from typing import Any",
        "try:\n    import typing\nexcept ImportError:\n    pass",
        "from . import types\nfrom .enum import SUITS",
        "import machine, sys",
        "random = Dealer()\nrandom.shuffle()",
    ],
)
def test_what_would_run_on_a_board_is_let_through(tmp_path, source):
    (tmp_path / "game.py").write_text(source + "\nimport itertools")
    with pytest.raises(SimulatorError, match="no `itertools`"):
        check_source(tmp_path / "game.py")
