import shutil
from contextlib import ExitStack

import pytest
from mpremote import transport_serial
from serial.urlhandler import protocol_socket

from punto.flashing import download, trees
from punto.flashing.trees import tree_with
from tests.flashing import flash_image
from tests.flashing.desk import desk_with
from tests.flashing.mirror import serving_images
from tests.flashing.quick_mpremote import QUICK_TIME, ReadAheadPort
from tests.flashing.small_tree import COMPILED, SOURCE


@pytest.fixture(scope="session", autouse=True)
def no_real_download():
    """A test that did not ask for `mirror` still cannot download from beyond this machine."""
    with serving_images() as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv(download.ADDRESS_VARIABLE, server.url)
        patch.setenv("no_proxy", "127.0.0.1")
        yield


@pytest.fixture(autouse=True)
def quick_polling(monkeypatch):
    monkeypatch.setattr(transport_serial, "time", QUICK_TIME)
    monkeypatch.setattr(protocol_socket, "Serial", ReadAheadPort)


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    """Where images are downloaded from, with an empty cache. Put them in its `files`."""
    with serving_images() as server:
        monkeypatch.setenv(download.ADDRESS_VARIABLE, server.url)
        monkeypatch.setattr(download, "cache_folder", lambda: tmp_path / "cache")
        yield server


@pytest.fixture
def tree(monkeypatch):
    """Makes `punto flash` send a small firmware, which the test can change."""
    compiled_tree = dict(COMPILED)
    monkeypatch.setattr(
        trees, "tree_with", lambda game, compiled: compiled_tree if compiled else SOURCE
    )
    return compiled_tree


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
    # The files are put there beforehand, so that `punto flash` has only the last few to send.
    flash_image.write(data / "flash.img", tree_with(None, compiled=True))
    with desk_with(data=data) as desk:
        assert desk.flash().exit_code == 0
    return data


@pytest.fixture
def flashed(plug_in, flashed_data, tmp_path):
    """A board with Punto on it, waiting for a bet."""
    desk = plug_in(data=shutil.copytree(flashed_data, tmp_path / "board"))
    desk.player.settle()
    return desk
