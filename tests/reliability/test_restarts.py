"""A soft reset ends only the interpreter, and a stall leaves timer ticks queued."""

import numpy as np
import pytest

from sim.hardware.errors import MisuseError
from tests.reliability.helpers import rest, run_until, status, troubles


@pytest.mark.parametrize("board", ["reference", "m5stickc-plus2"])
def test_a_change_of_game_keeps_the_link_and_restarts_a_panel_that_is_awake(punto, board):
    player = punto(board=board)
    rest(player)
    picture = player.hardware.panel.picture()
    player.menu("Games", "Sudoku")
    player.menu("Games", "Baccarat")
    rest(player)
    assert len(player.events("boot")) == 3
    assert np.array_equal(player.hardware.panel.picture(), picture)
    assert "Wi-Fi: Simulator" in status(player)
    assert player.hardware.radio.links == 1


@pytest.mark.usefixtures("psram")
def test_a_change_of_game_waits_for_a_look_up(punto, runtime):
    player = punto(runtime=runtime, faults=["dns"])
    internet = player.hardware.internet
    run_until(player, lambda: troubles(player), 20_000)
    run_until(player, internet.has_thread, 10_000)
    with pytest.raises(MisuseError, match="thread"):
        player.hardware.begin_soft_reset()
    player.menu("Games", "Sudoku")
    assert [boot["game"] for boot in player.events("boot")] == ["baccarat", "sudoku"]


def test_a_stall_that_hides_an_edge_does_not_make_a_press_of_a_glitch(punto, runtime):
    player = punto(runtime=runtime, faults=["wifi-unset"])
    hardware, before = player.hardware, player.text
    for stall_ms in 45, 0, 2000:
        hardware.pins.drive(hardware.board.buttons["center"].pin, 0)
        player.device.run(1)
        hardware.pins.drive(hardware.board.buttons["center"].pin, None)
        hardware.clock.advance(stall_ms)
        assert hardware.clock.interrupts.count("pin 39") == 1  # Its handler has yet to run.
    player.wait(200)
    assert player.text == before
