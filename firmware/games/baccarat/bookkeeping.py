"""Writes a settled hand down: in the journal, the save and the event log."""

from firmware.cards.card import code
from firmware.games.baccarat import seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context

_WIN_TUNE = (784, 80, 988, 80, 1319, 160)
_LOSS_TUNE = (330, 120, 262, 180)


def record(context: "Context", table: "Table") -> None:
    coup, shoe, net = table.coup(), table.shoe, sum(table.gains.values())
    player, banker = list(map(code, coup.player)), list(map(code, coup.banker))
    bets = ",".join(f"{bet}:{table.bets[bet]}" for bet in sorted(table.bets)) or "-"
    # Written first: if a power cut has this hand played again, its later line wins.
    row = (
        table.totals["hands"],
        shoe.number,
        "".join(player),
        "".join(banker),
        bets,
        net,
        table.bankroll,
    )
    context.journal(" ".join(map(str, row)))
    shoe.position = table.position
    seat.save(context, table)
    context.log(
        "coup",
        player=player,
        banker=banker,
        winner=coup.winner,
        bets=table.bets,
        net=net,
        bankroll=table.bankroll,
        source="api" if shoe.api else "local",
        deck_id=shoe.deck_id or None,
        shoe=shoe.number,
    )
    if net:
        context.sound(_WIN_TUNE if net > 0 else _LOSS_TUNE)
