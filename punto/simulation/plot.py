"""Draws the bankroll over time, and how the sessions ended."""

import textwrap
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from firmware.money import CREDIT
from punto.simulation.figures import Figures, figures_of
from punto.simulation.plan import Plan
from punto.simulation.replay import Replay
from punto.simulation.report import extent, setting
from punto.simulation.tally import Result, Tally

_INK, _GREY, _BLUE, _RED, _GOLD = "#1f2933", "#616e7c", "#1f6fb2", "#c8453b", "#d98e04"
_STYLE: dict[Any, Any] = {
    "font.size": 10,
    "text.color": _INK,
    "axes.edgecolor": "#b8c2cc",
    "axes.labelcolor": _GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.titlelocation": "left",
    "grid.color": "#e9edf1",
    "xtick.color": _GREY,
    "ytick.color": _GREY,
    "legend.frameon": False,
    "savefig.dpi": 130,
}
_WIDTH = 11  # In inches.
_BANDS = ((5, 95, "#dbe7f3"), (25, 75, "#9fc0de"))  # Two percentiles, and the colour between them.
_BARS = 40
_NUMBER = FuncFormatter(lambda value, _: f"{value:,.2f}".rstrip("0").rstrip("."))


def plot_simulation(plan: Plan, result: Result, path: Path) -> None:
    """Each system has two panels, and all are on one scale of money."""
    count = len(plan.systems)
    across = min(count, 2)
    down = -(-count // across)
    low, high = _money_range(plan, result.tallies)
    with rc_context(_STYLE):
        figure = _figure(extent(plan, result), plan, 1.4 + (3.6 if count == 1 else 2.7) * down)
        grid = figure.subplots(down, 2 * across, sharey=True, width_ratios=[3, 1] * across)
        panels = grid.reshape(-1, 2)
        systems = zip(panels, result.tallies, figures_of(plan, result.tallies), strict=False)
        for (over_time, at_the_end), tally, figures in systems:
            _draw_percentiles(over_time, plan, tally, result.hands_reached)
            _draw_endings(at_the_end, plan, tally, low, high)
            _label(over_time, figures)
        for unused in panels[count:].flat:
            unused.remove()
        for leftmost in panels[::across, 0]:
            leftmost.set_ylabel("Bankroll")
        panels[0, 0].set_ylim(low, high)
        panels[0, 0].yaxis.set_major_formatter(_NUMBER)
        over_time_keys, ending_keys = (each.get_legend_handles_labels()[0] for each in panels[0])
        figure.legend(handles=over_time_keys + ending_keys, loc="outside lower center", ncols=6)
        figure.savefig(path)


def plot_replay(plan: Plan, replay: Replay, path: Path) -> None:
    with rc_context(_STYLE):
        figure = _figure(f"A replay of {plan.hands:,} recorded hands", plan, 5)
        axes = figure.subplots()
        for system, ledger in zip(plan.systems, replay.ledgers, strict=True):
            bankrolls = (plan.bankroll + np.append(0, ledger.nets)) / CREDIT
            axes.plot(bankrolls, label=_short(system.name), marker="o", markevery=[-1])
        axes.axhline(plan.bankroll / CREDIT, color=_GREY, linewidth=0.8)
        axes.set(xlabel="Hands", ylabel="Bankroll")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(_NUMBER)
        axes.yaxis.set_major_formatter(_NUMBER)
        figure.legend(loc="outside lower center", ncols=6)
        figure.savefig(path)


def _figure(title: str, plan: Plan, height: float) -> Figure:
    figure = Figure(
        figsize=(_WIDTH, height), layout=ConstrainedLayoutEngine(h_pad=0.08, w_pad=0.08)
    )
    lines = [title, *textwrap.wrap(setting(plan), 115)]
    figure.suptitle("\n".join(lines), x=0.008, horizontalalignment="left", linespacing=1.4)
    return figure


def _money_range(plan: Plan, tallies: list[Tally]) -> tuple[float, float]:
    """Wide enough for all but the rarest endings, and for the bands on the way to them."""
    nets = [0.0]
    for tally in tallies:
        nets += [tally.nets.percentile(1), tally.nets.percentile(99)]
        bands = np.percentile(np.concatenate(tally.tracks), _BANDS[0][:2], axis=0)
        nets += [float(bands.min()), float(bands.max())]
    room = max(0.04 * (max(nets) - min(nets)), plan.unit / 2)
    return (plan.bankroll + min(nets) - room) / CREDIT, (plan.bankroll + max(nets) + room) / CREDIT


def _draw_percentiles(axes: Axes, plan: Plan, tally: Tally, hands_reached: int) -> None:
    """The first point is the start. After Ctrl-C, the last is where the sessions had got to."""
    checkpoints, tracks = plan.checkpoints(), np.concatenate(tally.tracks)
    passed = checkpoints < hands_reached
    hands = np.concatenate([[0], checkpoints[passed], [hands_reached]])
    nets = np.column_stack([np.zeros(len(tracks)), tracks[:, passed], tracks[:, -1]])
    bankrolls = (plan.bankroll + nets) / CREDIT
    for lower, upper, colour in _BANDS:
        band = np.percentile(bankrolls, [lower, upper], axis=0)
        label = f"{lower}th to {upper}th percentile"
        axes.fill_between(hands, *band, color=colour, linewidth=0, label=label)
    axes.axhline(plan.bankroll / CREDIT, color=_GREY, linewidth=0.8)
    axes.plot(hands, np.median(bankrolls, axis=0), color=_INK, linewidth=1.6, label="Median")
    axes.plot(hands, bankrolls.mean(axis=0), color=_GOLD, linewidth=1.8, label="Mean")
    axes.set(xlim=(0, hands_reached), xlabel="Hands")
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 2.5, 5, 10]))
    axes.xaxis.set_major_formatter(_NUMBER)


def _draw_endings(axes: Axes, plan: Plan, tally: Tally, low: float, high: float) -> None:
    """Every bar is a whole number of units tall, so that each covers as many possible amounts.

    The bars meet at the starting bankroll, so each has only sessions that ended ahead, or none.
    """
    step = plan.unit * int(np.ceil((high - low) * CREDIT / _BARS / plan.unit))
    nets = np.maximum(tally.nets.amounts, 1 - plan.bankroll)  # No bar lies wholly below zero.
    bars, bar_of_amount = np.unique(-(-nets // step), return_inverse=True)
    shares = np.bincount(bar_of_amount, tally.nets.counts) / tally.sessions
    middles = (plan.bankroll + (bars - 0.5) * step) / CREDIT
    for side, colour, label in (
        (bars > 0, _BLUE, "Ends ahead"),
        (bars <= 0, _RED, "Ends level or behind"),
    ):
        # The bar of no length gives the legend its colour, even if no session ended on this side.
        places, lengths = np.append(middles[side], low), np.append(shares[side], 0)
        axes.barh(places, lengths, 0.85 * step / CREDIT, color=colour, label=label)
    axes.axhline(plan.bankroll / CREDIT, color=_GREY, linewidth=0.8)
    axes.set_xlabel("Share of endings")
    axes.tick_params(left=False)
    axes.xaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _label(axes: Axes, figures: Figures) -> None:
    axes.set_title(_short(figures.system), fontweight="bold", pad=20)
    facts = (
        f"Ahead {figures.ahead:.0%}    Ruined {figures.ruin:.0%}    Mean {figures.mean_net:+,.2f}"
    )
    axes.text(0, 1.03, facts, transform=axes.transAxes, color=_GREY, in_layout=False)


def _short(name: str) -> str:
    return name if len(name) <= 30 else name[:29] + "…"
