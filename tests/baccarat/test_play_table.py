"""Tables, side bets, paces, roads, odds, history and the menu, as a player meets them."""

import pytest

from firmware.games.baccarat.roads import ask
from firmware.games.baccarat.stakes import NAMES, bet_name, side_bets
from punto.baccarat import odds
from punto.reading.cards import parse_cards
from tests.baccarat.hands import (
    BANKER_NATURAL,
    BANKER_SIX,
    BOTH_DRAW,
    LONG_SHOE,
    PAIRS,
    PANDA,
    PLAYER_NATURAL,
    TIE,
    seated,
)


def items(player):
    return player.device.console.screen["items"]


def chosen(player):
    return items(player)[player.device.console.screen["cursor"]]


@pytest.mark.parametrize(
    ("variant", "nets"),
    [("standard", [950, 950]), ("ez", [0, 1000]), ("no-commission", [1000, 500])],
)
def test_each_table_pays_a_dragon_7_and_a_banker_6_its_own_way(punto, tmp_path, variant, nets):
    player = punto(data=seated(tmp_path, f"{BOTH_DRAW} {BANKER_SIX}", variant=variant))
    player.press("bottom")
    assert [player.hand()["net"] for _ in nets] == nets


def test_a_change_of_table_waits_for_a_new_shoe(punto, tmp_path):
    player = punto(data=seated(tmp_path, TIE))
    player.menu("Table", "Rules", "Decks", "Tie pays")
    player.expect("From the next shoe")
    player.power_cut()
    player.expect("0.95:1", "8:1")
    player.hold("center")
    assert player.hand()["net"] == 8000
    player.menu("New shoe")
    player.hold("bottom")
    player.expect("9:1", "EZ: Dragon 7 pushes")
    assert not player.sees("0.95:1")
    burnt = int(next(text for text in player.text if text.startswith("this and")).split()[2])
    player.menu("Status")
    player.expect(f"Cards left: {312 - 1 - burnt}")


def test_a_change_of_table_before_the_first_card_holds_at_once(punto):
    player = punto(cards=f"{BOTH_DRAW} {PANDA}")
    player.menu("Bets")
    assert "Dragon 7" not in items(player)
    player.hold("top")
    player.choose("Table", "Rules")
    player.hold("top")
    player.choose("Bets", "Dragon 7", "Panda 8", "Done")
    assert [player.hand()["net"] for _ in range(2)] == [39_000, 24_000]


def test_three_side_bets_stand_and_each_shows_what_it_paid(punto):
    player = punto(runtime="micropython", cards=PAIRS)
    player.hold("center")
    player.menu("Bets", "Perfect Pair", "Big", "Small")
    player.expect("Three side bets at most")
    player.choose("Done")
    player.press("center")
    player.hand()
    player.expect("Player +10", "Big +5.40", "Perfect Pair +250", "Tie -10", "+255.40")
    player.press("bottom")
    player.power_cut()
    player.press("bottom")
    assert set(player.hand()["bets"]) == {"banker", "tie", "perfect_pair", "big"}
    player.menu("Clear bets")
    player.press("top")
    player.expect("pick a side")


def test_side_bets_that_are_too_dear_are_taken_down(punto, tmp_path):
    player = punto(data=seated(tmp_path, PLAYER_NATURAL, 1500, {"tie": 1000}))
    player.hand()
    player.press("bottom")
    player.expect("Can't afford side bets")


def test_every_chip_can_be_bet_up_to_the_limits(punto, tmp_path):
    player = punto(data=seated(tmp_path, bankroll=1_000_000))
    for chip in 25, 100, 500, 1, 5, 10:
        player.menu("Bets", "Chip", "Done")
        player.expect(f"Chip {chip}")
        player.press("center")
    player.expect("641")
    player.menu("Bets", "Chip", "Chip", "Chip", "Tie", "Tie")
    player.expect("The limit is 500")
    player.choose("Done")
    player.press(*["center"] * 10)
    player.expect("The limit is 5,000")
    assert player.hand()["bets"] == {"player": 500_000, "tie": 50_000}


def test_a_free_hand_costs_nothing_and_counts_on_the_roads(punto):
    player = punto(cards=PLAYER_NATURAL)
    player.hold("center")
    player.menu("Free hand")
    assert player.screen == "DEAL"
    coup = player.hand()
    assert (coup["bets"], coup["net"], coup["bankroll"]) == ({}, 0, 100_000)
    player.expect("Free hand", "Again")
    player.press("bottom")
    player.expect("P 1 B 0 T 0")


def test_at_the_automatic_pace_one_press_plays_a_hand(punto):
    player = punto(cards=BOTH_DRAW)
    player.menu("Pace")
    player.leave_menu()
    player.press("center", "top")
    assert player.screens()[-4:] == ["DEAL", "THIRD", "FINAL", "REPLAY"]


def test_third_says_why_each_card_was_or_was_not_drawn(punto):
    reasons = {
        PLAYER_NATURAL: "Natural 9: nobody draws",
        TIE: "Player 7 stands Banker 7 stands",
        "KS 2H 6D 3C AD": "Player 6 stands Banker 5 draws",
        "KD AH 2D 2C 8D": "Player 2 draws Banker 3 stands against an 8",
        BANKER_SIX: "Player 5 draws Banker 6 stands against a queen",
        "KH 2S 5C 3S AC": "Player 5 draws Banker 5 stands against an ace",
        "KC 2C 5H 2H 0S": "Player 5 draws Banker 4 stands against a 10",
        PAIRS: "Player 0 draws Banker 0 draws",
    }
    player = punto(cards=" ".join(reasons))
    player.press("center")
    for reason in reasons.values():
        player.hand()
        third = [event for event in player.events("screen") if event["name"] == "THIRD"][-1]
        assert reason in " ".join(third["text"])


def test_the_roads_outlast_a_restart_and_clear_with_the_shoe(punto, tmp_path):
    player = punto(data=seated(tmp_path, BANKER_NATURAL, results=LONG_SHOE))
    player.press("center")
    player.hand()

    def roads():
        player.wait(10_000)
        player.menu("Roads")
        pictures = []
        for title in "Big road", "Big eye boy", "Small road", "Cockroach pig", "Bead plate":
            player.expect(title)
            pictures.append(player.picture().crop((0, 14, 160, 128)))
            player.press("center")
        answers = player.device.console.screen["ask"]
        player.leave_menu()
        return pictures, answers

    before = roads()
    assert before[1]["B"] == ask(LONG_SHOE + "B", "banker")
    player.power_cut()
    assert roads() == before
    player.menu("New shoe")
    assert roads()[1] == {"B": "---", "P": "---"}


def test_a_road_scrolls_to_its_start_and_back(punto, tmp_path):
    player = punto(data=seated(tmp_path, results=LONG_SHOE), faults=["wifi-unset"])
    player.menu("Roads")
    latest = player.picture()
    assert "Newer" not in player.text
    player.press(*["top"] * 12)
    assert "col 1" in player.text
    assert "Older" not in player.text
    player.press(*["bottom"] * 12)
    assert player.picture() == latest


def test_live_odds_are_those_of_the_cards_not_yet_seen(punto, runtime):
    cards = f"{PAIRS} {BOTH_DRAW}"
    player = punto(runtime=runtime, cards=cards)
    player.menu("Status")
    player.expect("Cards left: 414")  # So an ace was shown, and one card burnt unseen.
    player.leave_menu()
    player.press("center")
    player.hand()
    player.hand()
    player.menu("Odds")
    player.expect("From 403 unseen cards")
    exact = odds.exact_odds(odds.shoe_without(parse_cards("AS " + cards), 8))
    for name, bet in ("Player", "player"), ("Banker", "banker"), ("Tie", "tie_8"):
        at = player.text.index(name)
        shown = [float(text.rstrip("%")) for text in player.text[at + 1 : at + 3]]
        expected = [100 * float(exact.bets[bet].wins), 100 * float(exact.bets[bet].edge)]
        assert shown == pytest.approx(expected, abs=0.01)


def test_odds_has_every_side_bet_and_starts_with_those_that_are_staked(punto):
    player = punto(runtime="micropython", board="feather-s2-reverse", cards=PAIRS)
    player.menu("Table", "Rules")
    player.leave_menu()
    player.menu("Bets", "Panda 8", "Small", "Dragon Bonus P", "Done")
    player.hand()
    player.menu("Odds")
    player.expect("Panda 8", "Small", "Dragon Bonus P")
    text = []
    for _ in range(3):
        text += player.text
        player.press("bottom")
    exact = odds.exact_odds(odds.shoe_without(parse_cards("AS " + PAIRS), 8))
    for bet in side_bets(NAMES).keys() - {"tie"}:
        at = text.index(bet_name(bet))
        shown = [float(figure.rstrip("%")) for figure in text[at + 1 : at + 3]]
        expected = [100 * float(exact.bets[bet].wins), 100 * float(exact.bets[bet].edge)]
        assert shown == pytest.approx(expected, abs=0.01)


def test_a_large_panel_keeps_the_main_odds_in_view_over_the_tables_side_bets(punto, tmp_path):
    player = punto(board="m5stack-core", data=seated(tmp_path))
    player.menu("Odds")
    first = player.text
    player.press("bottom")
    player.expect(" ".join(first[first.index("Player") : first.index("Chance")]), "2/2", "Small")
    assert "Dragon Bonus P" in first and "Panda 8" not in first + player.text


def test_a_large_panel_has_all_five_roads_at_once_and_asks_the_road_on_bet(punto, tmp_path):
    player = punto(board="m5stack-core", data=seated(tmp_path, results=LONG_SHOE[:12]))
    answers = {"B": ask(LONG_SHOE[:12], "banker"), "P": ask(LONG_SHOE[:12], "player")}
    assert player.device.console.screen["ask"] == answers
    player.menu("Roads")
    player.expect("Big road", "Big eye boy", "Small road", "Longest run 8", "Zoom")
    player.press("center")
    assert player.sees("Big road") and not player.sees("Small road")
    player.press(*["center"] * 5)
    player.expect("Zoom")


def test_live_odds_tell_nothing_of_the_burn_or_the_cards_to_come(punto):
    pages = []
    for seed, to_come in (1, PAIRS), (2, BOTH_DRAW):
        player = punto(seed=seed, cards=f"{TIE} {to_come}")
        player.press("center")
        player.hand()
        player.press("top")
        player.menu("Odds")
        pages.append(player.text[player.text.index("Odds") :])
    assert pages[0] == pages[1]


def test_history_has_the_totals_and_the_latest_hand_first(punto):
    player = punto(runtime="micropython", cards=f"{PLAYER_NATURAL} {BANKER_NATURAL} {TIE}")
    player.press("bottom")
    for _ in range(3):
        player.hand()
    player.power_cut()
    player.menu("History")
    player.expect("Hands 3", "P1 B1 T1", "Staked 30", "Net -0.50", "990 to 1,000")
    player.press("bottom")
    player.expect("Hand Won P B Net", "3 T 7 7 0", "2 B 5 8 +9.50 1 P 9 5 -10")


def test_a_win_sounds_unless_it_is_muted(punto):
    player = punto(cards=f"{BOTH_DRAW} {BOTH_DRAW}")

    def is_heard():
        player.press("bottom", "top", "top")
        player.tap("top")
        return player.device.run(2000, player.hardware.tone)

    assert is_heard()
    player.settle()
    assert player.hardware.tone() == 0
    player.menu("Sound")
    player.expect("muted")
    player.power_cut()
    assert not is_heard()


def test_the_backlight_dims_after_a_minute_until_the_next_press(punto):
    player = punto(board="m5stack-core")
    brightness = player.hardware.panel.brightness
    player.press("center")
    player.wait(59_000)
    assert brightness() == 1
    player.wait(2000)
    assert 0 < brightness() < 0.25
    player.press("center")
    assert brightness() == 1


def test_the_menu_is_short_and_remembers_its_cursor(punto):
    player = punto()
    player.press("center")
    player.hold("top")
    assert items(player) == ["Bets", "Roads", "Table", "How to play", "Games", "Device"]
    player.choose("Table", "Help")
    player.expect("The hand nearest 9 wins")
    player.leave_menu()
    assert player.hand()["bets"] == {"player": 1000}
    player.hold("top")
    assert chosen(player) == "Table"
    player.press("center")
    assert chosen(player) == "Help"
    player.press("top")
    assert chosen(player) == "Records"


def test_an_open_hand_locks_the_bets_and_the_shoe(punto):
    player = punto(cards=BOTH_DRAW)
    player.press("bottom", "top")
    player.menu("Bets")
    player.expect("Finish the hand first")
    assert chosen(player) == "Bets"
    player.choose("Table", "Rules", "New shoe")
    player.expect("Finish the hand first")
    player.leave_menu()
    assert player.screen == "DEAL"
    coup = player.hand()
    assert (coup["net"], coup["shoe"]) == (950, 1)
