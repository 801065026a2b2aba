"""What a finger does on any screen: through a touch panel's driver, and through a host."""

import numpy as np
import pytest

from sim.errors import SimulatorError

both_ways = pytest.mark.parametrize("board", ["cyd", "reference"])


def finger(player, place):
    """Move the finger to the middle of a target, to a point, or with None off the glass."""
    if isinstance(place, str):
        x, y, width, height = dict(player.targets())[place]
        place = x + width // 2, y + height // 2
    player.hardware.buttons.touch_glass(place)
    player.device.run(60)


@both_ways
def test_a_target_shows_that_it_is_pressed_until_the_finger_slides_off(punto, runtime, board):
    player = punto(board=board, runtime=runtime)
    player.touch("Menu")
    resting = np.array(player.picture())
    x, y, width, height = dict(player.targets())["Table"]

    finger(player, "Table")
    rows, columns = (np.array(player.picture()) != resting).any(axis=2).nonzero()
    assert (columns.min(), rows.min()) == (x, y)
    assert (columns.max(), rows.max()) == (x + width - 1, y + height - 1)

    for place in "Bets", "Table", None:  # Coming back does not press it again.
        finger(player, place)
        assert np.array_equal(player.picture(), resting)


def test_a_touch_does_nothing_if_its_target_has_left_the_screen(punto):
    player = punto()
    player.touch("Menu")
    finger(player, "Roads")
    player.press("center")  # Bets opens, with Side chip under the finger.
    shown = player.text
    finger(player, None)
    assert player.text == shown and player.sees("Side chip same")


@both_ways
def test_rows_arrows_and_the_way_back(punto, board):
    player = punto(board=board)
    player.touch("Menu", "Bets", "Previous page", "Previous page", "Next page", "Done")
    assert player.screen == "BET"
    player.touch("Menu", "How to play", "Next", "Next", "Prev")
    assert any(word.startswith("2/") for word in player.text)
    player.touch("Back", "Back")
    assert player.screen == "BET"


def test_a_script_touches_by_place_and_by_name(punto):
    player = punto()
    player.script("touch 5 5\ntouch next page\ntouch Device\ntouch 'Test card'")
    assert player.screen == "TEST"
    with pytest.raises(ValueError, match="160 5 is off the 160x128 panel"):
        player.script("touch 160 5")
    with pytest.raises(SimulatorError, match=r"no target is named 'Deal' \(there are: Top"):
        player.script("touch Deal")


@both_ways
def test_a_touch_anywhere_turns_it_on_even_from_sleep(punto, board):
    player = punto(board=board)
    for ms in 0, 90_000:
        player.menu("Turn off")
        player.wait(ms)
        assert player.device.is_asleep() == bool(ms)
        player.touch("Turn on")
        assert player.screen == "BET" and player.sees("Chips")
