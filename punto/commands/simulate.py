"""`punto simulate`."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from rich.progress import Progress

from firmware.games.baccarat.rules import EZ, NO_COMMISSION, STANDARD
from firmware.games.baccarat.stakes import is_offered
from firmware.money import CREDIT
from punto import terminal
from punto.baccarat.odds import MAX_DECKS
from punto.baccarat.results.words import ResultsError
from punto.simulation import report
from punto.simulation.bets import parse_bet
from punto.simulation.plan import Plan, PlanError
from punto.simulation.replay import replay
from punto.simulation.systems import NAMED, parse_system
from punto.simulation.table import Table

_MOST_CREDITS = 10**12
_MOST_IN_A_COUNT = 10**10
_DEFAULT_HANDS = 200
_DEFAULT_BANKROLL, _DEFAULT_LIMIT = 100, 500  # In units.
_MOST_CORES_UNASKED = 8  # Each core's work takes a few megabytes.
_PICTURES = (".png", ".svg", ".pdf")
_INTERRUPTED = 130
_WHOLE_NUMBER = r"[0-9]{1,30}|[0-9]{1,3}(?:[,_][0-9]{3}){1,9}"


def _hundredths(text: str) -> int:
    if re.fullmatch(rf"(?:{_WHOLE_NUMBER})(?:\.[0-9]{{1,2}})?|\.[0-9]{{1,2}}", text.strip()):
        credits = Decimal(text.replace(",", ""))
        if 0 < credits <= _MOST_CREDITS:
            return int(credits * CREDIT)
    raise ValueError(
        f"{text[:40]!r} is not an amount from 0.01 to {_MOST_CREDITS:,} credits, "
        "with up to two decimals after a point"
    )


def _count(text: str) -> int:
    if re.fullmatch(rf"(?:{_WHOLE_NUMBER})(?:e[0-9]{{1,2}})?", text.strip().lower()):
        count = int(Decimal(text.replace(",", "")))
        if 0 < count <= _MOST_IN_A_COUNT:
            return count
    raise ValueError(f"{text[:40]!r} is not a whole number from 1 to {_MOST_IN_A_COUNT:,}")


def _picture(text: str) -> Path:
    """A long run must not end by finding that its plot cannot be saved."""
    path = Path(text)
    if path.suffix.lower() not in _PICTURES:
        raise ValueError(f"the name must end in one of {', '.join(_PICTURES)}")
    if not os.path.isdir(path.parent):
        raise ValueError(f"there is no folder {path.parent}")
    if os.path.isdir(path) or not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise ValueError(f"{path} cannot be written")
    return path


def _amount_option(name: str, help_text: str, **more: Any) -> Callable[[Any], Any]:
    return click.option(name, type=_hundredths, metavar="CREDITS", help=help_text, **more)


@click.command(context_settings={"show_default": True})
@click.option(
    "--system",
    "systems",
    type=parse_system,
    multiple=True,
    default=["martingale"],
    metavar="NAME",
    help=f"One of {', '.join(NAMED)}; or units of your own: 1-2-4 moves on after a win, "
    "loss:1-2-4 after a loss, and labouchere:1-2-4 is a list. Repeat it to compare systems.",
)
@click.option(
    "--bet",
    type=parse_bet,
    default="banker",
    metavar="BET",
    help="player, banker, tie or a side bet such as player_pair; follow or oppose the last winner; "
    "a pattern such as PPB; dragon7_count or panda8_count.",
)
@_amount_option("--unit", "The stake that a system calls 1.", default="1")
@_amount_option("--bankroll", f"The money at the start.  [default: {_DEFAULT_BANKROLL} units]")
@_amount_option("--limit", f"The table's largest stake.  [default: {_DEFAULT_LIMIT} units]")
@_amount_option("--stop-loss", "End a session once it is this much behind.")
@_amount_option("--goal", "End a session once it is this much ahead.")
@click.option(
    "--hands",
    type=_count,
    metavar="N",
    help=f"The most in a session.  [default: {_DEFAULT_HANDS}, or all of a replay]",
)
@click.option("--sessions", type=_count, default="100,000", metavar="N", help="How many to play.")
@click.option(
    "--rules",
    type=click.Choice([STANDARD, EZ, NO_COMMISSION], case_sensitive=False),
    help="What Banker pays.  [default: standard, or ez for Dragon 7 and Panda 8]",
)
@click.option(
    "--decks", type=click.IntRange(1, MAX_DECKS), default=8, metavar="N", help="Decks in a shoe."
)
@click.option("--tie-pays", type=click.IntRange(8, 9), default=8, metavar="N", help="Tie pays N:1.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Make the run repeatable.")
@click.option(
    "--cores",
    type=click.IntRange(1, 256),
    metavar="N",
    help=f"How many to use.  [default: all, up to {_MOST_CORES_UNASKED}]",
)
@click.option(
    "--replay",
    "recorded",
    metavar="FILE",
    help="Play these results hand by hand, in place of shuffled shoes: "
    "anything that `punto roads` reads.",
)
@click.option("--column", metavar="NAME", help="The replay's column of winners, if it is unclear.")
@click.option("--plot", type=_picture, metavar="FILE", help="Draw a .png, .svg or .pdf.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(
    cores: int | None,
    recorded: str | None,
    column: str | None,
    plot: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Play baccarat betting systems through shuffled shoes, and report how they fare.

    Ctrl-C ends a long run with the result so far.
    """
    try:
        if recorded is None:
            _refuse_given(["column"], "is only for --replay")
            _simulate(_plan(is_plotted=bool(plot), **options), cores, plot, as_json)
        else:
            _refuse_given(["sessions", "seed", "cores"], "has no meaning with --replay")
            _replay(recorded, column, options, plot, as_json)
    except PlanError as error:
        raise click.UsageError(f"{error}.") from None


def _refuse_given(names: list[str], reason: str) -> None:
    for name in names:
        if click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE:
            raise PlanError(f"--{name} {reason}")


def _plan(decks: int, rules: str | None, tie_pays: int, **options: Any) -> Plan:
    rules = rules or (STANDARD if is_offered(options["bet"].spots[0], STANDARD) else EZ)
    defaults = {
        "bankroll": min(_DEFAULT_BANKROLL * options["unit"], _MOST_CREDITS * CREDIT),
        "limit": min(_DEFAULT_LIMIT * options["unit"], _MOST_CREDITS * CREDIT),
        "hands": _DEFAULT_HANDS,
        "seed": secrets.randbelow(10**9),
    }
    given = {name: value for name, value in options.items() if value is not None}
    plan = Plan(table=Table(decks, rules, tie_pays), **(defaults | given))
    plan.check()
    return plan


def _simulate(plan: Plan, cores: int | None, plot: Path | None, as_json: bool) -> None:
    from punto.simulation.running import run  # Help and refusals need not wait for numba to load.

    cores = cores or min(os.cpu_count() or 1, _MOST_CORES_UNASKED)
    console = terminal.console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=plan.sessions * plan.hands)
        result = run(plan, cores, lambda hands: progress.update(task, completed=hands))
    if not result.is_whole(plan):
        click.echo("Interrupted. This is the result so far.", err=True)
    if as_json:
        click.echo(report.simulation_json(plan, result))
    else:
        click.echo(report.simulation_text(plan, result, shutil.get_terminal_size().columns))
    if plot:
        from punto.simulation.plot import plot_simulation  # matplotlib is slow to load.

        with _writing(plot):
            plot_simulation(plan, result, plot)
    if not result.is_whole(plan):
        raise click.exceptions.Exit(_INTERRUPTED)


def _replay(
    recorded: str, column: str | None, options: dict[str, Any], plot: Path | None, as_json: bool
) -> None:
    from punto.baccarat.results.reading import read_shoes  # Its text decoder is slow to load.

    try:
        shoes = read_shoes([recorded], column)
    except ResultsError as error:
        raise click.BadParameter(f"{error}.", param_hint="--replay") from None
    hands = sum(len(shoe.results) for shoe in shoes)
    if not hands:
        raise PlanError("--replay has no results")
    options.update(hands=min(options["hands"] or hands, hands), sessions=1)
    plan = _plan(**options)
    played = replay(plan, shoes)
    if as_json:
        click.echo(report.replay_json(plan, played))
    else:
        click.echo(report.replay_text(plan, played, shutil.get_terminal_size().columns))
    if plot:
        from punto.simulation.plot import plot_replay  # matplotlib is slow to load.

        with _writing(plot):
            plot_replay(plan, played, plot)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"cannot write {path}: {error.strerror}") from None
