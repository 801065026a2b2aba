"""Writes a settled hand down: in the journal, the save and the event log."""

from firmware.cards.card import code
from firmware.games.baccarat import seat
from firmware.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context


def record(context: "Context", table: "Table") -> None:
    coup, shoe, net = table.coup(), table.shoe, sum(table.gains.values())
    player, banker = list(map(code, coup.player)), list(map(code, coup.banker))
    bets = ",".join(f"{bet}:{table.bets[bet]}" for bet in sorted(table.bets)) or "-"
    hands = "".join(player) + " " + "".join(banker)
    # Written first: if a power cut has this hand played again, its later line wins.
    context.journal(f"{table.totals['hands']} {shoe.number} {hands} {bets} {net} {table.bankroll}")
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
        context.sound(tunes.WIN if net > 0 else tunes.LOSS)
