"""The window, under SDL's dummy drivers."""

from contextlib import ExitStack
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from sim import child
from sim.frontends import window


class FakeTime:
    """Stands in for real time, and posts events when they fall due."""

    def __init__(self):
        self.now = 1000.0
        self.due = []

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        while self.due and self.due[0][0] <= self.now:
            pygame.event.post(self.due.pop(0)[1])

    def press(self, key, after_s, for_s):
        for kind, delay in (pygame.KEYDOWN, after_s), (pygame.KEYUP, after_s + for_s):
            self.due.append((self.now + delay, pygame.Event(kind, key=key)))
        self.due.sort(key=lambda entry: entry[0])


@pytest.fixture
def real_time(monkeypatch):
    monkeypatch.setattr(window, "time", FakeTime())
    return window.time


@pytest.fixture
def open_window(punto, monkeypatch, real_time):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with ExitStack() as stack:

        def opened(scale=2, **options):
            player = punto(**options)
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


@pytest.mark.parametrize("frame_s", [0, 0.02, 0.08])
def test_a_hold_is_half_a_second_of_real_time_however_the_device_lags(
    open_window, real_time, frame_s
):
    player, shown = open_window(game="blackjack")  # A tap adds a chip, and a hold adds ten.

    def slow_frame():
        real_time.sleep(frame_s)
        shown.frame()

    player.device.each_frame = slow_frame
    stake = 10
    for seconds, chips in (0.01, 1), (0.4, 1), (0.6, 10), (1.5, 10):
        real_time.press(pygame.K_RIGHT, 0, seconds)
        player.device.run(2000)
        stake += 10 * chips
        player.expect(f"Bet {stake}")


def test_presses_are_timed_while_the_firmware_is_busy(open_window, real_time, monkeypatch):
    """All three come and go during one long answer, before the device can see any of them."""
    player, _ = open_window(game="blackjack")
    slow_slices = iter(range(200))

    def nothing_yet(sockets, *_):
        if next(slow_slices, None) is None:
            return sockets, [], []
        real_time.sleep(0.01)
        return [], [], []

    for after_s, for_s in (0.1, 0.1), (0.3, 1), (1.4, 0.3):
        real_time.press(pygame.K_RIGHT, after_s, for_s)
    monkeypatch.setattr(child, "select", SimpleNamespace(select=nothing_yet))
    player.device.type_keys("?")
    player.device.run(2000)
    assert not list(slow_slices)
    player.expect("Bet 130")  # The opening bet, two chips, and a hold's ten.


def test_a_tap_is_not_lengthened_by_making_up_for_lost_time(open_window, real_time):
    player, _ = open_window(game="blackjack")
    player.device.run(3000)  # Until the spare shoe is saved.
    real_time.press(pygame.K_RIGHT, 0.09, 0.47)
    real_time.sleep(0.09)
    player.device.run(1000)
    player.expect("Bet 20")


def test_the_window_is_redrawn_only_when_it_would_look_different(open_window, monkeypatch):
    player, _ = open_window(board="m5stack-core")
    player.device.run(3000)
    flips = []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(player.hardware.clock.now))
    player.device.run(5000)
    assert not flips
    post(player, pygame.WINDOWEXPOSED, 100)
    assert len(flips) == 1
    player.device.run(60_000)  # The panel dims, though no pixel is sent.
    assert len(flips) == 2


@pytest.mark.parametrize("kind", ["cyd", "reference"])
def test_a_click_on_the_glass_presses_a_target_unless_it_slides_off(open_window, kind):
    player, shown = open_window(board=kind)
    glass = shown.handheld.glass
    label = glass.right - 30, glass.bottom - 30
    for place in label, glass.center:
        post(player, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=label)
        post(player, pygame.MOUSEMOTION, pos=place)
        post(player, pygame.MOUSEBUTTONUP, 200, button=pygame.BUTTON_LEFT, pos=place)
    player.device.each_frame = None
    player.press("bottom")
    assert player.hand()["bets"] == {"banker": 2000}


@pytest.mark.parametrize("board", ["reference", "feather-s2-reverse", "m5stack-core"])
def test_a_click_presses_the_button_under_it_and_no_other(open_window, board):
    player, shown = open_window(board=board)
    for place in shown.handheld.centres["bottom"], (5, 5), shown.handheld.centres["bottom"]:
        post(player, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=tuple(place))
        post(player, pygame.MOUSEBUTTONUP, 200, button=pygame.BUTTON_LEFT, pos=(0, 0))
    player.device.each_frame = None
    assert player.hand()["bets"] == {"banker": 2000}


@pytest.mark.parametrize("board", ["t-display", "cyd"])
def test_a_key_that_goes_down_before_the_last_is_up_is_not_lost(open_window, real_time, board):
    player, _ = open_window(board=board)
    real_time.press(pygame.K_RIGHT, 0.1, 0.1)
    real_time.press(pygame.K_DOWN, 0.17, 0.1)
    player.device.run(1000)
    player.device.each_frame = None
    assert player.hand()["bets"] == {"banker": 1000}


def test_dark_glass_says_how_to_turn_it_on_and_a_click_does(open_window):
    player, shown = open_window()
    player.menu("Turn off")
    player.device.run(100)
    assert not player.hardware.panel.picture().any()
    assert pygame.surfarray.array3d(shown.surface.subsurface(shown.handheld.glass)).any()
    post(player, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=shown.handheld.glass.center)
    post(player, pygame.MOUSEBUTTONUP, 500, button=pygame.BUTTON_LEFT, pos=(0, 0))
    assert player.screen == "BET"


def test_typed_text_reaches_the_serial_console(open_window):
    player, shown = open_window(game="sudoku")
    before = player.picture()
    post(player, pygame.TEXTINPUT, 200, text="s")
    assert player.picture() != before
    player.device.each_frame = None
    player.touch(player.targets()[1][0], "5")
    filled = player.text[1:]
    player.device.each_frame = shown.frame
    post(player, pygame.KEYDOWN, 200, key=pygame.K_DELETE)
    assert "".join(player.text).count(".") == "".join(filled).count(".") + 1


@pytest.mark.parametrize("scale", [1, 3])
def test_each_pixel_of_the_panel_is_a_crisp_square(open_window, scale):
    player, shown = open_window(scale)
    player.device.run(5000)  # Until the spare shoe has come, the header keeps changing.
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
