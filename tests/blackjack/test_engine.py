import random
from collections import Counter

import pytest

from firmware.cards.card import code, parse
from firmware.games.blackjack.lfsr import PERIOD, Lfsr
from firmware.games.blackjack.presets import DEFAULT_SETTINGS, Purse
from firmware.games.blackjack.strategy import best_move, hi_lo
from firmware.games.blackjack.table import DEAL, PLAY, SHOWDOWN, Table
from tests.blackjack.rounds import ARCADE, CASINO, CLASSIC, codes, ranks_of

ROUNDS = {"casino": CASINO, "classic": CLASSIC, "arcade": ARCADE}

# Against 2 to 10 and an ace. D doubles or else hits, d doubles or else stands, R surrenders.
CHART = {
    "23 24 25 26 35": "HHHHHHHHHH",
    "27 36 45": "HDDDDHHHHH",
    "28 46 55": "DDDDDDDDHH",
    "29 56": "DDDDDDDDDH",
    "20 57": "HHSSSHHHHH",
    "30 40 68": "SSSSSHHHHH",
    "50 78": "SSSSSHHHRH",
    "60 79": "SSSSSHHRRR",
    "70 80 90 0K": "SSSSSSSSSS",
    "A2 A3": "HHHDDHHHHH",
    "A4 A5": "HHDDDHHHHH",
    "A6": "HDDDDHHHHH",
    "A7": "SddddSSHHH",
    "A8 A9 A0": "SSSSSSSSSS",
    "22 33 77": "PPPPPPHHHH",
    "44": "HHHPPHHHHH",
    "66": "PPPPPHHHHH",
    "88 AA": "PPPPPPPPPP",
    "99": "PPPPPSPPSS",
}


def new_table(preset, draw=None):
    return Table(Purse(0), DEFAULT_SETTINGS | {"preset": preset}, draw, {})


def played(preset, ranks, keys="", stake=1000, purse=100_000):
    cards = [parse(card) for card in codes(ranks)]
    table = new_table(preset, lambda: cards.pop(0))
    table.phase, table.stake, table.wallet.bankroll = "BET", stake, purse
    for move in DEAL, *keys:
        assert move in table.moves()
        table.step(move)
    assert not cards
    return table


def facing(preset, hand, up):
    table = new_table(preset)
    table.phase, table.wallet.bankroll = PLAY, 100_000
    table.hands, table.dealer = [[parse(rank + "S") for rank in hand]], [parse(up + "H")]
    return table


@pytest.mark.parametrize(("preset", "rule"), [(p, rule) for p in ROUNDS for rule in ROUNDS[p]])
def test_every_rule_and_payout(preset, rule):
    ranks, keys, hands, dealer, net, _ = ROUNDS[preset][rule]
    table = played(preset, ranks, keys, stake=500 if preset == "arcade" else 1000)
    assert table.phase == SHOWDOWN
    table.pay()
    assert ranks_of(map(code, hand) for hand in table.hands) == hands
    assert ranks_of([map(code, table.dealer)]) == dealer
    assert (table.net, table.wallet.bankroll) == (100 * net, 100_000 + 100 * net)


@pytest.mark.parametrize(
    ("preset", "ranks", "keys", "purse", "moves"),
    [
        ("casino", "8789", "", 2000, "hsdpr"),
        ("casino", "8789", "", 1999, "hsr"),
        ("casino", "8799", "", 2000, "hsdr"),
        ("casino", "27292", "h", 9000, "hs"),
        ("casino", "87898", "p", 9000, "hsdp"),
        ("casino", "8789888", "ppp", 9000, "hsd"),
        ("casino", "8A99", "", 1500, "yn"),
        ("casino", "8A99", "", 1499, "hsr"),
        ("arcade", "8A89", "", 9000, "hs"),
        ("classic", "8A8", "", 9000, "hs"),
    ],
)
def test_moves_on_offer(preset, ranks, keys, purse, moves):
    assert "".join(played(preset, ranks, keys, purse=purse).moves()) == moves


@pytest.mark.parametrize("preset", ROUNDS)
def test_random_play_neither_makes_nor_loses_money_unaccounted(preset):
    chance = random.Random(1)
    table = new_table(preset, lambda: chance.randrange(52))
    for _ in range(3000):
        table.phase, table.wallet.bankroll = "BET", chance.randrange(table.stake, 6 * table.stake)
        before = table.wallet.bankroll
        while table.phase != SHOWDOWN:
            table.step(chance.choice(table.moves()))
            assert 0 <= table.wallet.bankroll == before - sum(table.stakes) - table.insurance
        table.pay()
        assert table.wallet.bankroll == before + table.net >= 0


@pytest.mark.parametrize("hands", CHART)
def test_basic_strategy_is_the_published_chart(hands):
    for hand in hands.split():
        moves = "".join(best_move(facing("casino", hand, up)) for up in "234567890A")
        assert moves == CHART[hands].lower()


@pytest.mark.parametrize("hands", [hands for hands in CHART if "P" not in CHART[hands]])
def test_strategy_falls_back_on_hit_and_stand(hands):
    for hand in hands.split():
        moves = "".join(best_move(facing("classic", hand, up)) for up in "234567890A")
        assert moves == CHART[hands].translate(str.maketrans("DdR", "HSH")).lower()


def test_strategy_never_insures():
    assert best_move(played("casino", "AAK9")) == "n"


def test_hi_lo():
    assert [hi_lo(card) for card in range(13)] == [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1]


def after(ticks, register=1):
    source = Lfsr(register)
    source.run(ticks)
    return source.register


def test_the_register_has_the_longest_possible_period():
    assert PERIOD == 2**29 - 1 == 233 * 1103 * 2089
    assert after(PERIOD) == 1
    assert all(after(PERIOD // factor) != 1 for factor in (233, 1103, 2089))


def test_catching_up_equals_stepping_on_every_tick():
    register = 12345
    for ticks in range(1, 300):
        register = (register << 1 & PERIOD) ^ (0b101 if register >> 28 else 0)
        assert after(ticks, 12345) == register


def test_a_sample_is_a_card_in_the_arcades_order():
    for sample, card in (0, "AH"), (13, "AD"), (27, "2C"), (51, "KS"):
        assert code(Lfsr(after(PERIOD - 6, sample << 23 | 1)).draw()) == card


def test_cards_from_the_register_are_even_and_unrelated_to_the_one_before():
    source = Lfsr(0x1234567)
    pairs = Counter((source.draw(), source.draw()) for _ in range(20 * 52 * 52))
    chi_squared = sum((pairs[a, b] - 20) ** 2 / 20 for a in range(52) for b in range(52))
    assert chi_squared < 2703 + 4 * 74  # The mean, and four standard deviations.
