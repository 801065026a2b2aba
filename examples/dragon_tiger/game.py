"""The loop: show the table, wait, make a move, and save."""

from firmware.cards.card import code
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, TOP
from firmware.money import CREDIT, debit
from firmware.ui import tunes

from . import animation, bet_screen, hand_screen, rules
from .table import FIRST_CHIP, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

_SPOTS = {CENTER: rules.DRAGON, BOTTOM: rules.TIGER, HOLD_CENTER: rules.TIE}


async def play(context: "Context") -> None:
    # A bet that is not dealt yet outlasts the menu in `scratch`, and costs no write to the flash.
    if "table" not in context.scratch:
        context.scratch["table"] = Table(context.bookmark or context.load({}))
    table: Table = context.scratch["table"]
    context.settings.setdefault("chip", FIRST_CHIP)
    await context.shoe(rules.DECKS)
    while True:
        if table.cards:
            await _offer_another_hand(context, table)
        else:
            await _take_a_bet(context, table)


def bookmark(context: "Context") -> object:
    """A board without PSRAM restarts to fetch shoes. This keeps the chips on the table."""
    return context.scratch["table"].to_save() if "table" in context.scratch else None


async def _take_a_bet(context: "Context", table: Table) -> None:
    if context.bankroll < CREDIT:
        await context.offer_fresh_start()
    table.follow(await context.shoe(rules.DECKS))
    event = await context.ask(bet_screen.draw(context, table))
    if event in _SPOTS:
        if table.add(_SPOTS[event], context.settings["chip"], context.bankroll):
            context.sound(tunes.CHIP)
    elif event == HOLD_BOTTOM:
        table.clear()
    elif event == TOP and table.bets:
        await _deal(context, table)


async def _offer_another_hand(context: "Context", table: Table) -> None:
    event = await context.ask(hand_screen.result(context, table))
    if event == TOP:
        await _deal(context, table)
    elif event == BOTTOM:
        table.clear()


async def _deal(context: "Context", table: Table) -> None:
    shoe = await context.shoe(rules.DECKS)
    if not debit(context, table.staked()):
        return
    table.deal(shoe)
    context.bankroll += table.staked() + table.net()
    context.save(table.to_save())  # Before a card shows, so that a power cut cannot undo the hand.
    cards = [code(card) for card in table.cards]
    context.log("hand", cards=cards, winner=rules.NAMES[table.winner()], net=table.net())
    await animation.show_hand(context, table)
