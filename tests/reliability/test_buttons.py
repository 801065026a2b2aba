"""No tap is doubled, invented or lost."""

import random

import pytest

from sim.hardware.api import Api
from sim.hardware.errors import MisuseError
from tests.reliability.helpers import audited, is_troubled, rest, run_until

BUSY_GAME = """
import time
from firmware.ui.screen import Screen

async def play(context):
    heard = []
    while True:
        screen = Screen(context.layout, "BUSY", ("Work", "Note", ""))
        screen.text(0, 0, context.layout.width, " ".join(heard), context.layout.body)
        event = await context.ask(screen)
        if event in ("top", "center"):
            heard.append(event)
        if event == "top":
            for _ in range(300):  # As in drawing, only the handlers of edges can run meanwhile.
                time.sleep_ms(1)
"""


def stakes(player):
    """Deals, so as to see what the presses have staked."""
    return player.hand()["bets"]


def test_bad_contacts_count_each_tap_and_hold_once(punto, runtime):
    player = punto(runtime=runtime, faults=["bounce", "glitch"])
    chance = random.Random(1)
    for _ in range(15):
        player.tap("center", chance.randint(50, 400))
    player.hold("center")
    player.wait(10_000)
    assert stakes(player) == {"player": 15_000, "tie": 1000}


def test_a_touch_of_12_ms_or_less_is_no_tap(punto, runtime):
    player = punto(runtime=runtime)
    rest(player)  # A simulated finger cannot lift while a shoe is being saved.
    for ms in range(1, 13):
        player.tap("center", ms)
    player.tap("center", 30)
    assert stakes(player) == {"player": 1000}


def test_two_buttons_at_once_count_in_the_order_of_their_release(punto, runtime):
    player = punto(runtime=runtime)
    player.press("center")
    for button in "center", "bottom":
        player.hardware.buttons.press(button, True)
    player.wait(100)
    player.up("center")
    player.up("bottom")
    assert stakes(player) == {"banker": 2000}


def test_a_stuck_button_is_one_hold_and_the_others_still_work(punto, runtime):
    player = punto(runtime=runtime)
    player.fault("stuck-center")
    player.wait(60_000)
    player.press("bottom")
    assert stakes(player) == {"banker": 1000, "tie": 1000}
    player.fault("stuck-center", False)
    player.wait(1000)
    assert player.screen == "REPLAY"


@pytest.mark.parametrize("button", ["top", "center", "bottom"])
def test_a_button_stuck_since_power_on_presses_nothing(punto, button):
    player = punto(faults=["stuck-" + button])
    if button == "center":
        assert player.screen == "TEST"
        player.hold("top")
    player.fault("stuck-" + button, False)
    player.wait(1000)
    assert player.screen == "BET"
    player.expect("Bet on Player or Banker")


def test_mashing_through_animations_keeps_the_books(punto, runtime):
    player = punto(runtime=runtime)
    books, chance = audited(player), random.Random(3)
    for _ in range(90):
        player.tap(chance.choice(["top", "top", "center", "bottom"]), 30)
    player.settle()
    assert books.hands >= 2
    names = [name for name in player.screens() if name in ("DEAL", "THIRD", "FINAL", "REPLAY")]
    assert names.count("THIRD") >= names.count("FINAL") == books.hands


@pytest.mark.usefixtures("psram")
def test_a_tap_skips_the_deal_and_does_nothing_else(punto, runtime):
    player = punto(runtime=runtime)
    rest(player)
    player.press("center")
    player.tap("top", 30)
    player.tap("top", 30)
    assert player.screen == "DEAL"
    player.wait(5000)
    assert player.screen == "DEAL"


@pytest.mark.usefixtures("psram")
@pytest.mark.parametrize("ms_before_the_wrap", [300, 2400])
def test_a_hand_takes_the_same_time_across_the_wrap_of_ticks(punto, runtime, ms_before_the_wrap):
    player = punto(runtime=runtime, cards="9S 2H KD 3C 9S 2H KD 3C")
    clock, took = player.hardware.clock, []
    for start in 10_000 - ms_before_the_wrap, 20_000:  # The ticks wrap 10 s after power-on.
        player.press("center")
        player.wait(start - clock.now)
        player.hand()
        took.append(clock.now - start)
        player.press("bottom")
    assert took[0] == took[1]


def test_a_device_left_on_for_three_weeks_plays_on(punto, runtime):
    player = punto(runtime=runtime, faults=["wifi-unset"])
    for _ in range(3):
        player.wait(7 * 24 * 3_600_000)
        player.press("center")
    assert stakes(player) == {"player": 3000}


@pytest.mark.usefixtures("psram")
def test_a_look_up_that_blocks_for_14_seconds_stalls_no_button(punto, runtime):
    player = punto(runtime=runtime, faults=["dns"])
    run_until(player, lambda: is_troubled(player), 15_000)
    clock = player.hardware.clock
    retry_at = clock.now + 5000
    player.wait(5100)
    for credits in range(10, 60, 10):
        player.tap("center")
        assert str(credits) in player.text
    player.fault("dns", False)
    run_until(player, lambda: player.hardware.sockets.request_times, 15_000)
    assert clock.now - retry_at >= 14_000  # So the look-up was blocked all that time.


@pytest.mark.usefixtures("psram")
def test_a_freeze_may_swallow_a_tap_but_invents_none(punto, runtime):
    player = punto(runtime=runtime, https=True, faults=["error-500"])
    clock, buttons = player.hardware.clock, player.hardware.buttons
    handshakes = player.hardware.internet.handshakes
    for tap in range(20):  # On the clock, since they must come while the firmware is frozen too.
        clock.after(500 * tap, lambda: buttons.press("center", True))
        clock.after(500 * tap + 100, lambda: buttons.press("center", False))
    before = len(handshakes)
    player.wait(10_500)
    assert len(handshakes) == before + 1
    assert 15_000 <= stakes(player)["player"] <= 17_000  # Two seconds hold four of the taps.


def test_the_simulators_timer_has_the_fault_of_micropython_1_26_to_1_28(punto):
    device = punto(settle=False).device
    hardware = device.hardware
    api = Api(hardware, dict, device.cpu)
    timer = api.perform(api.perform("machine", "Timer", [], {}).name, "__call__", [0], {})
    for _ in range(254):
        timer.init(mode=1, period=5, callback=True)
    hardware.begin_soft_reset()
    hardware.cut_power()
    with pytest.raises(MisuseError, match="stops the clock"):
        timer.init(mode=1, period=5, callback=True)


def test_hundreds_of_presses_do_not_stop_the_clock_and_rest_costs_nothing(punto):
    player = punto(faults=["wifi-unset"])
    for _ in range(260):
        player.tap("center", 8)  # Too short to count, but each has the buttons sampled.
    player.press("center")
    assert stakes(player) == {"player": 1000}
    player.wait(120_000)
    messages = player.device.messages
    player.wait(60_000)
    assert player.device.messages == messages


def test_a_tap_is_caught_while_the_firmware_is_too_busy_to_sample(punto, runtime, tmp_path):
    (tmp_path / "busy").mkdir()
    (tmp_path / "busy/game.py").write_text(BUSY_GAME)
    player = punto(runtime=runtime, game=tmp_path / "busy", faults=["wifi-unset"])
    clock, buttons = player.hardware.clock, player.hardware.buttons
    player.down("top")
    clock.after(100, lambda: buttons.press("center", True))
    clock.after(190, lambda: buttons.press("center", False))
    player.up("top")
    player.wait(500)
    player.expect("top center")
