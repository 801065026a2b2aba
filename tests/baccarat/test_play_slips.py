"""A press stakes what its label says or nothing, looking changes nothing, and screens are true."""

import json
from pathlib import Path

import pytest

from firmware.games.baccarat import history
from tests.baccarat.hands import BANKER_NATURAL, PLAYER_NATURAL, TIE, seated

OFFLINE = {"faults": ["wifi-unset"]}
EXACT = json.loads((Path(__file__).parents[1] / "data/baccarat-odds.json").read_text())


def deals(player):
    return player.screens().count("DEAL")


@pytest.mark.parametrize(
    ("bankroll", "chip", "chips", "cards", "button", "reason"),
    [
        (100_000, 100, 6, BANKER_NATURAL, "center", "Can't afford to double"),
        (100_000, 100, 8, BANKER_NATURAL, "bottom", "Can't afford half"),
        (700_000, 500, 6, TIE, "center", "The limit is 5,000"),
        (100_000, 1, 1, TIE, "bottom", "The least bet is 1"),
    ],
)
@pytest.mark.parametrize("by_menu", [False, True])
def test_a_double_or_a_half_that_cannot_be_staked_in_full_deals_nothing(
    punto, tmp_path, bankroll, chip, chips, cards, button, reason, by_menu
):
    player = punto(data=seated(tmp_path, cards, bankroll, chip=chip), **OFFLINE)
    player.press(*["center"] * chips)
    left = player.hand()["bankroll"]
    if by_menu:
        player.menu("Double" if button == "center" else "Half")
    else:
        player.hold(button)
    player.wait(5000)
    player.expect(reason, f"Credits {left // 100:,}")
    assert (player.screen, deals(player)) == ("BET", 1)


@pytest.mark.parametrize("after_ms", [1400, 2000, 2500, 3000, 3500])
def test_a_late_tap_for_a_third_that_has_passed_by_itself_stakes_nothing(punto, tmp_path, after_ms):
    player = punto(data=seated(tmp_path, f"{BANKER_NATURAL} {TIE}"), **OFFLINE)
    player.press("center", "top")
    player.tap("top")
    assert (player.screen, player.device.console.screen["taps"][0]) == ("THIRD", "")
    player.device.run(after_ms)
    player.press("top")
    assert (player.screen, deals(player)) == ("REPLAY", 1)


def test_a_late_tap_for_a_new_shoe_that_has_passed_by_itself_stakes_nothing(punto, tmp_path):
    player = punto(data=seated(tmp_path, TIE, bets={"big": 1000}, results="B", left=14), **OFFLINE)
    player.hand()
    player.tap("bottom")
    assert player.screen == "SHUFFLE"
    player.device.run(2700)
    player.press("top")
    assert (player.screen, deals(player)) == ("BET", 1)


def test_a_side_bet_says_what_a_press_adds_and_its_chip_comes_before_it(punto, tmp_path):
    player = punto(data=seated(tmp_path, bankroll=80_000, chip=500), **OFFLINE)
    player.press("bottom")
    player.menu("Bets")
    assert player.device.console.screen["items"][:2] == ["Chip", "Side chip"]
    player.press(*["bottom"] * 5)
    player.expect("Player Pair +300")  # All that is left, and less than the chip.
    player.choose("Side chip", "Side chip", "Player Pair")
    player.expect("Player Pair 5 +5")
    player.choose("Done")
    assert player.hand()["bets"] == {"banker": 50_000, "player_pair": 500}


def test_letting_go_of_double_leaves_the_new_shoe_on_show(punto, tmp_path):
    player = punto(data=seated(tmp_path, TIE, results="B", left=14), **OFFLINE)
    player.press("center")
    player.hand()
    player.tap("center", 900)
    player.device.run(1000)
    assert player.screen == "SHUFFLE"
    player.settle()
    assert player.hand()["bets"] == {"player": 2000}


def test_bets_that_only_ez_offers_are_taken_down_with_a_word(punto, tmp_path):
    bets = {"dragon7": 500, "panda8": 500, "big": 500}
    player = punto(data=seated(tmp_path, TIE, bets=bets, results="B", variant="ez"), **OFFLINE)
    player.menu("Rules", "New shoe")
    player.expect("Dragon 7 and Panda 8 removed", "Big: 5")
    assert player.hand()["bets"] == {"big": 500}


def test_looking_at_every_page_from_a_result_changes_nothing(punto, tmp_path):
    player = punto(data=seated(tmp_path, f"{TIE} {TIE}", bets={"big": 500}), **OFFLINE)
    player.press("bottom")
    bets, picture = player.hand()["bets"], player.picture()
    for path in ["Bets"], ["Bets", "Lower or remove"], ["Roads"], ["Odds"], ["History"], ["Help"]:
        player.menu(*path)
        player.leave_menu()
        assert player.picture() == picture, path
    assert player.hand()["bets"] == bets


def test_turning_off_keeps_the_sitting_and_the_bet(punto, tmp_path):
    player = punto(data=seated(tmp_path, f"{PLAYER_NATURAL} {TIE}"), **OFFLINE)
    player.press("center")
    player.hand()
    player.press("center", "top")  # Off, and on again.
    player.menu("Records")
    player.expect("Hands this sitting 1 Net this sitting +10")
    player.leave_menu()
    assert player.hand()["bets"] == {"player": 1000}


def test_the_old_shoe_is_not_said_to_be_back_over_a_new_one(punto, tmp_path):
    player = punto(data=seated(tmp_path, results="BBP"), **OFFLINE)
    player.menu("New shoe")
    player.menu("Take back")
    player.expect("The old shoe is back")
    player.menu("New shoe")
    assert not player.sees("The old shoe is back")


def test_odds_and_help_describe_the_table_that_the_next_hand_is_played_at(punto, tmp_path):
    player = punto(data=seated(tmp_path, TIE, results="B", left=14), **OFFLINE)
    player.press("center")
    player.hand()  # The shoe's last.
    player.menu("Decks", "Rules", "Tie pays", "Odds")
    player.expect("312", "1.02%", "4.93%")
    player.hold("top")
    player.choose("Help")
    pages = []
    for _ in range(9):
        pages += player.text
        player.press("bottom")
    assert all(words in " ".join(pages) for words in ("6 decks", "9:1"))


def test_history_gives_the_result_beside_what_the_edge_would_expect(punto, tmp_path):
    player = punto(data=seated(tmp_path, f"{PLAYER_NATURAL} {TIE}", chip=500), **OFFLINE)
    player.press("center")
    player.hand()
    player.hand()
    player.menu("History")
    player.expect("Staked 1,000", "Net +500", "Expected -12.40", "Start 1,000")


def test_hands_from_before_stakes_were_kept_are_left_out_of_what_is_expected(punto, tmp_path):
    player = punto(data=seated(tmp_path, PLAYER_NATURAL, results="BBP", chip=500), **OFFLINE)
    player.press("center")
    player.hand()
    player.menu("History")
    player.expect("Hands 4", "Last 1 +500", "Expected -6.20")


@pytest.mark.parametrize("decks", [6, 8])
def test_the_edges_that_history_uses_are_the_exact_ones(decks):
    (exact,) = (shoe["edge_percent"] for shoe in EXACT["full"] if shoe["decks"] == decks)
    for kind in history.EDGES:
        name = kind.replace(" standard", "").replace(" ", "_").replace("-", "_")
        assert history.expected({f"{kind} {decks}": 10_000}) == -round(100 * exact[name]), kind


def test_a_change_of_chip_after_a_result_keeps_the_last_bet(punto, tmp_path):
    player = punto(data=seated(tmp_path, f"{TIE} {TIE}"), **OFFLINE)
    player.press("bottom")
    player.hand()
    player.menu("Bets", "Chip", "Side chip", "Done")
    assert player.hand()["bets"] == {"banker": 1000}


def test_a_double_that_is_refused_leaves_the_bet_on_the_table(punto, tmp_path):
    player = punto(data=seated(tmp_path, TIE, chip=500), **OFFLINE)
    player.press("bottom", "bottom")
    player.menu("Double")
    player.expect("Can't afford to double")
    assert player.hand()["bets"] == {"banker": 100_000}


def test_taking_back_a_new_shoe_says_that_dragon_7_came_down(punto, tmp_path):
    player = punto(data=seated(tmp_path, results="B"), **OFFLINE)
    player.menu("Rules", "New shoe")
    player.menu("Bets", "Dragon 7", "Done")
    player.menu("Take back")
    player.expect("Dragon 7 removed")


def test_the_graph_of_a_fortune_is_not_flattened_by_the_starting_bankroll(punto, tmp_path):
    player = punto(data=seated(tmp_path, PLAYER_NATURAL, 8_900_000), **OFFLINE)
    player.press("center")
    player.hand()
    player.menu("History")
    player.expect("89,000 to 89,010")
