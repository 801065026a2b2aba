"""`dragon_tiger/` is the example as release 2 had it, with its parts and its `STAYS_LOADED`."""

from pathlib import Path


def test_it_still_plays_in_a_boards_heap(punto, runtime):
    game = Path(__file__).with_name("dragon_tiger")
    player = punto(game, runtime=runtime, cards="KS 2H 7C 7D")
    player.press("center")
    player.menu("Help")
    player.expect("Dragon and Tiger get one card each")
    player.leave_menu()
    player.press("top", "bottom")
    player.hold("center")
    player.press("top")
    assert [hand["net"] for hand in player.events("hand")] == [1000, 8000]
    player.expect("Credits 1,090", "TIE")
