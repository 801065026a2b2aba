"""The line between the firmware's process and the simulator stays cheap, and stays strict."""

import pytest

from sim.errors import SimulatorError


@pytest.mark.usefixtures("psram")
def test_a_hand_costs_a_few_hundred_messages_and_a_shoe_as_few(punto, runtime):
    player = punto(runtime=runtime, board="m5stack-core")
    player.wait(5000)
    assert len(player.hardware.sockets.request_times) == 4  # Two shoes of 95 KB each have come.
    assert player.device.messages < 600
    player.press("center")
    before = player.device.messages
    player.hand()
    assert player.device.messages - before < 400


def test_a_button_that_floats_is_still_refused(punto):
    player = punto(board="m5stack-core")  # Its buttons' pins have no pull of their own.
    player.hardware.pins.drive(player.hardware.board.buttons["top"].pin, None)
    with pytest.raises(SimulatorError, match="floats"):
        player.wait(100)
