import pytest

from firmware.cards.card import parse
from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.rules import BANKER, EZ, NO_COMMISSION, PLAYER, STANDARD, TIE, Coup

LOSES = -100
VARIANTS = (STANDARD, EZ, NO_COMMISSION)


def coup(hands):
    """From "Player's cards / Banker's cards"."""
    return Coup(*([parse(code) for code in hand.split()] for hand in hands.split("/")))


@pytest.mark.parametrize(
    ("hands", "on_player", "on_banker_by_variant"),
    [
        ("9S KH / 7D KC", 100, (LOSES, LOSES, LOSES)),
        ("7S KH / 9D KC", LOSES, (95, 100, 100)),
        ("7S KH / 7D KC", 0, (0, 0, 0)),
        ("6S KH / 2D KC 5C", LOSES, (95, 0, 100)),  # Dragon 7
        ("6S KH / 7D KC", LOSES, (95, 100, 100)),
        ("AS KH 2H / 6D KC", LOSES, (95, 100, 50)),
        ("AS KH 2H / AD KC 5C", LOSES, (95, 100, 50)),
        ("6S KH / 6D KC", 0, (0, 0, 0)),
        ("7S KH / 6D KC", 100, (LOSES, LOSES, LOSES)),
        ("AS KH 7H / 2D KC 5C", 100, (LOSES, LOSES, LOSES)),
    ],
)
def test_player_and_banker_bets(hands, on_player, on_banker_by_variant):
    for variant, on_banker in zip(VARIANTS, on_banker_by_variant, strict=True):
        assert payout(PLAYER, coup(hands), variant) == on_player
        assert payout(BANKER, coup(hands), variant) == on_banker


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("tie_pays", "gain"), [(8, 800), (9, 900)])
def test_tie_pays_the_tables_odds(variant, tie_pays, gain):
    assert payout(TIE, coup("7S KH / 7D KC"), variant, tie_pays) == gain
    assert payout(TIE, coup("7S KH / 6D KC"), variant, tie_pays) == LOSES


def test_the_default_table_takes_commission_and_pays_eight_on_a_tie():
    assert payout(BANKER, coup("7S KH / 9D KC")) == 95
    assert payout(TIE, coup("7S KH / 7D KC")) == 800


@pytest.mark.parametrize(
    ("hands", "gains"),
    [
        ("4S 4H / 7D KC", (1100, LOSES, 500, LOSES)),
        ("9S KH / KD KC", (LOSES, 1100, 500, LOSES)),
        ("4S 4H / 9D 9C", (1100, 1100, 500, LOSES)),
        ("4S 4S / 7D KC", (1100, LOSES, 500, 2500)),
        ("7S KH / 9D 9D", (LOSES, 1100, 500, 2500)),
        ("4S 4S / 9D 9D", (1100, 1100, 500, 2500)),
        ("KS QS 5H / 0D JD 5C", (LOSES,) * 4),
        ("AS 2S 2S / 2D KC 2D", (LOSES,) * 4),
        ("9S KH / 9S KH", (LOSES,) * 4),
    ],
)
def test_pairs_match_the_first_two_cards_of_a_hand(hands, gains):
    bets = ("player_pair", "banker_pair", "either_pair", "perfect_pair")
    assert tuple(payout(bet, coup(hands)) for bet in bets) == gains


@pytest.mark.parametrize(
    ("bet", "hands", "gain"),
    [
        ("small", "7S KH / 6D KC", 150),
        ("small", "6S KH / 2D KC 5C", LOSES),
        ("small", "AS KH 2H / AD KC 5C", LOSES),
        ("big", "7S KH / 6D KC", LOSES),
        ("big", "6S KH / 2D KC 5C", 54),
        ("big", "AS KH 2H / AD KC 5C", 54),
        ("lucky6", "AS KH 2H / 6D KC", 1200),
        ("lucky6", "AS KH 2H / AD KC 5C", 2000),
        ("lucky6", "6S KH / 6D KC", LOSES),
        ("lucky6", "7S KH / 6D KC", LOSES),
        ("lucky6", "6S KH / 7D KC", LOSES),
        ("dragon7", "6S KH / 2D KC 5C", 4000),
        ("dragon7", "6S KH / 7D KC", LOSES),
        ("dragon7", "7S KH / 2D KC 5C", LOSES),
        ("dragon7", "6S KH / 2D KC 6C", LOSES),
        ("panda8", "AS KH 7H / 7D KC", 2500),
        ("panda8", "8S KH / 7D KC", LOSES),
        ("panda8", "AS KH 7H / 2D KC 6C", LOSES),
        ("panda8", "AS KH 8H / 7D KC", LOSES),
    ],
)
def test_side_bets_on_the_finished_hands(bet, hands, gain):
    assert payout(bet, coup(hands)) == gain


@pytest.mark.parametrize(
    ("backed", "other", "gain"),
    [
        ("KS KH 9H", "KD KC KC", 3000),
        ("KS KH 9H", "KD KC AC", 1000),
        ("KS KH 9H", "KD KC 2C", 600),
        ("KS KH 9H", "KD KC 3C", 400),
        ("KS KH 9H", "KD KC 4C", 200),
        ("KS KH 9H", "KD KC 5C", 100),
        ("KS KH 9H", "KD KC 6C", LOSES),
        ("KS KH 9H", "KD KC 7C", LOSES),
        ("KS KH 9H", "KD KC 8C", LOSES),
        ("KS KH 9H", "KD KC 9C", LOSES),
        ("KS KH KH", "KD KC 9C", LOSES),
        ("9S KH", "KD KC", 100),
        ("9S KH", "8D KC", 100),
        ("8S KH", "8D KC", 0),
        ("8S KH", "9D KC", LOSES),
    ],
)
def test_dragon_bonus_pays_by_margin_unless_there_is_a_natural(backed, other, gain):
    assert payout("dragon_bonus_player", coup(f"{backed} / {other}")) == gain
    assert payout("dragon_bonus_banker", coup(f"{other} / {backed}")) == gain


def test_an_unknown_bet_is_named():
    with pytest.raises(ValueError, match="no such bet: super7"):
        payout("super7", coup("7S KH / 6D KC"))
