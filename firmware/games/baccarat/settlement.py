"""The step from THIRD to FINAL: every bet is paid, and the hand's cards leave the shoe."""

from firmware.games.baccarat import roads
from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.table import Table


def settled(table: Table) -> Table:
    coup = table.coup()
    gains = {
        bet: stake * payout(bet, coup, table.variant, table.tie_pays) // 100
        for bet, stake in table.bets.items()
    }
    net = sum(gains.values())
    totals = dict(table.totals)
    for name, more in ("hands", 1), (coup.winner, 1), ("staked", table.staked()), ("net", net):
        totals[name] = totals.get(name, 0) + more
    results = table.results + roads.mark(coup)
    next_coup = table.first_card() + coup.size()
    return table.but(
        gains=gains,
        totals=totals,
        bankroll=table.bankroll + table.staked() + net,
        results=results,
        road=bytes(roads.big_road(results)),
        position=len(table.shoe.cards) if table.is_last_hand() else next_coup,
    )
