"""The end of a hand: its payout, and then the totals, the records, the roads and the journal.

`table.stakes` has all that was ever staked on each kind of bet, from which History works out what
to expect. Punto 1 did not keep that, so "rated hands" and "rated net" in `table.totals` count only
the hands that it covers.

The keys of `table.records` are:

    bankroll, win, run   The highest bankroll, the biggest win and the longest winning run.
    streak               The run that is going on now.
    hands, net           This sitting's.
"""

from firmware.cards.card import code
from firmware.games.baccarat import roads
from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.rules import BANKER, TIE
from firmware.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context

_FANFARE = (784, 90, 988, 90, 1175, 90, 1568, 180, 1175, 90, 1568, 360)


def settle(table: "Table") -> None:
    """Pay the hand, and count it. If it breaks a record, the table's notice says so."""
    gains = {}
    for bet, stake in table.bets.items():
        gains[bet] = stake * payout(bet, table.coup, table.variant, table.tie_pays) // 100
        terms = f" {table.variant}" if bet == BANKER else f" {table.tie_pays}" if bet == TIE else ""
        kind = f"{bet}{terms} {table.shoe.decks()}"
        table.stakes[kind] = table.stakes.get(kind, 0) + stake
    table.pay(gains)

    totals, records, net = table.totals, table.records, table.net()
    for name, more in (
        ("hands", 1),
        (table.coup.winner, 1),
        ("staked", table.staked()),
        ("net", net),
        ("rated hands", 1),
        ("rated net", net),
    ):
        totals[name] = totals.get(name, 0) + more
    for name, more in ("hands", 1), ("net", net):
        records[name] = records.get(name, 0) + more

    streak = records.get("streak", 0)
    if net:  # A push neither lengthens a run nor ends it.
        streak = records["streak"] = streak + 1 if net > 0 else 0
    for name, value, words in (
        ("bankroll", table.wallet.bankroll, "top bankroll"),
        ("run", streak, f"run of {streak}"),
        ("win", net, "biggest win"),
    ):
        best = records.get(name, 0)
        if value > best:
            records[name] = value
            if best:  # Announce a record only if there was an earlier one to beat.
                table.notice = "New record: " + words


def save_hand(context: "Context", table: "Table") -> None:
    """Write a settled hand to the results, the journal, the save and the log, and sound it."""
    coup, shoe, net = table.coup, table.shoe, table.net()
    table.results += roads.mark(coup)
    player, banker = list(map(code, coup.player)), list(map(code, coup.banker))
    hands = "".join(player) + " " + "".join(banker)
    bets = ",".join(f"{bet}:{table.bets[bet]}" for bet in sorted(table.bets)) or "-"
    # The journal comes first. If the power goes now, the hand is played again and gets a new line.
    number = table.totals["hands"]
    context.journal(f"{number} {shoe.number} {hands} {bets} {net} {context.bankroll}")
    context.hand_open = False
    context.save(table.to_save())
    if net:
        context.sound(_FANFARE if table.is_big_win() else tunes.WIN if net > 0 else tunes.LOSS)
    context.log(
        "coup",
        player=player,
        banker=banker,
        winner=coup.winner,
        bets=table.bets,
        net=net,
        bankroll=context.bankroll,
        source="api" if shoe.api else "local",
        deck_id=shoe.deck_id or None,
        shoe=shoe.number,
    )
