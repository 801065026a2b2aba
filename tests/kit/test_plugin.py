"""The plugin in somebody else's suite: its options, its reports, and what it costs."""

import os
import re
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from PIL import Image

import punto.testing.devices  # noqa: F401  (numpy cannot be imported twice, as pytester would have it.)
from tests.kit.games import counter

pytest_plugins = ["pytester"]

ROOT = Path(__file__).parents[2]
KIT = ("-p", "punto.testing")


@pytest.fixture(autouse=True)
def only_this_plugin(monkeypatch):
    """Other plugins on this computer would only slow these runs down."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


def test_a_suite_that_does_not_use_it_pays_nothing(pytester):
    pytester.makepyfile("""
        import sys
        import threading

        import pytest

        def test_nothing_is_loaded():
            ours = {name for name in sys.modules if name.startswith(("punto", "sim.", "firmware"))}
            assert ours == {"punto", "punto.testing", "punto.testing.stand_ins"}
            assert not {"numpy", "PIL", "click", "requests"} & set(sys.modules)
            assert threading.active_count() == 1

        def test_this_is_still_not_micropython():
            with pytest.raises(ImportError):
                import micropython

        @pytest.fixture
        def punto():
            return "a fixture of the suite's own"

        def test_its_own_fixture_wins(punto):
            assert punto.startswith("a fixture")
    """)
    pytester.runpytest_subprocess(*KIT, "--punto-panels").assert_outcomes(passed=3)


def test_a_games_modules_import_and_the_real_ones_are_unharmed(pytester):
    folder = counter(pytester.path)
    imports = """
from micropython import const
import asyncio, framebuf, select, time
from firmware.modules import Borrowed
from firmware.shell.context import Context
from firmware.ui import menus, pages, theme, tunes
SIDE = const(2)
"""
    (folder / "game.py").write_text(imports + (folder / "game.py").read_text())
    pytester.makeconftest("from counter import game")
    pytester.makepyfile("""
        import asyncio, select, time
        from counter import game

        def test_it_draws():
            canvas = game.framebuf.FrameBuffer(bytearray(8), game.SIDE, 2, game.framebuf.RGB565)
            canvas.fill(game.theme.RED)
            assert canvas.pixel(1, 1) == game.theme.RED

        def test_the_real_modules_are_as_they_were():
            assert asyncio.run(asyncio.sleep(0, "slept")) == "slept"
            assert select.select and not hasattr(time, "ticks_ms")
    """)
    pytester.runpytest_subprocess(*KIT).assert_outcomes(passed=2)


def test_a_failure_shows_the_screen_and_a_crash_or_clipped_text_is_one(pytester):
    for flaw in "none", "crashes", "clips":
        counter(pytester.path / flaw, flaw)
    pytester.makepyfile("""
        def test_assertion(punto):
            assert punto(game="none/counter").screen == "BET"

        def test_crash(punto):
            punto(game="crashes/counter").press("top", "top", "top")

        def test_clipped(punto):
            punto(game="clips/counter").press("top", "top")
    """)
    result = pytester.runpytest(*KIT, "--tb=short")
    result.assert_outcomes(failed=3)
    result.stdout.fnmatch_lines(
        [
            "*The screen is COUNT: *Count 0*",
            '*File "crashes/counter/game.py", line 11, in play',
            "*text was clipped on COUNT*",
        ]
    )
    pictures = set(re.findall(r"(?:Its picture is|See) (.*\.png)", result.stdout.str()))
    assert [Image.open(path).size for path in pictures] == [(160, 128)] * 4


def test_the_options_run_a_test_on_micropython_and_on_every_panel(pytester):
    counter(pytester.path)
    pytester.makepyfile("""
        def test_first(punto):
            player = punto(game="counter")
            assert 0 < player.stats()["heap_used"] < 112_000
            player.looks_like("first")
    """)
    options = "--punto-runtime=micropython", "--punto-panels", "--punto-renew"
    pytester.runpytest(*KIT, *options).assert_outcomes(passed=3)
    sizes = {path.name: Image.open(path).size for path in pytester.path.glob("screenshots/*")}
    assert sizes == {
        "first-reference.png": (160, 128),
        "first-feather-s2-reverse.png": (240, 135),
        "first-m5stack-core.png": (320, 240),
    }


def test_a_reference_picture_keeps_every_colour_and_one_wrong_pixel_fails(pytester):
    pytester.makepyfile("""
        import os
        from PIL import Image

        def test_shades(punto):
            picture = Image.linear_gradient("L").convert("RGB")
            picture.putpixel((5, 0), (0, 0, int(os.environ["BLUE"])))
            punto.looks_like("shades", [picture], columns=1)
    """)

    def run(blue, *options):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("BLUE", str(blue))
            return pytester.runpytest(*KIT, *options)

    run(0).stdout.fnmatch_lines(["*shades.png does not exist yet*", "*--punto-renew*"])
    run(0, "--punto-renew").assert_outcomes(passed=1)
    run(0).assert_outcomes(passed=1)
    run(1).stdout.fnmatch_lines(["*differs between (7, 2) and (7, 2)*"])


def test_an_install_brings_the_plugin_and_a_new_game_passes_its_tests(pytester, monkeypatch):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(pytester.path), versions=["standard"])
    site = pytester.path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    assert {path.parent.name for path in site.glob("*/py.typed")} == {"firmware", "sim", "punto"}
    monkeypatch.setenv("PYTHONPATH", os.fspath(site))
    monkeypatch.delenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD")
    assert pytester.run(sys.executable, "-m", "punto", "new", "poker").ret == 0
    pytester.runpytest_subprocess("poker").assert_outcomes(passed=4)
