"""A board whose config.json is broken still lights its own screen, says why, and plays."""

import re
import shutil
from pathlib import Path

INPUTS = Path(__file__).parent.parent / "data/inputs"
BROKEN = (INPUTS / "config-broken.json").read_bytes()
ONE_BAD_NETWORK = (INPUTS / "config-one-bad-network.json").read_bytes()


def says_and_plays(desk, words):
    player = desk.player
    player.settle()
    player.expect(words)
    assert len(player.picture().getcolors(1 << 16)) > 2
    player.press("top")
    assert player.screen == "BET"
    return player.events("boot")[-1]["board"]


def test_a_classic_esp32_survives_each_kind_of_broken_config(plug_in, flashed_data, tmp_path):
    """The image was flashed as the reference board, whose pins this chip does not have."""
    desk = plug_in(board="m5stack-core", data=shutil.copytree(flashed_data, tmp_path / "board"))
    with desk.remote() as board:  # Now it is as mpremote would have left it.
        board.remove("firmware/board.txt")
        board.write("config.json", BROKEN)
    assert says_and_plays(desk, "not valid JSON near line 3") == "m5stack-core"

    with desk.remote() as board:
        board.remove("config.json")
    assert desk.punto("flash", "--board", "m5stack-core").exit_code == 0
    for config, words in [
        (BROKEN.replace(b"m5stack-core", b"cyd"), "not valid JSON near line 3"),
        (b'{"board": "reference"}', "board reference has no ESP32"),
        (ONE_BAD_NETWORK, "wifi.2 needs an ssid"),
    ]:
        desk.put({"config.json": config})
        assert says_and_plays(desk, words) == "m5stack-core"
    assert desk.play_a_hand()["source"] == "api"
    assert desk.board.hardware.radio.config("ssid") == "Home"
    assert re.search(r"board +m5stack-core\n", desk.punto("config", "show").stdout)


def test_with_no_clue_to_the_board_the_console_says_what_was_guessed(
    plug_in, flashed_data, tmp_path
):
    desk = plug_in(board="c3-st7735", data=shutil.copytree(flashed_data, tmp_path / "board"))
    with desk.remote() as board:
        board.remove("config.json")
        board.remove("firmware/board.txt")
    assert says_and_plays(desk, "no board is named, so c3-st7735 is used") == "c3-st7735"


def test_a_failure_while_the_parts_are_built_gets_an_error_screen(flashed):
    flashed.board.stops_on_crash = False
    flashed.put({"firmware/drivers/buzzer.mpy": b"junk"})
    player = flashed.player
    player.settle()
    assert player.screen == "ERROR"
    player.expect("Punto cannot start", "incompatible .mpy file", "Reboot")
    assert len(player.picture().getcolors(1 << 16)) > 2
    player.wait(60_000)
    assert len(player.events("crash")) == 1
    player.press("top")
    assert len(player.events("crash")) == 2


def test_the_error_screen_is_drawn_even_if_the_buttons_are_what_fails(punto, board, monkeypatch):
    player = punto(board=board, settle=False)
    player.device.stops_on_crash = False
    pins, top = player.hardware.pins, player.hardware.board.buttons["top"].pin
    configure = pins.configure

    def configure_all_but_top(pin, *settings, **named):
        configure(99 if pin == top else pin, *settings, **named)

    monkeypatch.setattr(pins, "configure", configure_all_but_top)
    player.settle()
    player.expect("Punto cannot start", "ValueError: invalid pin")
    assert not player.sees("Reboot")
    assert player.hardware.panel.brightness() == 1
