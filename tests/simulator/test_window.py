"""The window, under SDL's dummy drivers."""

from contextlib import ExitStack

import numpy as np
import pygame
import pytest

from sim.frontends import window


@pytest.fixture
def open_window(play, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with ExitStack() as stack:

        def opened(scale=2, **options):
            player = play(**options)
            return player, stack.enter_context(window.shown(player.device, scale, "A test"))

        yield opened


def post(player, kind, then_ms=0, **fields):
    pygame.event.post(pygame.Event(kind, fields))
    player.device.run(then_ms)


def strike(player, key, ms=0):
    post(player, pygame.KEYDOWN, ms, key=key)
    post(player, pygame.KEYUP, 200, key=key)


def test_keys_tap_and_hold_the_buttons(open_window):
    player, _ = open_window()
    for key in pygame.K_RIGHT, pygame.K_RETURN, pygame.K_DOWN:
        strike(player, key)
    strike(player, pygame.K_RIGHT, 800)
    strike(player, pygame.K_UP)
    player.device.each_frame = None
    assert player.hand()["bets"] == {"banker": 2000, "tie": 1000}


@pytest.mark.parametrize("board", ["reference", "feather-s2-reverse", "m5stack-core"])
def test_a_click_presses_the_button_under_it_and_no_other(open_window, board):
    player, shown = open_window(board=board)
    for place in shown.handheld.centres["bottom"], (5, 5), shown.handheld.centres["bottom"]:
        post(player, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=tuple(place))
        post(player, pygame.MOUSEBUTTONUP, 200, button=pygame.BUTTON_LEFT, pos=(0, 0))
    player.device.each_frame = None
    assert player.hand()["bets"] == {"banker": 2000}


def test_typed_text_reaches_the_serial_console(open_window):
    player, _ = open_window(game="sudoku")
    before = player.picture()
    post(player, pygame.TEXTINPUT, 200, text="s")
    assert player.picture() != before


@pytest.mark.parametrize("scale", [1, 3])
def test_each_pixel_of_the_panel_is_a_crisp_square(open_window, scale):
    player, shown = open_window(scale)
    player.device.run(100)
    drawn = pygame.surfarray.array3d(shown.surface.subsurface(shown.handheld.glass))
    expected = player.hardware.panel.picture().repeat(scale, 0).repeat(scale, 1)
    assert np.array_equal(drawn.swapaxes(0, 1), expected)


def test_closing_the_window_ends_the_run(open_window):
    player, _ = open_window()
    with pytest.raises(window.WindowClosed):
        post(player, pygame.QUIT, 1000)


def test_a_script_plays_in_the_window_and_then_exits_0(start_play, desk, tmp_path):
    desk["env"]["SDL_VIDEODRIVER"] = "dummy"
    (tmp_path / "script").write_text("press center\n")
    with start_play("--seed", "1", "--scale", "1", "--script", "script") as process:
        log, messages = process.communicate(timeout=60)
    assert (process.returncode, messages) == (0, "")
    assert '"10"' in log.splitlines()[-1]
