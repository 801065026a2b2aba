"""Baccarat's loop: show the table, wait, make a move, and save."""

from firmware.cards.card import code
from firmware.games.baccarat.bets import SMALLEST_BET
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


async def play(context: "Context") -> None:
    table: Table = context.scratch.get("table") or await _sit_down(context)

    def view() -> "Screen":
        table.shoe.out = table.cards_out()
        screen: Screen = context.part(_screen_for(table)).draw(context, table)
        return screen

    while True:
        if table.state == BET:
            await _get_ready_to_bet(context, table)

        ms, event = table.wait_ms(), TIMEOUT
        if ms is None:
            event = await context.ask(view)
        elif table.is_dealing():
            await context.part("hand_screen").show_dealing(context, table)
        elif table.is_guarded:
            await context.linger(view, ms)
        else:
            event = await context.pause(view, ms)

        # Each of these shows at once, and is saved behind that. No card is face up after DEALT,
        # and after PAID a power cut would only play the same cards to the same end.
        move = table.step(event)
        if move == STAKED:
            context.sound(tunes.CHIP)
        if move in (STAKED, DEALT):
            context.show(view)
            _save(context, table)
        elif move == PAID:
            context.show(context.part("result_screen").draw(context, table, is_saved=False))
            _record_hand(context, table)
            await context.part("result_screen").show_payout(context, table)
        elif move == TURN_OFF:
            _save(context, table)
            await context.turn_off()


def _screen_for(table: Table) -> str:
    if table.state == BET:
        return "bet_screen"
    if table.is_squeezing():
        return "squeeze_screen"
    return "hand_screen" if table.is_open() else "result_screen"


async def _sit_down(context: "Context") -> Table:
    context.settings = dict(DEFAULT_SETTINGS, **context.settings)
    saved = context.load({})
    context.hand_open = saved.get("open", False)
    shoe = await context.shoe(context.settings["decks"])
    table = context.scratch["table"] = Table(context, context.settings, shoe, saved)
    # The credits may have been won in another game, or before any records were kept.
    table.records["bankroll"] = max(table.records.get("bankroll", 0), context.bankroll)
    if not saved:
        _save(context, table)
    if bookmark := context.scratch.pop("bookmark", None):  # The chip has been in deep sleep.
        context.part("bookmark").restore(table, bookmark)
    return table


async def _get_ready_to_bet(context: "Context", table: Table) -> None:
    """See that the player has credits, and the table has cards."""
    if context.bankroll < SMALLEST_BET:
        await context.offer_fresh_start()
        table.notice = ""
    shoe = await context.shoe(context.settings["decks"])
    if not shoe.position:
        follows_another = bool(table.results)
        table.use_shoe(shoe, context.settings)
        if follows_another:
            _save(context, table)
            await context.part("new_shoe").announce(context, table)


def _save(context: "Context", table: Table) -> None:
    context.hand_open = table.is_open()
    if context.hand_open:
        context.scratch["old_shoe"] = None  # It is too late now to take New shoe back.
    context.save(table.to_save())


def _record_hand(context: "Context", table: Table) -> None:
    """Write a paid hand to the journal, the save and the event log, before the credits rise."""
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
