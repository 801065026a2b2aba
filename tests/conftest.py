"""The tests play through the kit that Punto ships: see docs/testing.md."""

from pathlib import Path

import pytest

from sim.runtimes import RUNTIMES

pytest_plugins = ["punto.testing", "tests.browser"]


def pytest_addoption(parser):
    parser.addoption("--renew-screenshots", action="store_true", dest="punto_renew")


@pytest.fixture(params=RUNTIMES)
def runtime(request):
    """Runs a test on both. A missing MicroPython is an error, never a skip."""
    return request.param


@pytest.fixture(params=["reference", "feather-s2-reverse", "m5stack-core", "devkitc-ili9341"])
def board(request):
    """One board for each layout. The last has its buttons on another side of the large panel."""
    return request.param


@pytest.fixture
def play(punto):
    return punto


@pytest.fixture
def looks_like(request, tmp_path):
    from punto.testing.album import Album
    from punto.testing.devices import Punto

    references = Path(__file__).parent / "screenshots"
    album = Album(references, tmp_path, request.config.getoption("punto_renew"))
    return Punto(album=album).looks_like
