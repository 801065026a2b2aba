"""How fast `punto simulate` plays, beside a plain Python loop, and how much memory it takes.

Each rate is the hands played over the CPU time of the whole command, start-up included, so other
work on the machine counts for little. Only the gain from more cores is by the clock. Linux only.
"""

import json
import os
import random
import subprocess
import sys
import time
from typing import NamedTuple

import click

from firmware.games.baccarat import rules
from firmware.games.baccarat.bets import payout
from punto.simulation.systems import NAMED

FEWEST_HANDS_A_SECOND = 3_000_000
MOST_MEGABYTES = 300
SESSIONS = "--sessions 200000"
LONG_SESSION = "--sessions 1 --bankroll 1000000000000"


class Run(NamedTuple):
    report: dict[str, float]
    cpu_seconds: float
    clock_seconds: float
    megabytes: float

    def rate(self) -> float:
        return self.report["hands_played"] / self.cpu_seconds


def simulate(options: str, cores: int = 1) -> Run:
    line = f"-m punto simulate --seed 1 --json --cores {cores} {options}"
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *line.split()], stdout=subprocess.PIPE) as process:
        assert process.stdout
        report = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Run(report, cpu_seconds, time.perf_counter() - start, usage.ru_maxrss / 1000)


def plain_martingale(shuffler: random.Random) -> int:
    """Plays the command's default session on the firmware's functions, and counts its hands."""
    bankroll, stake, hands = 10_000, 100, 0
    while True:
        cards = list(range(52)) * 8
        shuffler.shuffle(cards)
        burnt = rules.burn_count(cards.pop())
        del cards[-burnt:]
        is_last = False
        while not is_last:
            if hands == 200 or stake > bankroll:
                return hands
            is_last = len(cards) <= rules.CARDS_BEHIND_CUT
            pays = payout(rules.BANKER, rules.deal(cards.pop))
            bankroll += stake * pays // 100
            hands += 1
            if pays:
                stake = 100 if pays > 0 else min(2 * stake, 50_000)


def plain_rate() -> float:
    shuffler, start = random.Random(1), time.process_time()
    hands = sum(plain_martingale(shuffler) for _ in range(2_000))
    return hands / (time.process_time() - start)


@click.command(help=__doc__)
@click.option("--billion", is_flag=True, help="Also play a billion hands, for the memory.")
def main(billion: bool) -> None:
    simulate("--sessions 1")  # The first run after an install compiles the engine.
    click.echo(f"{'Start-up':36}{simulate('--sessions 1').cpu_seconds:6.2f} s")
    click.echo(f"{'A plain Python loop, martingale':36}{plain_rate() / 1e6:6.2f} million a second")
    cases = {name: f"--system {name} {SESSIONS}" for name in NAMED}
    cases |= {f"martingale on {bet}": f"--bet {bet} {SESSIONS}" for bet in ("follow", "PPB")}
    cases["flat on dragon7_count"] = f"--system flat --bet dragon7_count {SESSIONS}"
    cases["labouchere, one long session"] = f"--system labouchere --hands 4e7 {LONG_SESSION}"
    if billion:
        cases["a billion hands"] = "--system flat --bankroll 200 --sessions 5e6"
    runs = {}
    for title, options in cases.items():
        run = runs[title] = simulate(options)
        click.echo(f"{title:36}{run.rate() / 1e6:6.2f} million a second, {run.megabytes:.0f} MB")

    cores = os.cpu_count() or 1
    alone, shared = runs["flat"], simulate(cases["flat"], cores)
    click.echo(
        f"flat by the clock: {alone.clock_seconds:.1f} s on 1 core, {shared.clock_seconds:.1f} s "
        f"on {cores}, with a load average of {os.getloadavg()[0]:.1f}"
    )
    if shared.report != alone.report:
        raise click.ClickException("the result depends on the number of cores")
    if min(run.rate() for run in runs.values()) < FEWEST_HANDS_A_SECOND:
        raise click.ClickException(f"the target is {FEWEST_HANDS_A_SECOND:,} hands a second")
    if max(run.megabytes for run in runs.values()) >= MOST_MEGABYTES:
        raise click.ClickException(f"the target is under {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()
