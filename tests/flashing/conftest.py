import shutil
from contextlib import ExitStack

import pytest

from tests.flashing.desk import desk_with


@pytest.fixture
def plug_in():
    """`plug_in(**options)` gives a virtual board that lasts as long as the test."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(desk_with(**options))


@pytest.fixture
def blank(plug_in):
    return plug_in()


@pytest.fixture(scope="session")
def flashed_data(tmp_path_factory):
    data = tmp_path_factory.mktemp("flashed")
    with desk_with(data=data) as desk:
        assert desk.flash().exit_code == 0
    return data


@pytest.fixture
def flashed(plug_in, flashed_data, tmp_path):
    """A board with Punto on it, waiting for a bet."""
    desk = plug_in(data=shutil.copytree(flashed_data, tmp_path / "board"))
    desk.player.settle()
    return desk
