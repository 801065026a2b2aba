import pytest

from firmware.cards.card import parse
from tests.blackjack.rounds import ARCADE, codes, ranks_of, save_table


def save_round(data, hand, dealer, purse=19_500, stake=500, phase="PLAY"):
    hand, dealer = ([parse(card) for card in codes(ranks)] for ranks in (hand, dealer))
    table = {"hands": [hand], "dealer": dealer, "stakes": [stake], "stake": stake, "purse": purse}
    save_table(data, "arcade", phase=phase, **table)


@pytest.mark.parametrize("rule", ARCADE)
def test_every_payout(sit, runtime, tmp_path, rule):
    _, keys, hand, dealer, net, words = ARCADE[rule]
    save_round(tmp_path, hand, dealer, phase="PLAY" if keys else "SHOWDOWN")
    player = sit("arcade", data=tmp_path, runtime=runtime)
    player.key(keys[-1:])
    (logged,) = player.events("round")
    assert ranks_of([logged["dealer"]]) == dealer
    assert (logged["net"], logged["bankroll"]) == (100 * net, 20_000 + 100 * net)
    player.expect(words, f"CREDITS {200 + net}")


@pytest.mark.parametrize(
    ("hand", "purse", "words"), [("K7", 0, "GAME OVER"), ("KQ", 99_000, "YOU WIN")]
)
def test_the_game_ends_at_nothing_or_a_thousand(sit, tmp_path, hand, purse, words):
    save_round(tmp_path, hand, "K9", purse)
    player = sit("arcade", data=tmp_path, runtime="micropython")
    player.press("bottom", "top")
    player.power_cut()
    player.expect(words)
    player.press("top")
    player.expect("CREDITS 200 YOUR BET 1")


@pytest.mark.parametrize(("purse", "largest"), [(20_000, "15"), (400, "4")])
def test_bets_run_from_one_to_fifteen_or_the_balance(sit, tmp_path, purse, largest):
    save_table(tmp_path, "arcade", purse=purse)
    player = sit("arcade", data=tmp_path)
    player.press("bottom")
    assert player.text[player.text.index("YOUR BET") + 1] == "1"
    player.hold("center")
    player.hold("center")
    assert player.text[player.text.index("YOUR BET") + 1] == largest


def test_top_and_bottom_play_on_with_credits_of_its_own_and_no_network(sit, runtime):
    player = sit("arcade", runtime=runtime)
    credits = 200
    while len(player.events("round")) < 4:
        player.expect(f"CREDITS {credits}")
        player.press("bottom" if player.screen == "PLAY" else "top")
        credits = 200 + sum(logged["net"] for logged in player.events("round")) // 100
    assert not player.hardware.stand_in.requests
    player.menu("Preset", "Casino")
    player.expect("Credits 1,000")


def test_the_moment_of_a_press_picks_the_card_and_a_power_cut_keeps_it(sit):
    def after_a_hit(wait_ms):
        player = sit("arcade")
        player.press_until("top", "PLAY")
        player.wait(wait_ms)
        player.press("center")
        seen = player.text
        player.power_cut()
        assert player.text == seen
        return seen

    assert after_a_hit(100) == after_a_hit(100) != after_a_hit(101)


def test_the_services_trouble_ends_when_no_shoe_is_wanted(punto):
    player = punto(game="blackjack", faults=["error-500"])
    player.expect("Service error")
    player.menu("Preset", "Arcade")
    player.wait(60_000)
    assert not player.sees("Service error") and "!" not in player.text
