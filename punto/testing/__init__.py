"""The test kit, as a pytest plugin. docs/testing.md is its manual.

pytest loads this module for every suite on the computer. So the simulator, which is slow to import,
is imported only inside the fixtures, when a test asks for one.
"""

from collections.abc import Generator, Iterator
from importlib import import_module
from typing import TYPE_CHECKING

import pytest

from punto.testing.stand_ins import StandInFinder

if TYPE_CHECKING:
    from punto.testing.card_service import CardApi
    from punto.testing.devices import Punto
    from punto.testing.player import Player

__all__ = ["CardApi", "Player", "Punto"]

# One board for each size of panel: 160x128, 240x135 and 320x240.
PANEL_BOARDS = ("reference", "feather-s2-reverse", "m5stack-core")

_MODULE_OF = {"CardApi": "card_service", "Player": "player", "Punto": "devices"}
_DEVICES = pytest.StashKey["Punto"]()


def __getattr__(name: str) -> object:
    """Imports a class when somebody asks for it, as a test's annotations do."""
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("punto", "Punto's test kit")
    group.addoption(
        "--punto-runtime",
        choices=("cpython", "micropython"),
        default="cpython",
        help="what runs the firmware; micropython gets a board's heap",
    )
    group.addoption("--punto-panels", action="store_true", help="run on every size of panel")
    group.addoption(
        "--punto-renew",
        action="store_true",
        dest="punto_renew",
        help="write the reference pictures",
    )
    parser.addini(
        "punto_screenshots",
        "the folder of reference pictures, for tests with no `screenshots` folder beside them",
    )


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """This is early enough for a conftest.py to import a game."""
    finder = StandInFinder()
    finder.install()
    early_config.add_cleanup(finder.remove)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "_punto_board" in metafunc.fixturenames and metafunc.config.getoption("punto_panels"):
        metafunc.parametrize("_punto_board", PANEL_BOARDS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """Checks the devices within the test, so that clipped text is a failure and not an error."""
    if _DEVICES not in item.stash:
        return (yield)
    with item.stash[_DEVICES].watching():
        return (yield)


@pytest.fixture
def _punto_board() -> str:
    """The board for a test that names none. `--punto-panels` replaces it."""
    return PANEL_BOARDS[0]


@pytest.fixture
def punto(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory, _punto_board: str
) -> Iterator["Punto"]:
    """`punto(game=, cards=, bankroll=, ...)` boots a device for this test, and gives its player."""
    from punto.testing.album import Album
    from punto.testing.devices import Punto

    config = request.config
    references = request.path.parent / "screenshots"
    if not references.is_dir() and (configured := config.getini("punto_screenshots")):
        references = config.rootpath / configured
    album = Album(references, tmp_path_factory.mktemp("punto"), config.getoption("punto_renew"))
    card_api = request.getfixturevalue("card_api") if "card_api" in request.fixturenames else None
    with Punto(_punto_board, config.getoption("punto_runtime"), album, card_api) as devices:
        request.node.stash[_DEVICES] = devices
        yield devices
    del request.node.stash[_DEVICES]  # pytest keeps every test's node until the end of the run.


@pytest.fixture
def card_api() -> Iterator["CardApi"]:
    """The mocked card service: the one behind this test's device, or alone for any HTTP client."""
    from punto.testing.card_service import CardApi

    with CardApi() as service:
        yield service
