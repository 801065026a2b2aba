"""Each profile against the simulator's own description of its board."""

import json
import re
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np
import pytest

from firmware.boards import catalog
from sim.boards import BOARDS, BUTTONS, Film
from sim.errors import SimulatorError

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)

# At TOP it sends a red line, a pixel each millisecond, with the panel selected throughout.
SLOW_WRITE = """
import time
from firmware.ui.screen import Screen

async def play(context):
    panel = context.device.console.panel
    while True:
        event = await context.ask(Screen(context.layout, "SLOW", ("Write", "", "Other")))
        if event in ("top", "bottom"):
            context.log("heard", input=event)
        if event == "top":
            panel.write(20, 100, 200, 1, memoryview(b"\\xf8\\x00"))
            panel._select.value(0)
            for _ in range(199):
                time.sleep_ms(1)
                panel._spi.write(b"\\xf8\\x00")
            panel._select.value(1)
"""


def at_test_card(punto, board, data=None, config=None):
    """Holds CENTER at power-on."""
    if config:
        (data / "flash").mkdir()
        (data / "flash/config.json").write_text(json.dumps(config))
    player = punto(board=board, data=data, settle=False, faults=["wifi-unset"])
    player.down("center")
    player.settle()
    player.up("center")
    player.device.run(100)
    return player


def symptoms(player):
    """What a person would say is wrong with the test card."""
    picture = player.hardware.panel.picture()
    if not picture.any():
        return {"dark"}
    found = set()
    is_white = (picture == WHITE).all(axis=2)
    frame = np.ones_like(is_white)
    frame[1:-1, 1:-1] = False
    inner_ring = np.zeros_like(frame)
    inner_ring[1:-1, 1:-1] = True
    inner_ring[2:-2, 2:-2] = False
    if not is_white[frame].all() or picture[inner_ring].any():
        found.add("border")
    runs = groupby(map(tuple, picture[len(picture) * 3 // 10]))
    swatches = [colour for colour, run in runs if len(list(run)) > 20 and max(colour) == 255]
    if swatches != [RED, GREEN, BLUE, WHITE]:
        found.add("colours")
    return found


def test_the_simulator_and_the_firmware_know_the_same_twelve_boards():
    assert set(BOARDS) == set(catalog.NAMES)
    assert len(BOARDS) == 12


@pytest.mark.parametrize("board", BOARDS)
def test_the_test_card_is_right_and_shows_each_button(punto, board):
    player = at_test_card(punto, board)
    assert (player.screen, symptoms(player)) == ("TEST", set())
    for button in BUTTONS:
        player.down(button)
        player.device.run(100)
        lit = [name.lower() for name, state in pairwise(player.text) if state == "pressed"]
        assert lit == (list(BUTTONS) if (board, button) == ("t-display", "center") else [button])
        player.up(button)
    player.hold("top")
    assert player.screen == "BET"

    # The labels lie on the side where the buttons are: there, the edge is dark and not felt.
    picture = player.hardware.panel.picture()
    height, width = picture.shape[:2]
    edges = {"left": (height // 2, 0), "right": (height // 2, -1), "bottom": (-1, width // 2)}
    dark = [side for side, place in edges.items() if (picture[place] == picture[0, 0]).all()]
    assert dark == [BOARDS[board].buttons_side]


@pytest.mark.parametrize(
    ("config", "seen"),
    [
        ({"panel": {"column_offset": 39}}, {"border"}),
        ({"panel": {"row_offset": 52}}, {"border"}),
        ({"panel": {"bgr": False}}, {"colours"}),
        ({"panel": {"invert": False}}, {"border", "colours"}),
        ({"panel": {"rotation": 270, "row_offset": 52}}, {"colours"}),
        ({"panel": {"mirror": True}}, {"colours"}),
        ({"panel": {"baudrate": 80_000_000}}, {"dark"}),
        ({"pins": {"dc": 8}}, {"dark"}),
        ({"pins": {"sck": 8}}, {"dark"}),
        ({"pins": {"backlight": None}}, {"dark"}),
        ({"pins": {"panel_power": None}}, {"dark"}),
    ],
    ids=lambda value: str(value if isinstance(value, dict) else sorted(value)),
)
def test_a_wrong_setting_shows_as_it_would_on_the_desk(punto, tmp_path, config, seen):
    player = at_test_card(punto, "feather-s2-reverse", tmp_path, config)
    assert player.screen == "TEST"
    assert symptoms(player) >= seen


def touched(player, point):
    """Where the test card says that a touch at this point was."""
    buttons = player.hardware.buttons
    for finger in point, None:
        buttons.touch_glass(finger)
        player.device.run(120)
    return tuple(map(int, re.search(r"Touched (\d+), (\d+)", " ".join(player.text)).groups()))


@pytest.mark.parametrize("board", ["cyd", "cyd-2usb", "cyd-24", "reference", "feather-s2-reverse"])
def test_the_test_card_shows_the_touched_point(punto, board):
    player = at_test_card(punto, board)
    for point in (10, 110), (100, 10), (60, 40):
        assert touched(player, point) == pytest.approx(point, abs=6)
    if board in ("cyd-24", "reference", "feather-s2-reverse"):
        player.looks_like("touched")


@pytest.mark.parametrize(
    ("film", "remedy"),
    [
        (Film((260, 3760), (300, 3860), is_turned=True), {"swap": True}),
        (Film((3760, 260), (300, 3860)), {"flip_x": True}),
        (Film((260, 3760), (3860, 300)), {"flip_y": True}),
        (
            Film((700, 3300), (800, 3400)),
            {"x_min": 700, "x_max": 3300, "y_min": 800, "y_max": 3400},
        ),
    ],
)
def test_the_touch_keys_mend_a_film_that_lies_another_way(
    punto, tmp_path, monkeypatch, film, remedy
):
    monkeypatch.setitem(BOARDS, "cyd", replace(BOARDS["cyd"], film=film))
    point = 20, 200
    assert touched(at_test_card(punto, "cyd"), point) != pytest.approx(point, abs=15)
    mended = at_test_card(punto, "cyd", tmp_path, {"touch": remedy})
    assert touched(mended, point) == pytest.approx(point, abs=6)


def test_the_two_usb_cyd_is_mirrored_as_a_plain_cyd_and_inverting_does_not_help(
    punto, tmp_path, monkeypatch
):
    monkeypatch.setitem(BOARDS, "cyd", BOARDS["cyd-2usb"])
    assert symptoms(at_test_card(punto, "cyd"))
    assert symptoms(at_test_card(punto, "cyd", tmp_path, {"panel": {"invert": True}}))


def test_a_touch_in_the_middle_of_a_write_on_a_shared_bus_spoils_no_pixel(punto, runtime, tmp_path):
    (tmp_path / "slow").mkdir()
    (tmp_path / "slow/game.py").write_text(SLOW_WRITE)
    player = punto(tmp_path / "slow", board="cyd-24", runtime=runtime, faults=["wifi-unset"])
    clock, buttons = player.hardware.clock, player.hardware.buttons
    player.down("top")
    buttons.press("top", False)
    clock.after(100, lambda: buttons.press("bottom", True))
    clock.after(200, lambda: buttons.press("bottom", False))
    player.wait(600)
    assert [event["input"] for event in player.events("heard")] == ["top", "bottom"]
    assert (player.hardware.panel.picture()[100, 20:220] == RED).all()


def test_a_config_may_put_the_touch_screen_on_the_panels_bus(punto, tmp_path, monkeypatch):
    monkeypatch.setitem(BOARDS, "cyd", replace(BOARDS["cyd"], wires=BOARDS["cyd-24"].wires))
    pins = {"backlight": 27, "touch_sck": 14, "touch_mosi": 13, "touch_miso": 12}
    player = at_test_card(punto, "cyd", tmp_path, {"pins": pins})
    assert (player.screen, symptoms(player)) == ("TEST", set())
    assert touched(player, (60, 40)) == pytest.approx((60, 40), abs=6)


def test_a_green_tab_st7735_needs_the_settings_that_the_manual_gives(punto, tmp_path, monkeypatch):
    green_tab = replace(BOARDS["reference"], glass=BOARDS["c3-st7735"].glass)
    monkeypatch.setitem(BOARDS, "reference", green_tab)
    assert symptoms(at_test_card(punto, "reference")) == {"border", "colours"}
    remedy = {"panel": {"bgr": True, "column_offset": 1, "row_offset": 2}}
    assert symptoms(at_test_card(punto, "reference", tmp_path, remedy)) == set()


def test_a_panel_with_no_cs_line_needs_spi_mode_3(punto, tmp_path, monkeypatch):
    board = BOARDS["feather-s2-reverse"]
    wires = {name: pin for name, pin in board.wires.items() if name != "cs"}
    monkeypatch.setitem(BOARDS, "feather-s2-reverse", replace(board, wires=wires))
    assert symptoms(at_test_card(punto, "feather-s2-reverse")) == {"dark"}
    remedy = {"pins": {"cs": None}, "panel": {"spi_mode": 3}}
    assert symptoms(at_test_card(punto, "feather-s2-reverse", tmp_path, remedy)) == set()


def test_an_m5stack_core_with_the_earlier_panel_is_not_inverted(punto, monkeypatch):
    board = BOARDS["m5stack-core"]
    earlier = replace(board.glass, needs_inversion=False, pulls_reset_up=False)
    monkeypatch.setitem(BOARDS, "m5stack-core", replace(board, glass=earlier))
    assert symptoms(at_test_card(punto, "m5stack-core")) == set()


@pytest.mark.parametrize("config", [{"pins": {"top": 8}}, {"buttons": {"top": "high"}}], ids=str)
def test_a_button_with_the_wrong_pin_or_polarity_is_dead(punto, tmp_path, config):
    player = at_test_card(punto, "reference", tmp_path, config)
    player.down("top")
    player.device.run(100)
    assert (player.screen, "pressed" in player.text) == ("TEST", False)


def test_a_button_that_nothing_pulls_is_refused(punto, tmp_path):
    with pytest.raises(SimulatorError, match="floats"):
        at_test_card(punto, "devkitc-st7735", tmp_path, {"pins": {"top": 34}})


@pytest.mark.parametrize(
    ("board", "panel_ms", "backlight_hz"),
    [("reference", 246, None), ("m5stack-core", 131, 44_100), ("m5stickc-plus2", 131, 256)],
)
def test_the_panel_starts_as_its_maker_asks(punto, board, panel_ms, backlight_hz):
    player = punto(board=board, settle=False, faults=["wifi-unset"])
    hardware, times = player.hardware, {}
    player.device.console.on_event.append(
        lambda event: times.setdefault(event["event"], hardware.clock.now)
    )
    player.settle()
    assert hardware.panel.brightness() == 1
    assert times["boot"] == panel_ms
    assert hardware.pins.frequencies.get(hardware.board.wires.get("backlight")) == backlight_hz


def test_the_plus2s_power_button_has_no_hold(punto):
    player = punto(board="m5stickc-plus2")
    assert not player.sees("Clear")
    player.press("bottom")
    player.hold("bottom")
    assert "banker" in player.hand()["bets"]
