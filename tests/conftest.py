"""The tests play through the kit that Punto ships: see docs/testing.md."""

import pytest

from punto.testing import PANEL_BOARDS
from sim.runtimes import RUNTIMES

pytest_plugins = ["tests.browser"]


@pytest.fixture(params=RUNTIMES)
def runtime(request):
    """Runs a test on both. A missing MicroPython is an error, never a skip."""
    return request.param


@pytest.fixture(params=[*PANEL_BOARDS, "devkitc-ili9341"])
def board(request):
    """One board for each layout. The last has its buttons on another side of the large panel."""
    return request.param
