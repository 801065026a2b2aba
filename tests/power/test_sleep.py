"""A minute after it is turned off the chip sleeps, and any button brings back what was there."""

from pathlib import Path

import pytest

from sim.boards import BOARDS, BUTTONS
from sim.hardware.errors import MisuseError
from sim.hardware.sleep import DEEP, LIGHT
from tests.reliability.helpers import rest, write_config

HOUR_MS = 3_600_000
DEEP_SLEEPERS = {"feather-s2-reverse", "feather-s3-reverse", "t-display", "c3-st7735"}
DEEP_SLEEPERS |= {"cyd", "cyd-2usb", "cyd-24"}
HILO = Path(__file__).parents[2] / "examples" / "hilo"


def turn_off(player, ms=HOUR_MS):
    player.menu("Turn off")
    player.wait(ms)
    assert (player.screen, player.hardware.panel.brightness()) == ("OFF", 0)
    return player.hardware.sleep.state


@pytest.mark.parametrize("board", BOARDS)
def test_each_button_wakes_each_board_and_does_nothing_else(punto, board):
    player = punto(board=board, faults=["wifi-unset"])
    player.battery(80)  # An M5Stack Core's IP5306 has to be minded only then.
    player.wait(5000)
    player.press("center")
    before = player.text
    for button in BUTTONS:
        assert turn_off(player) == (DEEP if board in DEEP_SLEEPERS else LIGHT)
        player.key("w")
        player.tap(button, 700 if button == "center" else 100)  # Held, it might open the test card.
        player.settle()
        assert (player.screen, player.text) == ("BET", before)
        assert player.hardware.panel.brightness() == 1 and not player.hardware.pins.held
    assert player.stats()["asleep_ms"] == pytest.approx(3 * (HOUR_MS - 60_000), abs=3000)


@pytest.mark.usefixtures("psram")
@pytest.mark.parametrize("board", ["reference", "feather-s2-reverse"])
def test_the_last_hand_is_still_on_the_table_and_the_radio_comes_back(punto, board):
    player = punto(board=board, runtime="micropython")
    player.press("bottom")
    first = player.hand()
    rest(player)
    before = player.picture()
    player.press("center")
    radio_ms = player.stats()["radio_ms"]
    player.wait(59_000)
    assert player.stats()["asleep_ms"] == 0
    player.wait(HOUR_MS)
    stats = player.stats()
    assert stats["awake_ms"] + stats["asleep_ms"] == stats["time_ms"]
    assert stats["radio_ms"] == radio_ms and stats["asleep_ms"] > HOUR_MS - 2000

    player.press("top")
    assert (player.screen, player.picture()) == ("REPLAY", before)
    player.press("top", until="REPLAY")
    assert [coup["bets"] for coup in player.events("coup")] == [first["bets"]] * 2
    assert player.hardware.radio.isconnected()


def test_deep_sleep_keeps_an_open_hand_the_menu_and_its_notices_to_itself(punto, tmp_path):
    write_config(tmp_path, {"colour": "green"})
    player = punto(board="t-display", data=tmp_path)
    player.press("top", "center", "top")
    before = player.picture()
    assert (player.screen, turn_off(player)) == ("DEAL", DEEP)
    player.press("bottom")
    assert player.picture() == before
    player.hold("top")
    menu = player.device.console.screen
    assert menu["items"][menu["cursor"]] == "Device"


@pytest.mark.parametrize(
    ("options", "depth"),
    [
        ({"game": "blackjack"}, DEEP),
        ({"game": "sudoku"}, DEEP),
        ({"game": HILO}, LIGHT),
        ({"faults": ["flash-full"]}, DEEP),
        ({"faults": ["flash-full", "nvs-full"]}, LIGHT),
    ],
)
def test_the_sleep_is_deep_only_if_a_restart_would_lose_nothing(punto, options, depth):
    player = punto(board="feather-s2-reverse", **options)
    screen = player.screen
    assert turn_off(player) == depth
    player.press("top")
    assert player.screen == screen


@pytest.mark.parametrize(
    ("board", "runtime", "faults"),
    [("reference", "micropython", ""), ("c3-st7735", "cpython", "no-gpio-wake")],
)
def test_with_buttons_that_cannot_wake_it_it_naps_and_sees_a_quick_tap(
    punto, runtime, board, faults
):
    player = punto(board=board, runtime=runtime, faults=f"wifi-unset {faults}")
    for moment in range(0, 30, 10):  # Wherever in a nap the tap begins.
        assert turn_off(player, 61_000 + moment) == LIGHT
        player.tap("bottom", 70)
        player.settle()
        assert player.screen == "BET"
    assert player.hardware.sleep.naps == pytest.approx(3 * 1000 / 30, rel=0.2)


def test_a_c3_that_must_sleep_lightly_survives_the_waking_press(punto):
    player = punto(HILO, board="c3-st7735", faults=["wifi-unset"])
    assert turn_off(player) == LIGHT
    player.press("top")
    assert player.screen == "GUESS"


def test_a_reset_in_its_sleep_does_not_leave_the_pins_held_and_the_screen_dark(punto):
    player = punto(board="m5stickc-plus2", faults=["wifi-unset"])
    assert turn_off(player) == LIGHT and player.hardware.pins.held
    player.hardware.begin_hard_reset()  # As a panic or a watchdog does.
    player.power_cut()
    assert player.screen == "BET" and player.hardware.panel.brightness() == 1
    assert not player.hardware.pins.held


def test_noise_and_a_stuck_button_do_not_turn_it_on_or_keep_it_awake(punto):
    player = punto(faults=["stuck-bottom"])
    player.hold("top")
    player.press("top", "center", "top", "top", "top", "center")
    player.wait(70_000)
    assert (player.screen, player.hardware.sleep.state) == ("OFF", LIGHT)
    player.fault("glitch")
    player.wait(3000)
    player.fault("glitch", False)
    player.wait(3000)
    assert (player.screen, player.hardware.sleep.state) == ("OFF", LIGHT)
    player.press("center")
    assert player.screen == "BET"


def test_an_ip5306_that_does_not_answer_keeps_the_chip_awake(punto):
    player = punto(board="m5stack-core", faults=["no-gauge"])
    player.battery(80)
    assert turn_off(player) == "awake"


def test_the_model_refuses_a_sleep_that_would_go_wrong_on_a_board(punto):
    hardware = punto(board="m5stickc-plus2", settle=False).hardware
    sleep = hardware.sleep
    with pytest.raises(MisuseError, match="nothing could wake"):
        sleep.begin(LIGHT)
    with pytest.raises(ValueError, match="invalid pin"):
        sleep.wake_on("ext0", [5], 0)
    with pytest.raises(MisuseError, match="power_hold pin is not held"):
        sleep.begin(LIGHT, 100)
    sleep.wake_on("gpio", [39], 0)
    with pytest.raises(ValueError, match="not supported"):
        sleep.begin(DEEP)
    hardware.pins.watch(39, 0)  # This is what `irq(None)` does.
    with pytest.raises(MisuseError, match="crashes the chip"):
        sleep.begin(LIGHT)
    sleep.wake_on("gpio", [], 0)
    hardware.radio.active(True)
    with pytest.raises(MisuseError, match="radio"):
        sleep.begin(LIGHT)
    core = punto(board="m5stack-core", settle=False)
    core.battery(50)
    with pytest.raises(MisuseError, match="IP5306"):
        core.hardware.sleep.begin(LIGHT, 100)


def test_opening_a_game_stays_lit_over_the_soft_reset(punto):
    player = punto(board="m5stack-core")
    hardware, seen = player.hardware, []
    cut_power = hardware.cut_power
    hardware.cut_power = lambda: (cut_power(), seen.append(hardware.panel.brightness()))
    player.menu("Games", "Sudoku")
    assert seen == [1]
