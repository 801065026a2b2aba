"""The header's charge, and Battery saver."""

import pytest

from sim.frontends.script import run_line
from tests.reliability.helpers import rest, run_until, status

MINUTE_MS = 60_000


def header(player):
    picture = player.picture()
    return picture.crop((picture.width - 64, 0, picture.width, 24))


@pytest.mark.usefixtures("psram")
def test_each_gauge_shows_in_the_header_and_switches_the_saver(punto):
    pictures = []
    for board, shown in ("feather-s2-reverse", 62), ("m5stack-core", 50), ("m5stickc-plus2", 62):
        player = punto(board=board, runtime="micropython")
        rest(player)
        assert player.sees("Battery") == (board == "m5stickc-plus2")  # The others may have none.
        player.script("battery 62\nwait 6000")
        player.expect(f"Battery {shown}%")
        assert not player.hardware.radio.is_active
        pictures.append(header(player))
        player.script("battery 10\nwait 2000")
        player.expect("Battery 10%")
        pictures.append(header(player))
        player.script("usb\nwait 3000")
        assert player.hardware.radio.isconnected() and player.sees("Battery")
    punto.looks_like("battery", pictures, columns=2)


def test_a_board_with_no_gauge_or_on_usb_stays_on_and_online(punto):
    for board, script in ("reference", "battery 50"), ("feather-s2-reverse", "usb"):
        player = punto(board=board)
        player.script(f"{script}\nwait {60 * MINUTE_MS}")
        assert player.screen == "BET" and not player.sees("Battery")
        assert player.hardware.radio.isconnected()
    with pytest.raises(ValueError, match="0 to 100"):
        run_line(player, "battery 101")


def test_on_battery_it_turns_off_after_ten_idle_minutes_and_loses_nothing(punto):
    player = punto(board="feather-s3-reverse", runtime="micropython")
    player.script("battery 80\nwait 6000\npress center")
    before = player.text
    player.wait(10 * MINUTE_MS - 5000)
    assert player.screen == "BET"
    player.wait(10_000)
    assert player.screen == "OFF"
    player.wait(2 * MINUTE_MS)
    assert player.stats()["deep_sleep_ms"] > 0
    player.press("bottom")
    assert player.text == before


def test_the_saver_has_the_radio_on_only_for_a_fetch(punto):
    player = punto()
    player.menu("Battery saver")
    player.leave_menu()
    player.power_cut()
    player.wait(10_000)
    radio, requests = player.hardware.radio, player.hardware.stand_in.requests
    assert "Wi-Fi: off until needed" in status(player)
    before = player.stats()["radio_ms"], len(requests)
    player.press("center")
    player.hand()
    assert (player.stats()["radio_ms"], len(requests)) == before
    player.press("bottom")
    player.menu("New shoe")
    player.wait(MINUTE_MS)
    assert len(requests) == before[1] + 2 and player.stats()["radio_ms"] - before[0] < 5000

    player.wifi(False)  # It does not go on searching, either.
    player.menu("New shoe")
    run_until(player, lambda: player.sees("!"), 20_000)
    player.wait(2000)
    player.wifi(True)
    for _ in range(9):
        assert not radio.is_active
        player.script(f"key x\nwait {MINUTE_MS}")
    player.wait(2 * MINUTE_MS)
    assert len(requests) == before[1] + 4 and not player.sees("!")


def test_the_saver_can_be_switched_off(punto):
    player = punto(board="m5stack-core")
    player.menu("Battery saver", "Battery saver")
    player.expect("Battery saver off")
    player.leave_menu()
    player.script(f"battery 40\nwait {20 * MINUTE_MS}")
    assert player.screen == "BET" and player.hardware.radio.isconnected()


def test_brightness_is_kept_and_dims_in_proportion(punto, runtime):
    player = punto(board="m5stack-core", runtime=runtime, faults=["wifi-unset"])
    panel, levels = player.hardware.panel, []
    player.menu()
    for _ in range(6):
        player.choose("Brightness")
        levels.append(round(100 * panel.brightness()))
    assert levels == [60, 35, 15, 100, 60, 35]
    player.expect("Brightness 35%")
    player.power_cut()
    assert round(100 * panel.brightness()) == 35
    player.wait(MINUTE_MS + 1000)
    assert round(100 * panel.brightness()) == 7


def test_a_board_that_cannot_dim_its_backlight_has_no_brightness(punto):
    player = punto(faults=["wifi-unset"])
    player.menu("Device")
    assert "Brightness" not in player.device.console.screen["items"]
