"""Writes a settled hand down: in the totals, the journal, the save and the event log."""

from firmware.cards.card import code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.game import Session

_WIN_TUNE = (784, 80, 988, 80, 1319, 160)
_LOSS_TUNE = (330, 120, 262, 180)


def record(session: "Session") -> None:
    context, table, totals = session.context, session.table, session.totals
    coup, shoe, net = table.coup, table.shoe, sum(table.gains.values())
    for name, more in ("hands", 1), (coup.winner, 1), ("staked", table.staked()), ("net", net):
        totals[name] = totals.get(name, 0) + more
    player, banker = list(map(code, coup.player)), list(map(code, coup.banker))
    bets = ",".join(f"{bet}:{table.bets[bet]}" for bet in sorted(table.bets)) or "-"
    # Written first: if a power cut has this hand played again, its later line wins.
    row = (
        totals["hands"],
        shoe.number,
        "".join(player),
        "".join(banker),
        bets,
        net,
        table.bankroll,
    )
    context.journal(" ".join(map(str, row)))
    context.hand_open = False
    context.bankroll, shoe.position = table.bankroll, table.position
    session.save()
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
