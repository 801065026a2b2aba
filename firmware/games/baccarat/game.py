"""Baccarat's loop: show the table, wait, make a move, and save."""

from micropython import const

from firmware.cards.card import code
from firmware.games.baccarat.bet_screen import bet_screen, shuffle_screen
from firmware.games.baccarat.bets import SMALLEST_BET
from firmware.games.baccarat.hand_screen import hand_screen
from firmware.games.baccarat.table import (
    BET,
    DEALT,
    DEFAULT_SETTINGS,
    PAID,
    STAKED,
    TURN_OFF,
    Table,
)
from firmware.inputs import TIMEOUT
from firmware.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_SHUFFLE_MS = const(2500)


async def play(context: "Context") -> None:
    table: Table = context.scratch.get("table") or await _sit_down(context)

    def view() -> "Screen":
        screen_for = bet_screen if table.state == BET else hand_screen
        return screen_for(context.layout, table, context.trouble())

    while True:
        if table.state == BET:
            await _get_ready_to_bet(context, table)

        ms = table.wait_ms()
        if ms is None:
            event = await context.ask(view)
        elif table.is_guarded:
            await context.linger(view, ms)
            event = TIMEOUT
        else:
            event = await context.pause(view, ms)

        move = table.step(event)
        if move == STAKED:
            context.sound(tunes.CHIP)
        if move in (STAKED, DEALT):
            # No card is face up yet, so the screen need not wait for the save.
            context.show(view)
            _save(context, table)
        elif move == PAID:
            _record_hand(context, table)
        elif move == TURN_OFF:
            await context.turn_off()


async def _sit_down(context: "Context") -> Table:
    context.settings = dict(DEFAULT_SETTINGS, **context.settings)
    saved = context.load({})
    context.hand_open = saved.get("open", False)
    shoe = await context.shoe(context.settings["decks"])
    table = context.scratch["table"] = Table(context, context.settings, shoe, saved)
    _save(context, table)
    return table


async def _get_ready_to_bet(context: "Context", table: Table) -> None:
    """See that the player has credits, and the table has cards."""
    if context.bankroll < SMALLEST_BET:
        await context.offer_fresh_start()
        table.notice = ""
    shoe = await context.shoe(context.settings["decks"])
    if not shoe.position:
        follows_another = bool(table.results)
        table.begin_shoe(shoe)
        if follows_another:
            _save(context, table)
            await context.pause(lambda: shuffle_screen(context.layout, shoe), _SHUFFLE_MS)


def _save(context: "Context", table: Table) -> None:
    context.hand_open = table.is_open()
    context.save(table.to_save())


def _record_hand(context: "Context", table: Table) -> None:
    """Write a paid hand to the journal, the save and the event log, before its result shows."""
    coup, shoe, net = table.coup, table.shoe, table.net()
    player, banker = list(map(code, coup.player)), list(map(code, coup.banker))
    hands = "".join(player) + " " + "".join(banker)
    bets = ",".join(f"{bet}:{table.bets[bet]}" for bet in sorted(table.bets)) or "-"
    # The journal comes first. If the power goes now, the hand is played again and gets a new line.
    number = table.totals["hands"]
    context.journal(f"{number} {shoe.number} {hands} {bets} {net} {context.bankroll}")
    _save(context, table)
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
    if net:
        context.sound(tunes.WIN if net > 0 else tunes.LOSS)
