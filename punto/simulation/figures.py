"""Turns a system's sums into the figures that are reported, and says what they mean."""

from dataclasses import dataclass
from math import sqrt

from firmware.games.baccarat.rules import BANKER
from firmware.money import CREDIT
from punto.simulation.plan import Plan
from punto.simulation.tally import Tally

PERCENTILES = (1, 5, 25, 50, 75, 95, 99)
_Z = 1.96  # This many standard errors either side make a 95% interval.
_FEWEST_FOR_A_MARGIN = 30  # Smaller samples are too far from a normal distribution.


@dataclass(frozen=True)
class Figures:
    """These are the keys of --json. Money is in credits, and chances and edges are shares of 1.

    A margin is half the width of a 95% confidence interval, or None if the sample is too small.
    """

    system: str
    sessions: int
    hands_played: int
    hands_staked: int
    ruin: float
    ruin_margin: float | None
    ahead: float
    ahead_margin: float | None
    reached_goal: float
    reached_stop_loss: float
    mean_net: float
    mean_net_margin: float | None
    mean_staked: float
    net_percentiles: dict[int, float]
    worst_net: float
    best_net: float
    median_drawdown: float
    worst_drawdown: float
    largest_stake: float
    loss_over_stakes: float | None  # None if nothing was staked.
    loss_over_stakes_margin: float | None
    house_edge: float


def figures_of(plan: Plan, tallies: list[Tally]) -> list[Figures]:
    names = (system.name for system in plan.systems)
    return [_figures(plan, name, tally) for name, tally in zip(names, tallies, strict=True)]


def _figures(plan: Plan, system: str, tally: Tally) -> Figures:
    count, nets = tally.sessions, tally.nets
    is_enough = count >= _FEWEST_FOR_A_MARGIN
    return Figures(
        system=system,
        sessions=count,
        hands_played=tally.hands,
        hands_staked=tally.hands_staked,
        ruin=tally.ruined / count,
        ruin_margin=_share_margin(tally.ruined, count) if is_enough else None,
        ahead=tally.ahead / count,
        ahead_margin=_share_margin(tally.ahead, count) if is_enough else None,
        reached_goal=tally.reached_goal / count,
        reached_stop_loss=tally.reached_stop_loss / count,
        mean_net=tally.net / (count * CREDIT),
        mean_net_margin=_Z * nets.deviation() / sqrt(count) / CREDIT if is_enough else None,
        mean_staked=tally.staked / (count * CREDIT),
        net_percentiles={percent: nets.percentile(percent) / CREDIT for percent in PERCENTILES},
        worst_net=nets.lowest / CREDIT,
        best_net=nets.highest / CREDIT,
        median_drawdown=tally.drawdowns.percentile(50) / CREDIT,
        worst_drawdown=tally.drawdowns.highest / CREDIT,
        largest_stake=tally.largest_stake / CREDIT,
        loss_over_stakes=-tally.net / tally.staked if tally.staked else None,
        loss_over_stakes_margin=_loss_margin(tally),
        house_edge=_house_edge(plan, tally),
    )


def _share_margin(hits: int, count: int) -> float:
    """Agresti and Coull's interval, which has a width even for something that never happened."""
    count_with_prior = count + _Z**2
    share = (hits + _Z**2 / 2) / count_with_prior
    return _Z * sqrt(share * (1 - share) / count_with_prior)


def _loss_margin(tally: Tally) -> float | None:
    """A stake is chosen before its hand is dealt, so the hands' variances add up.

    This therefore holds for one long session as well as for many short ones.
    """
    if tally.hands_staked < _FEWEST_FOR_A_MARGIN:
        return None
    variance = tally.squared_gains - (tally.net / tally.staked) ** 2 * tally.squared_stakes
    return _Z * sqrt(variance) / tally.staked if variance > 0 else None


def _house_edge(plan: Plan, tally: Tally) -> float:
    """For a bet that changes sides, the two edges are weighted by what was staked on each."""
    edge = plan.table.odds(plan.bet.spots[0]).edge
    if tally.staked_on_banker:
        edge += (plan.table.odds(BANKER).edge - edge) * tally.staked_on_banker / tally.staked
    return float(edge)


def meaning(plan: Plan, systems: list[Figures]) -> str:
    """One sentence. It rests on the exact edge, so a lucky sample cannot make it untrue."""
    first = systems[0]
    if not first.hands_staked:
        return "The bet never came up, so nothing was staked."
    if plan.bet.is_counted():
        return _meaning_of_a_count(first)
    if len(systems) == 1:
        return (
            f"With {first.system} you end ahead in {first.ahead:.1%} of sessions and are ruined in "
            f"{first.ruin:.1%}, and whatever the system the house keeps {first.house_edge:.2%} of "
            f"your stakes in the long run, which here is {_cost(first):,.2f} credits a session."
        )
    luckiest, cheapest = max(systems, key=lambda each: each.ahead), min(systems, key=_cost)
    return (
        f"You end ahead most often with {luckiest.system}, in {luckiest.ahead:.1%} of sessions, "
        f"but no system changes the house's {cheapest.house_edge:.2%} of your stakes, so in the "
        f"long run {cheapest.system} loses least, {_cost(cheapest):,.2f} credits a session, "
        "because it stakes least."
    )


def _cost(figures: Figures) -> float:
    return figures.house_edge * figures.mean_staked


def _meaning_of_a_count(figures: Figures) -> str:
    loss, margin = figures.loss_over_stakes or 0, figures.loss_over_stakes_margin
    if margin is None or abs(loss) <= margin:
        verdict = "this run is too short to tell whether that wins or loses"
    else:
        verdict = f"on those {figures.system} {'lost' if loss > 0 else 'won'} {abs(loss):.1%} "
        verdict += "of its stakes"
    return (
        f"The count bets on {figures.hands_staked / figures.hands_played:.1%} of hands, and "
        f"{verdict}, where betting on every hand loses {figures.house_edge:.2%}."
    )
