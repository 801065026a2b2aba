from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from sim.runtimes import RUNTIMES
from tests.playing import PANELS, playing

pytest_plugins = ["tests.browser"]

SCREENSHOTS = Path(__file__).parent / "screenshots"


def pytest_addoption(parser):
    parser.addoption("--renew-screenshots", action="store_true", help="rewrite the references")


@pytest.fixture(params=RUNTIMES)
def runtime(request):
    """Runs a test on both. A missing MicroPython is an error, never a skip."""
    return request.param


@pytest.fixture(params=PANELS)
def board(request):
    """One board for each layout."""
    return request.param


@pytest.fixture
def play():
    """`play(**options)` boots a device that lasts as long as the test: see `playing`."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(playing(**options))


@pytest.fixture
def looks_like(request, tmp_path):
    """Compares pictures, side by side, with tests/screenshots/NAME.png."""

    def compare(name, pictures, columns=4):
        width, height = (side + 4 for side in pictures[0].size)
        sheet = Image.new("RGB", (width * columns, height * -(-len(pictures) // columns)), "gray")
        for index, picture in enumerate(pictures):
            sheet.paste(picture, (index % columns * width + 2, index // columns * height + 2))
        path = SCREENSHOTS / f"{name}.png"
        if request.config.getoption("--renew-screenshots"):
            path.parent.mkdir(exist_ok=True)
            sheet.quantize(64, dither=Image.Dither.NONE).save(path, optimize=True)
        reference = Image.open(path).convert("RGB")
        if sheet.size != reference.size or ImageChops.difference(sheet, reference).getbbox():
            sheet.save(tmp_path / path.name)
            pytest.fail(f"{tmp_path / path.name} differs from {path}; `make screenshots` renews it")

    return compare
