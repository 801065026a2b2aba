"""The tests play through the kit that Punto ships: see docs/testing.md."""

import gc
import os

import pytest

from punto.testing import PANEL_BOARDS
from sim.runtimes import RUNTIMES

pytest_plugins = ["tests.browser"]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Tests of the browser and of flashing often wait, so a spare worker keeps every core busy."""
    return (os.cpu_count() or 1) + 1


def pytest_configure():
    """Loading the tests makes millions of objects, and hardly any garbage."""
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("starts_first") is None)


def pytest_collection_finish():
    """What is loaded by now stays to the end, so the collector need not keep searching it."""
    gc.freeze()


@pytest.fixture(params=RUNTIMES)
def runtime(request):
    """Runs a test on both. A missing MicroPython is an error, never a skip."""
    return request.param


@pytest.fixture(params=[*PANEL_BOARDS, "devkitc-ili9341"])
def board(request):
    """One board for each layout. The last has its buttons on another side of the large panel."""
    return request.param


@pytest.fixture
def psram(monkeypatch):
    """For a test of the fetch that runs beside play. Without PSRAM, a stage fetches instead."""
    monkeypatch.setattr("punto.testing.devices.BOARD_HEAP", 1_000_000)
