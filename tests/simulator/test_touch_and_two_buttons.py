"""The boards that lack three buttons of their own."""

from tests.reliability.helpers import write_config

CENTER_LABEL, BOTTOM_LABEL, FELT = (290, 130), (290, 205), (130, 22)


def touch(player, *points, ms=100):
    """A finger lands on the first point, slides over the others, and lifts."""
    for point in *points, None:
        player.hardware.buttons.touch_glass(point)
        player.device.run(ms)
    player.settle()


def test_touching_a_label_presses_it_and_touching_the_felt_does_nothing(punto, runtime):
    player = punto(runtime=runtime, board="cyd", faults=["bounce"])
    touch(player, CENTER_LABEL)
    touch(player, (319, 130))
    touch(player, FELT)
    touch(player, CENTER_LABEL, BOTTOM_LABEL)  # It has slid off, so neither counts.
    touch(player, CENTER_LABEL, ms=700)
    player.press("center")
    assert player.hand()["bets"] == {"player": 3000, "tie": 1000}

    player.press("center")
    assert player.screen == "OFF"
    touch(player, FELT)
    assert player.screen == "REPLAY"


def test_touch_follows_the_labels_when_the_picture_is_turned_over(punto, tmp_path):
    write_config(tmp_path, {"panel": {"rotation": 270}})
    player = punto(board="cyd", data=tmp_path)
    top_label, bottom_label = (30, 190), (30, 35)
    touch(player, bottom_label)
    while not player.events("coup"):
        touch(player, top_label)
        assert player.screen != "BET"
    assert player.events("coup")[0]["bets"] == {"banker": 1000}


def test_both_buttons_together_are_center_whichever_finger_is_first(punto, runtime):
    player = punto(runtime=runtime, board="t-display", faults=["bounce"])
    player.expect("both")
    for first, second in ("top", "bottom"), ("bottom", "top"):
        for first_up, second_up in (first, second), (second, first):
            player.down(first)
            player.down(second)
            player.up(first_up)
            player.up(second_up)
    player.hold("center")
    player.press("center")
    assert player.hand()["bets"] == {"player": 5000, "tie": 1000}
