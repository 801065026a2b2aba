"""Writes a simulation or a replay as text or as JSON."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from firmware.games.baccarat.rules import STANDARD, TIE
from firmware.games.baccarat.stakes import bet_name
from firmware.money import CREDIT, amount, signed
from punto.simulation.figures import Figures, figures_of, meaning
from punto.simulation.plan import Plan
from punto.simulation.replay import Ledger, Replay
from punto.simulation.tally import Result, Tally

_GAP = "  "


def setting(plan: Plan) -> str:
    """The bet, the table and the money, for a heading."""
    table = plan.table
    parts = [f"Betting on {plan.bet.title}", _plural(table.decks, "deck")]
    if table.rules != STANDARD:
        parts.append(f"{table.rules} rules")
    if TIE in plan.bet.spots:
        parts.append(f"paid {table.tie_pays}:1")
    for name, value in _money(plan).items():
        if value:
            parts.append(f"{name.replace('_', '-')} {amount(value)}")
    return ", ".join(parts)


def extent(plan: Plan, result: Result) -> str:
    sessions = _plural(result.tallies[0].sessions, "session")
    if result.hands_reached < plan.hands:
        return f"{sessions}, cut short after {_plural(result.hands_reached, 'hand')}"
    return f"{sessions} of up to {_plural(plan.hands, 'hand')}"


def simulation_text(plan: Plan, result: Result, width: int) -> str:
    systems = figures_of(plan, result.tallies)
    columns = [_column(plan, figures) for figures in systems]
    notes = [
        "Money is in credits. Each ± is a 95% confidence interval.",
        "Ruined means unable to pay the next stake. A drawdown is a fall from a peak.",
    ]
    if _is_rounded(plan):
        notes.append("Winnings are rounded down to a hundredth, which adds to the loss here.")
    heading = [f"{setting(plan)}.", f"{extent(plan, result)}, with seed {plan.seed}."]
    return "\n\n".join(
        [
            _wrapped(heading, width),
            *_side_by_side(columns, width),
            _wrapped(notes, width),
            _wrapped([meaning(plan, systems)], width),
        ]
    )


def simulation_json(plan: Plan, result: Result) -> str:
    run = {
        "seed": plan.seed,
        "hands": result.hands_reached,
        "interrupted": not result.is_whole(plan),
    }
    return _json([asdict(each) | _options(plan) | run for each in figures_of(plan, result.tallies)])


def replay_text(plan: Plan, replay: Replay, width: int) -> str:
    names = [system.name for system in plan.systems]
    rows = [
        ["", "", "", "", *(cell for name in names for cell in ("", "", name))],
        ["Shoe", "Hand", "Bet", "Winner", *["Stake", "Won", "Bankroll"] * len(names)],
    ]
    books = [_entries(plan, ledger) for ledger in replay.ledgers]
    for hand in replay.hands:
        bet = bet_name(hand.bet) if hand.bet else "-"
        rows.append([str(hand.shoe), str(hand.number), bet, bet_name(hand.winner)])
        for book in books:
            entry = next(book, None)
            rows[-1] += _entry_cells(*entry) if entry else [""] * 3
    endings = [_ending(plan, *system) for system in zip(names, replay.tallies, strict=True)]
    parts = _wrapped([f"{setting(plan)}."], width), _aligned(rows, {2, 3}), _wrapped(endings, width)
    return "\n\n".join(parts)


def replay_json(plan: Plan, replay: Replay) -> str:
    reports = []
    for figures, ledger in zip(figures_of(plan, replay.tallies), replay.ledgers, strict=True):
        entries = _entries(plan, ledger)
        hands = [
            {"shoe": hand.shoe, "hand": hand.number, "bet": hand.bet, "winner": hand.winner}
            | {"stake": stake / CREDIT, "net": gain / CREDIT, "bankroll": bankroll / CREDIT}
            for hand, (stake, gain, bankroll) in zip(replay.hands, entries, strict=False)
        ]
        reports.append(asdict(figures) | _options(plan) | {"replay": hands})
    return _json(reports)


def _column(plan: Plan, figures: Figures) -> dict[str, str]:
    """One system's cells, by the labels of their rows."""
    cells = {
        "": figures.system,
        "Ruined": _with_margin(figures.ruin, figures.ruin_margin, ".2%"),
        "Ends ahead": _with_margin(figures.ahead, figures.ahead_margin, ".2%"),
    }
    if plan.goal:
        cells["Reaches the goal"] = f"{figures.reached_goal:.2%}"
    if plan.stop_loss:
        cells["Reaches the stop-loss"] = f"{figures.reached_stop_loss:.2%}"
    cells["Mean result"] = _with_margin(figures.mean_net, figures.mean_net_margin, "+,.2f")
    cells["  worst"] = f"{figures.worst_net:+,.2f}"
    for percent, net in figures.net_percentiles.items():
        name = {1: "1st percentile", 50: "median"}.get(percent, f"{percent}th percentile")
        cells[f"  {name}"] = f"{net:+,.2f}"
    is_counted = plan.bet.is_counted()
    return cells | {
        "  best": f"{figures.best_net:+,.2f}",
        "Median drawdown": f"{figures.median_drawdown:,.2f}",
        "Worst drawdown": f"{figures.worst_drawdown:,.2f}",
        "Largest stake": f"{figures.largest_stake:,.2f}",
        "Mean hands played": f"{figures.hands_played / figures.sessions:,.1f}",
        "Mean staked": f"{figures.mean_staked:,.2f}",
        "Loss over stakes": _with_margin(
            figures.loss_over_stakes, figures.loss_over_stakes_margin, ".2%"
        ),
        "Edge with no count" if is_counted else "Exact house edge": f"{figures.house_edge:.2%}",
    }


def _with_margin(value: float | None, margin: float | None, form: str) -> str:
    if value is None:
        return "-"
    return format(value, form) + ("" if margin is None else f" ± {margin:{form.lstrip('+')}}")


def _is_rounded(plan: Plan) -> bool:
    payouts = {int(each) for spot in plan.bet.spots for each in plan.table.payouts(spot).flat}
    return any(stake * payout % 100 for stake in (plan.unit, plan.limit) for payout in payouts)


def _side_by_side(columns: list[dict[str, str]], width: int) -> Iterator[str]:
    """Tables with a column for each system. Those that do not fit the width go on below."""
    labels = list(columns[0])
    widest = max(len(cell) for column in columns for cell in column.values())
    fit = max(1, (width - max(map(len, labels))) // (len(_GAP) + widest))
    for first in range(0, len(columns), fit):
        shown = columns[first : first + fit]
        yield _aligned([[label, *(column[label] for column in shown)] for label in labels], {0})


def _aligned(rows: list[list[str]], to_the_left: set[int]) -> str:
    """A replay may have 100,000 rows, over which a table of rich's would take minutes."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    forms = (f"{{:{'<' if at in to_the_left else '>'}{width}}}" for at, width in enumerate(widths))
    line = _GAP.join(forms)
    return "\n".join(line.format(*row).rstrip() for row in rows)


def _entries(plan: Plan, ledger: Ledger) -> Iterator[tuple[int, int, int]]:
    """Each hand's stake, its gain, and the bankroll after it."""
    before = 0
    for stake, net in zip(ledger.stakes, ledger.nets, strict=True):
        yield stake, net - before, plan.bankroll + net
        before = net


def _entry_cells(stake: int, gain: int, bankroll: int) -> list[str]:
    return [amount(stake), signed(gain), amount(bankroll)]


def _ending(plan: Plan, name: str, tally: Tally) -> str:
    ends = {
        "is ruined": tally.ruined,
        "reaches the goal": tally.reached_goal,
        "reaches the stop-loss": tally.reached_stop_loss,
    }
    how = next((words for words, happened in ends.items() if happened), "finishes")
    return (
        f"{name} {how} after {tally.hands:,} of {_plural(plan.hands, 'hand')}, at "
        f"{signed(tally.net)}. It staked {amount(tally.staked)} in all and at most "
        f"{amount(tally.largest_stake)} at once, and its worst drawdown was "
        f"{amount(tally.drawdowns.highest)}."
    )


def _options(plan: Plan) -> dict[str, object]:
    in_credits = {name: value and value / CREDIT for name, value in _money(plan).items()}
    return {"bet": plan.bet.name} | asdict(plan.table) | in_credits


def _money(plan: Plan) -> dict[str, int | None]:
    names = "bankroll", "unit", "limit", "stop_loss", "goal"
    return {name: getattr(plan, name) for name in names}


def _json(systems: list[dict[str, object]]) -> str:
    return json.dumps(systems if len(systems) > 1 else systems[0])


def _wrapped(lines: Sequence[str], width: int) -> str:
    return "\n".join(textwrap.fill(line, min(width, 100), break_on_hyphens=False) for line in lines)


def _plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
