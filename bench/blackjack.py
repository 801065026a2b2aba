"""The casino's house edge under basic strategy: `python -m bench.blackjack [ROUNDS]`.

Every round goes through the firmware's own engine, pay table and coach, from six decks with its
cut card. Both edges have to land within three standard errors of the published ones.
"""

import math
import random
import sys

import click

from firmware.games.blackjack.presets import DEFAULT_SETTINGS, Purse
from firmware.games.blackjack.strategy import best_move
from firmware.games.blackjack.table import DEAL, SHOWDOWN, Table

# Per cent of the first bet, with a cut card, by whether surrender is on. See docs/blackjack.md.
PUBLISHED = {False: 0.426, True: 0.354}


def house_edge(rounds: int, surrender: bool, seed: int) -> tuple[float, float]:
    """The edge and its standard error, in per cent of the first bet."""
    shuffler = random.Random(seed)
    shoe: list[int] = []
    table = Table(Purse(0), DEFAULT_SETTINGS | {"surrender": surrender}, shoe.pop, {})
    total = squares = 0
    for _ in range(rounds):
        if len(shoe) <= table.rules.reserve:
            shoe[:] = list(range(52)) * table.rules.decks
            shuffler.shuffle(shoe)
        table.wallet.bankroll = 8 * table.stake  # Enough for four doubled hands.
        table.open_betting()
        table.step(DEAL)
        while table.phase != SHOWDOWN:
            table.step(best_move(table))
        table.pay()
        total += table.net
        squares += table.net**2
    mean = total / rounds
    error = math.sqrt((squares / rounds - mean**2) / (rounds - 1))
    return -100 * mean / table.stake, 100 * error / table.stake


@click.command(help=__doc__)
@click.argument("rounds", type=click.IntRange(min=1000), default=2_000_000)
def main(rounds: int) -> None:
    misses = []
    for seed, (surrender, published) in enumerate(PUBLISHED.items(), start=1):
        edge, error = house_edge(rounds, surrender, seed)
        misses.append(abs(edge - published) / error)
        print(
            f"Surrender {'on ' if surrender else 'off'}: {edge:.3f}% ± {error:.3f} over {rounds:,}"
            f" rounds; published {published}%, {misses[-1]:.1f} standard errors away",
            flush=True,
        )
    sys.exit(0 if max(misses) <= 3 else "An edge is more than three standard errors out.")


if __name__ == "__main__":
    main()
