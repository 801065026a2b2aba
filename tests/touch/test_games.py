"""Each game played by touch alone, on every size of panel. The kit checks the targets' places."""

import pytest

from tests.sudoku.demo import SOLUTION

NATURAL = "9S 2H KD 3C"
# The three sizes, with the labels on each of the three sides.
LAYOUTS = ["reference", "feather-s2-reverse", "m5stickc-plus2", "m5stack-core", "cyd"]


def finish_hand(player):
    while player.screen != "REPLAY":
        player.touch("Go on")
    return player.events("coup")[-1]


@pytest.mark.parametrize("board", LAYOUTS)
def test_baccarat(punto, board):
    player = punto(board=board, touch=True, cards=NATURAL)
    player.touch("Chip", "Chip 25", "Player", "Banker", "Banker", "Chip", "Chip 5", "Tie")
    player.touch("Side bets")
    while "Player Pair" not in dict(player.targets()):
        player.touch("Next page")
    player.touch("Player Pair", "Back", "Deal")
    assert finish_hand(player)["bets"] == {"banker": 5000, "tie": 500, "player_pair": 500}

    player.touch("New bet", "Banker")
    if board in ("reference", "cyd"):
        player.touch("Roads")
        assert player.screen == "ROADS"
        player.touch("Back")
    player.touch("Deal")
    assert finish_hand(player)["bets"] == {"banker": 500, "tie": 500, "player_pair": 500}


def test_a_touch_meant_for_the_table_stakes_nothing_while_the_same_bet_is_dealt(punto):
    player = punto(cards=NATURAL)
    spot = player.targets()[3][1][:2]  # The corner of Banker's spot.
    player.touch("Player", "Deal")
    finish_hand(player)
    player.tap("top")
    assert player.screen == "BET" and [name for name, _ in player.targets()[:2]] == ["Menu", "Deal"]
    player.touch(spot)
    assert finish_hand(player)["bets"] == {"player": 1000}


def test_a_finger_that_landed_on_one_label_does_not_lift_from_another(punto):
    player = punto()
    x, y, _, _ = dict(player.targets())["Chips"]
    player.hardware.buttons.touch_glass((x, y))
    player.press("center")  # With a chip down, that label is Deal.
    player.hardware.buttons.touch_glass(None)
    player.wait(1000)
    assert player.screen == "BET" and "Deal" in player.text


@pytest.mark.parametrize("board", ["cyd", "reference"])
def test_a_card_peels_as_far_as_it_is_dragged_and_opens_when_let_go(punto, runtime, board):
    player = punto(board=board, runtime=runtime, cards=NATURAL)
    player.menu("Pace", "Pace")
    player.leave_menu()
    player.touch("Player", "Deal")
    x, y, width, height = dict(player.targets())["Card"]
    pictures = []
    for rise in 0, height // 4, height // 2, height // 4, height - 8:
        player.hardware.buttons.touch_glass((x + width // 2, y + height - 4 - rise))
        player.device.run(1000)
        pictures.append(player.picture().tobytes())
    assert len(set(pictures)) == 4 and pictures[1] == pictures[3]
    assert not player.sees("9S")
    player.hardware.buttons.touch_glass(None)
    player.wait(100)
    assert player.screen == "SQUEEZE" and player.sees("9S") and not player.sees("KD")
    player.touch("Card")  # A tap turns it over.
    assert player.sees("KD")


@pytest.mark.parametrize("board", LAYOUTS)
def test_blackjack(punto, board):
    cards = "8S 6H 8D 0C 3S 9S 2S 5S 0D  0S 9H 6D 0H"
    player = punto("blackjack", board=board, touch=True, cards=cards)
    player.touch("Chip", "Chip 25", "Bet", "Bet", "Deal", "Split", "Double", "Hit", "Stand")
    assert player.events("round")[-1]["net"] == 15_000
    player.touch("Chips", "Chip 100", "Bet", "Deal", "More", "Info")
    assert player.screen == "INFO"
    player.touch("Done", "More", "Back", "Surrender")
    assert player.events("round")[-1]["net"] == -5000


def test_exit_in_more_leaves_the_hand_as_it_was(punto):
    player = punto("blackjack", board="m5stack-core", cards="KS 6H QD 0C")
    player.touch("Deal", "More", "Exit", "Blackjack")
    assert player.screen == "PLAY" and not player.events("round")


@pytest.mark.parametrize("board", LAYOUTS)
def test_sudoku(punto, board, tmp_path):
    (tmp_path / "puzzle").write_text("." + SOLUTION[1:40] + "." + SOLUTION[41:80] + ".")
    player = punto(board=board, touch=True, puzzle=tmp_path / "puzzle")
    player.touch("r9c9", SOLUTION[0], "r5c5", SOLUTION[40], "r9c9", "Erase", "r1c1", "Cancel")
    assert player.sees(SOLUTION[36:45]) and player.sees(SOLUTION[72:80] + ".")
    player.touch("r1c1", SOLUTION[0], "r9c9", SOLUTION[80])
    assert player.screen == "SOLVED"


def test_a_game_that_knows_nothing_of_touch_is_played_by_its_labels(punto):
    player = punto("tests/release2/dragon_tiger", faults="wifi-unset")
    assert [name for name, _ in player.targets()] == ["Menu", "top", "Dragon", "Tiger"]
    before = player.text
    player.touch((50, 50))
    assert player.text == before
    player.touch("Dragon")
    assert player.text != before


@pytest.mark.parametrize("game", ["baccarat", "blackjack", "sudoku"])
@pytest.mark.parametrize("board", ["cyd", "reference"])
def test_random_play_on_a_touch_screen(punto, game, board):
    punto.play_at_random(game, board=board, touch=True, moves=20)


def test_a_squeeze_and_then_the_largest_page_fit_the_cheap_yellow_displays_heap(punto):
    player = punto(board="cyd", runtime="micropython")
    player.touch("Menu", "Table", "Pace", "Pace", "Back", "Back", "Banker", "Deal")
    while player.screen != "REPLAY":
        player.touch("Card" if player.screen == "SQUEEZE" else "Go on")
    player.touch("Roads", "Back", "New bet", "Side bets", "Tie", "Next page", "Lucky 6", "Back")
    player.expect("Lucky 6: 10")


def test_classics_question_is_answered_on_the_felt(punto):
    player = punto(preset="classic")
    player.touch("Go on")
    for answer, heading in ("No", "Betting is off"), ("Yes", "Betting is on"):
        assert [name for name, _ in player.targets()].count(answer) == 2  # One is its label.
        player.touch(answer)
        player.expect(heading)


def test_the_kit_refuses_targets_that_overlap(punto, tmp_path):
    (tmp_path / "crowded").mkdir()
    (tmp_path / "crowded/game.py").write_text(
        "from firmware.ui.screen import Screen\n"
        "async def play(context):\n"
        "    screen = Screen(context.layout, 'CROWDED')\n"
        "    screen.target(0, 0, 20, 20, 'One')\n"
        "    screen.target(19, 19, 20, 20, 'Two')\n"
        "    await context.ask(screen)\n"
    )
    player = punto(tmp_path / "crowded")
    with pytest.raises(AssertionError, match=r"targets overlap on CROWDED: .*One.*Two"):
        player.check_targets()
    player.log.clear()
