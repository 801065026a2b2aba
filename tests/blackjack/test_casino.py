import json

import pytest

from firmware.cards.shoe import Shoe
from punto.testing.saves import write_save
from tests.blackjack.rounds import CASINO, play_briskly, ranks_of


def test_every_rule_and_payout(sit, runtime):
    player = sit("casino", "".join(row[0] for row in CASINO.values()), runtime=runtime)
    bankroll = 100_000
    for rule, (_, keys, hands, dealer, net, words) in CASINO.items():
        play_briskly(player, keys)
        bankroll += 100 * net
        logged = player.events("round")[-1]
        assert (ranks_of(logged["hands"]), ranks_of([logged["dealer"]])) == (hands, dealer), rule
        assert (player.screen, logged["net"], logged["bankroll"]) == ("RESULT", 100 * net, bankroll)
        player.expect(words)
        player.press("top")
    assert len(player.events("round")) == len(CASINO)


def test_a_newcomer_starts_on_bet_and_a_round_is_logged(punto):
    player = punto(game="blackjack", cards="AS 9C 0H 8D")
    assert player.screen == "BET"
    player.expect("Credits 1,000", "get nearer 21", "online")
    player.press("top")
    assert player.events("round") == [
        {
            "event": "round",
            "hands": [["AS", "0H"]],
            "dealer": ["9C", "8D"],
            "net": 1500,
            "bankroll": 101500,
        }
    ]


def test_three_buttons_make_every_move(sit):
    player = sit(ranks="8A893K25 0K69")
    player.press("top", "center", "top")  # Deal, insure, more.
    player.choose("Split")
    player.press("top")
    player.choose("Double")
    player.press("center", "bottom")
    player.press("top", "top", "top")
    player.choose("Back")
    player.press("top")
    player.choose("Surrender")
    rounds = [(ranks_of(logged["hands"]), logged["net"]) for logged in player.events("round")]
    assert rounds == [("83K 825", 500), ("06", -500)]


def test_top_alone_finds_its_way_out_of_the_other_moves(sit):
    player = sit(ranks="8789")
    player.press("top", "top")
    player.expect("8S 8D", "Double Split Surrender View value Info Exit Back")
    player.press_until("top", "PLAY")
    player.expect("YOU 16", "Bet 10")


def test_surrender_can_be_switched_off_but_not_in_a_hand(sit):
    player = sit(ranks="0K69")
    player.menu("Surrender")
    player.leave_menu()
    player.press("top")
    player.menu("Surrender", "Preset")
    player.expect("Finish the hand first", "Surrender off")
    player.leave_menu()
    player.key("r")
    assert player.screen == "PLAY"
    assert not player.sees("Surrender")


def test_the_hole_card_stays_out_of_the_log_and_the_picture(punto):
    seen = []
    for hole in "5D", "9H":
        player = punto(game="blackjack", cards=f"2S AC 3S {hole} 4S")
        player.menu("Coach")
        player.leave_menu()
        player.press("top", "top", "center")
        player.key("v")
        player.power_cut()
        assert player.screen == "PLAY"
        assert hole not in json.dumps(player.log + player.printed)
        seen.append((player.picture().tobytes(), player.text))
    assert seen[0] == seen[1]


@pytest.mark.usefixtures("psram")
def test_a_power_cut_cannot_take_back_a_hit(sit, runtime):
    player = sit(ranks="K7204Q", runtime=runtime)
    player.press("top", "center")
    player.power_cut()
    player.expect("YOU 16", "Credits 990")
    player.tap("center")  # The bust is on the table, and has not been paid.
    assert not player.events("round")
    player.power_cut()
    player.power_cut()
    player.expect("BUST")
    assert [(logged["net"], logged["bankroll"]) for logged in player.events("round")] == [
        (-1000, 99_000)
    ]


def test_the_bankroll_is_baccarats_and_a_hand_waits_for_the_player(sit):
    player = sit(ranks="K7Q0", runtime="micropython")
    player.press("top")
    player.key("e")
    player.choose("Baccarat")
    player.expect("Credits 990")
    player.press("center")
    bankroll = player.hand()["bankroll"]
    player.menu("Games", "Blackjack")
    player.expect("YOU 20")
    player.press("bottom")
    assert player.events("round")[-1]["bankroll"] == bankroll + 2000


def test_bets_stay_between_the_limits_and_are_remembered(sit, tmp_path):
    write_save(tmp_path, bankroll=12_550)
    player = sit(data=tmp_path)
    player.press("bottom", "bottom")
    assert "1" in player.text
    player.press("center", "center")
    player.hold("center")
    player.power_cut()
    player.expect("YOUR BET 120")
    player.press("center")
    player.expect("YOUR BET 125", "all you have")


def test_a_broke_player_gets_a_fresh_start(sit, runtime, tmp_path):
    write_save(tmp_path, bankroll=1050)
    player = sit(ranks="KQ89", data=tmp_path, runtime=runtime)
    player.press("top", "bottom", "top")
    assert player.screen == "BROKE"
    player.press("top")
    player.expect("Credits 1,000", "YOUR BET 10")


@pytest.mark.usefixtures("psram")
def test_top_and_bottom_play_through_an_outage_and_the_cut_card(sit, runtime, tmp_path):
    write_save(tmp_path, game__blackjack__casino=Shoe("K" * 312, 1, position=229).to_save())
    player = sit(runtime=runtime, data=tmp_path)
    player.wait(5000)  # The next shoe arrives.
    player.fault("wifi-off")
    while player.screen != "SHUFFLE":
        player.press("bottom" if player.screen == "PLAY" else "top")
    assert len(player.events("round")) == 2  # 79 cards were enough for one more; 75 are not.
    player.press("top")
    player.expect("online", "Wi-Fi")


@pytest.mark.parametrize("preset", ["casino", "classic"])
def test_with_no_network_the_shoe_is_shuffled_here(sit, preset):
    player = sit(preset, faults=["wifi-off"])
    player.press_until("top", "PLAY")
    player.expect("offline")


def test_each_size_of_shoe_keeps_its_own_deck_id(sit):
    player = sit()
    for preset in "Classic", "Casino":
        player.wait(1000)
        player.menu("Preset", preset)
        player.power_cut()
    created = [target for target in player.hardware.stand_in.requests if "/new/" in target]
    assert [target.split("deck_count=")[1][0] for target in created] == ["6", "1"]


def test_the_coach_advises_counts_and_keeps_score(sit, runtime):
    player = sit(ranks="56432 K8", runtime=runtime)
    player.menu("Coach")
    player.leave_menu()
    player.press("top")
    player.expect("Coach: Double", "Count +3 Mistakes 0")
    player.press("center")
    player.expect("Best was: Double", "Coach: Hit", "Count +4 Mistakes 1")
    player.press("center")
    player.power_cut()
    player.expect("Coach: Stand", "Count +3 Mistakes 1")
    player.press("bottom", "top")
    player.expect("Count +4, true +1", "Mistakes 1 of 3")
    player.menu("Mistakes")
    player.leave_menu()
    player.expect("Mistakes 0 of 0")


def test_holds_double_and_split_and_center_deals_the_same_bet(sit, runtime):
    player = sit(ranks="878J3K7 KQJ9", runtime=runtime)
    player.press("center", "top")
    player.expect("hold: Double", "hold: Split")
    player.hold("bottom")
    player.hold("center")
    player.press("bottom", "center")
    assert player.screens()[-2:] == ["RESULT", "PLAY"]
    player.press("bottom")
    rounds = [(ranks_of(logged["hands"]), logged["net"]) for logged in player.events("round")]
    assert rounds == [("83K 87", 2000), ("KJ", 2000)]


def test_the_same_bet_is_not_dealt_if_it_cannot_be_paid(sit, tmp_path):
    write_save(tmp_path, bankroll=1700)
    player = sit(ranks="KQ89", data=tmp_path)
    player.press("top", "bottom", "center")
    player.expect("YOUR BET 7", "all you have")


def test_chips_come_from_the_tray_or_the_menu(sit, runtime):
    player = sit(ranks="KQ99" * 2, runtime=runtime)
    player.press("top", "bottom", "bottom")  # The last is one too many, and opens the tray.
    player.expect("1 5 10 25 100 500")
    player.press("top")
    player.expect("YOUR BET 10", "+10 hold: +100")
    player.press("top", "bottom", *["bottom"] * 4, "center")
    player.power_cut()
    player.expect("YOUR BET 500", "+500")
    player.menu("Coach", "Chip", "Chip")
    player.choose("Status")  # The menu is at its longest, and still leads to the pages within it.
    player.leave_menu()
    player.press("center")
    player.expect("YOUR BET 505")


def test_an_insured_hand_breaks_even_and_the_coach_hides_nothing(sit):
    player = sit(ranks="0A9K 0A97")
    player.menu("Coach")
    player.leave_menu()
    player.press("top", "center")
    player.expect("EVEN 0", "Insurance +10", "Best was: No insurance")
    assert not player.sees("YOU LOSE")
    player.press("center", "center")
    player.expect("Insurance lost: 5", "Best was: No insurance", "Coach: Stand", "Mistakes 2")


def test_a_press_skips_the_dealing_and_does_nothing_else(sit):
    watched, skipped = sit(ranks="K7Q0"), sit(ranks="K7Q0")
    watched.press("top")
    skipped.tap("top")
    skipped.press("center")
    assert skipped.text == watched.text
    assert skipped.stats()["time_ms"] < watched.stats()["time_ms"] - 500


@pytest.mark.parametrize(("ranks", "screen"), [("9A9K", "INSURANCE"), ("A60J", "RESULT")])
def test_a_late_press_that_was_meant_to_skip_the_cards_stakes_nothing(sit, ranks, screen):
    player = sit("casino", ranks)
    player.tap("top")
    assert player.device.run(9000, lambda: player.screen == screen)
    credits = player.text[0]
    player.press("center")
    assert (player.screen, player.text[0]) == (screen, credits)
