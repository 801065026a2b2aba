"""Baccarat's loop: show the table, wait, make a move, and save."""

from micropython import const

from firmware.games.baccarat import settlement
from firmware.games.baccarat.scoreboard import Scoreboard
from firmware.games.baccarat.screens import animation, bet, hand, result
from firmware.games.baccarat.stakes import SMALLEST_BET
from firmware.games.baccarat.table import (
    BET,
    DEALT,
    DECIDED,
    DEFAULT_SETTINGS,
    STAKED,
    TURN_OFF,
    Table,
)
from firmware.inputs import TIMEOUT
from firmware.modules import Borrowed
from firmware.ui import tunes
from firmware.ui.motion import FRAME_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen


async def play(context: "Context") -> None:
    table: Table = context.scratch.get("table") or await _sit_down(context)

    def view() -> "Screen":
        return _draw(context, table)

    while True:
        if table.state == BET:
            await _get_ready_to_bet(context, table)
        elif table.is_squeezing():
            await _squeeze(context, table)

        ms, event = table.wait_ms(), TIMEOUT
        if ms is None:
            event = await context.ask(view)
        elif table.is_dealing():
            await _deal(context, table)
        elif table.is_guarded:
            await context.linger(view, ms)
        else:
            event = await context.pause(view, ms)

        if event.startswith("pages."):  # The road and the side bets open their pages.
            context.open_page(event)

        # Each of these shows at once, and is saved behind that. No card is face up after DEALT,
        # and after DECIDED a power cut would only play the same cards to the same end.
        move = table.step(event)
        if move in (STAKED, DEALT):
            context.show(view)
            if move == STAKED:
                context.sound(tunes.CHIP)
            _save(context, table)
        elif move == DECIDED:
            await _pay_out(context, table)
        elif move == TURN_OFF:
            await context.turn_off()


def bookmark(context: "Context") -> object:
    """What a restart has to keep, beside the save: the chips and the cards on the table."""
    if "table" not in context.scratch:  # The first shoe has not come yet.
        return context.bookmark or []
    return [context.scratch["table"].to_bookmark(), context.scratch.get("old_shoe")]


async def _deal(context: "Context", table: Table) -> None:
    await context.animate(animation.dealing(context, table), FRAME_MS)


async def _squeeze(context: "Context", table: Table) -> None:
    with Borrowed():  # Most players never open this dialog.
        from firmware.games.baccarat.screens import squeeze

        await squeeze.ask(context, table)


async def _pay_out(context: "Context", table: Table) -> None:
    settlement.settle(table)
    context.show(_draw(context, table))
    settlement.save_hand(context, table)
    await context.animate(animation.winnings(context, table, _draw(context, table)), FRAME_MS)


def _draw(context: "Context", table: Table) -> "Screen":
    table.shoe.out = table.cards_out()
    if table.state == BET:
        return bet.draw(context, table, _scoreboard(context, table))
    if table.is_open():
        return hand.draw(context, table)
    return result.draw(context, table, _scoreboard(context, table))


def _scoreboard(context: "Context", table: Table) -> Scoreboard:
    """It changes once a hand and is drawn many times, so it is kept."""
    kept: Scoreboard | None = context.scratch.get("scoreboard")
    if not kept or kept.results != table.results:
        kept = context.scratch["scoreboard"] = Scoreboard(table.results)
    return kept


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
    if context.bookmark:
        place, context.scratch["old_shoe"] = context.bookmark
        table.resume(place)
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
            with Borrowed():
                from firmware.games.baccarat.screens import new_shoe

                await new_shoe.announce(context, table)


def _save(context: "Context", table: Table) -> None:
    context.hand_open = table.is_open()
    if context.hand_open:
        context.scratch["old_shoe"] = None  # It is too late now to take New shoe back.
    context.save(table.to_save())
