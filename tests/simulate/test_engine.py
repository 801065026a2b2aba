"""The simulator's money, held to the firmware's and to figures from elsewhere."""

import signal
from collections import Counter
from dataclasses import replace
from itertools import accumulate
from statistics import stdev
from types import SimpleNamespace

import numpy as np
import pytest

from firmware.cards.card import LETTERS
from firmware.cards.shoe import Shoe
from firmware.games.baccarat import table as device
from firmware.games.baccarat.settlement import settle
from punto.simulation import running
from punto.simulation.bets import parse_bet
from punto.simulation.engine import random_bits, shuffle
from punto.simulation.figures import figures_of, meaning
from punto.simulation.plan import Plan
from punto.simulation.running import run
from punto.simulation.systems import NAMED
from punto.simulation.table import BETS, Table
from punto.simulation.tally import Spread
from tests.simulate import by_hand


def plan_of(systems="flat", bet="banker", **changes):
    chosen = tuple(NAMED[name] for name in systems.split())
    return replace(
        Plan(chosen, parse_bet(bet), Table(), 10_000, 100, 50_000, 200, seed=1), **changes
    )


def figures(plan, cores=1):
    return figures_of(plan, run(plan, cores).tallies)


def assert_same_money(plan):
    plan = replace(plan, is_plotted=True)
    for system, tally in zip(plan.systems, run(plan, 1).tallies, strict=True):
        played = [by_hand.play(plan, system, session) for session in range(plan.sessions)]
        stakes, nets, ruins = zip(*played, strict=True)
        falls = (
            peak - net
            for each in nets
            for peak, net in zip(accumulate(each, max), each, strict=True)
        )
        assert tally.staked == sum(map(sum, stakes)) > 0
        assert tally.hands == sum(map(len, stakes))
        assert tally.net == sum(each[-1] for each in nets)
        assert tally.ahead == sum(each[-1] > 0 for each in nets)
        assert tally.ruined == sum(ruins)
        assert tally.largest_stake == max(map(max, stakes))
        assert tally.drawdowns.highest == max(falls)
        tracks = [[each[min(at, len(each) - 1)] for at in plan.checkpoints()] for each in nets]
        assert np.array_equal(np.concatenate(tally.tracks), np.float32(tracks))


@pytest.mark.parametrize(
    "terms",
    [
        {},
        {"bankroll": 10**7, "unit": 130, "limit": 1_111, "hands": 500, "sessions": 2},
        {"stop_loss": 2_000, "goal": 1_500},
        {"bankroll": 500, "table": Table(1, "no-commission")},
        {"hands": 3},
    ],
)
def test_every_system_wins_and_loses_what_it_would_hand_by_hand(terms):
    assert_same_money(plan_of(" ".join(NAMED), **{"sessions": 5} | terms))


@pytest.mark.parametrize("bet", [*BETS, "follow", "oppose", "PPB", *by_hand.COUNTS])
def test_every_bet_pays_what_the_firmware_pays(bet):
    terms = {"bankroll": 10**8, "hands": 700, "table": Table(6, "ez", 9)}
    assert_same_money(plan_of("labouchere", bet, **terms))


def test_the_devices_own_table_burns_cuts_and_settles_the_same_shoes_alike():
    plan = plan_of(bankroll=10**6, unit=133, hands=400)
    wallet, shoes = SimpleNamespace(bankroll=plan.bankroll), by_hand.shoes_of(plan, 0)
    shoe = Shoe("", 0)
    for _ in range(plan.hands):
        if not shoe.left():
            shoe = Shoe("".join(LETTERS[card] for card in next(shoes)), shoe.number + 1)
        wallet.bankroll -= plan.unit
        dealt = {"open": True, "bets": {"banker": plan.unit}}
        settle(device.Table(wallet, device.DEFAULT_SETTINGS, shoe, dealt))
    assert shoe.number >= 5
    assert run(plan, 1).tallies[0].net == wallet.bankroll - plan.bankroll


def test_the_random_numbers_are_splitmix64s_and_every_order_is_as_likely():
    first = [random_bits(np.uint64(1234567), nth) for nth in range(2)]
    assert first == [6457827717110365317, 3203168211198807973]
    fresh, cards, orders = np.arange(4, dtype=np.uint8), np.zeros(4, np.uint8), Counter()
    for seed in range(12_000):
        shuffle(fresh, cards, np.uint64(seed), 4)
        orders[cards.tobytes()] += 1
    assert len(orders) == 24
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 49.7  # Chi-squared, 99.9%.


@pytest.mark.parametrize(
    ("system", "bet", "ruin", "ahead", "mean_net", "mean_staked"),
    [
        ("flat", "banker", 0, 0.4388, -2.16, 200),
        ("martingale", "player", 0.6324, 0.3662, -5.05, 401.2),
        ("fibonacci", "player", 0.3570, 0.6342, -4.80, 386.9),
        ("labouchere", "player", 0.7864, 0.2132, -12.85, 1039.1),
    ],
)
def test_a_separate_simulators_figures(system, bet, ruin, ahead, mean_net, mean_staked):
    [found] = figures(plan_of(system, bet, sessions=20_000))
    assert found.ruin == pytest.approx(ruin, abs=0.011)  # About three standard errors.
    assert found.ahead == pytest.approx(ahead, abs=0.011)
    assert found.mean_net == pytest.approx(mean_net, abs=1.5 * found.mean_net_margin)
    assert found.mean_staked == pytest.approx(mean_staked, rel=0.02)


@pytest.mark.parametrize(
    ("bet", "share", "edge"), [("dragon7_count", 0.0916, 0.0784), ("panda8_count", 0.0461, 0.0617)]
)
def test_the_counts_find_their_published_edges(bet, share, edge):
    plan = plan_of(bet=bet, bankroll=10**9, hands=6_000_000)
    [found] = figures(plan)
    assert found.hands_staked / found.hands_played == pytest.approx(share, abs=0.002)
    assert -found.loss_over_stakes == pytest.approx(edge, abs=1.5 * found.loss_over_stakes_margin)
    assert f"flat won {-found.loss_over_stakes:.1%} of its stakes" in meaning(plan, [found])


def test_the_margins_are_as_wide_as_runs_really_differ():
    plans = (plan_of("martingale", "follow", sessions=100, seed=seed) for seed in range(150))
    runs = [figures(plan)[0] for plan in plans]
    for name in "ruin", "ahead", "mean_net", "loss_over_stakes":
        margin = np.mean([getattr(each, f"{name}_margin") for each in runs])
        assert margin == pytest.approx(1.96 * stdev(getattr(each, name) for each in runs), rel=0.17)
    assert all(0.0106 < each.house_edge < 0.0123 for each in runs)  # Between Banker's and Player's.


def test_a_seed_gives_one_result_whatever_the_cores_and_the_other_systems(monkeypatch):
    monkeypatch.setattr(running, "_FEWEST_HANDS_A_BATCH", 10_000)
    plan = plan_of("oscar labouchere", sessions=1_000)
    assert figures(plan, cores=3) == figures(plan)
    assert figures(plan)[1:] == figures(plan_of("labouchere", sessions=1_000))
    assert figures(plan) != figures(replace(plan, seed=2))


def interrupted(plan):
    return run(plan, 1, lambda hands: hands > 10_000 and signal.raise_signal(signal.SIGINT))


def test_ctrl_c_gives_the_sessions_that_were_finished():
    plan = plan_of(sessions=10**9)
    result = interrupted(plan)
    [tally] = result.tallies
    assert not result.is_whole(plan)
    assert tally.hands == plan.hands * tally.sessions > 10_000


def test_ctrl_c_in_one_long_session_gives_its_hands_so_far():
    plan = plan_of("paroli", bankroll=10**12, hands=10**10, sessions=3)
    result = interrupted(plan)
    [so_far], [shorter] = (
        result.tallies,
        run(replace(plan, hands=result.hands_reached, sessions=1), 1).tallies,
    )
    assert (so_far.sessions, so_far.hands, so_far.net) == (1, shorter.hands, shorter.net)


def test_percentiles_are_exact_until_the_amounts_are_too_many_and_then_close():
    assert (Spread.of(np.array([5, 1, 3])) + Spread.of(np.array([3, 9]))).percentile(50) == 3
    many = Spread.of(np.arange(7, 200_007, 2)) + Spread.of(np.arange(8, 200_008, 2))
    assert len(many.amounts) <= 50_000
    assert (many.lowest, many.highest, many.counts.sum()) == (7, 200_006, 200_000)
    assert many.percentile(25) == pytest.approx(50_006, abs=5)
