"""Blackjack's loop: show the table, wait, make a move, and save.

The table's screens stay loaded. A dialog that is seldom seen is borrowed for as long as it shows.
"""

from micropython import const

from firmware.cards.card import code
from firmware.games.blackjack import coach
from firmware.games.blackjack.lfsr import ClockedLfsr
from firmware.games.blackjack.presets import ARCADE, CASINO, CLASSIC, DEFAULT_SETTINGS
from firmware.games.blackjack.screens import animation, bet, felt, hand, more_moves, tray
from firmware.games.blackjack.table import (
    BET,
    CANCEL,
    CLEARING,
    DEALT,
    EXIT,
    HIT,
    INFO,
    INSURANCE,
    INTRO,
    MORE,
    PLAYED,
    SHOWDOWN,
    STAKED,
    STAND,
    TRAY,
    VIEW,
    Table,
)
from firmware.modules import Borrowed
from firmware.ui import tunes
from firmware.ui.motion import FRAME_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_CARD_FRAME_MS = const(28)  # Brisker than the toolkit's pace, as a round has many cards.
_GUARD_MS = const(400)


async def play(context: "Context") -> None:
    table = await _sit_down(context)
    while True:
        if table.phase == SHOWDOWN:
            await _pay_out(context, table)

        wish = await _next_wish(context, table)
        if wish == EXIT:
            table.leave()
            _save(context, table)
            return
        await _make_move(context, table, wish)


def bookmark(context: "Context") -> object:
    """Every move is saved, so a restart has only `scratch` to keep."""
    return context.scratch


def _draw(context: "Context", table: Table) -> "Screen":
    has_advice = table.settings["coach"] and (table.phase == BET or table.is_open())
    coaching = coach.advice(table, context.scratch) if has_advice else ()
    if table.phase == BET:
        return bet.draw(context, table, coaching)
    return hand.draw(context.layout, table, coaching)


async def _make_move(context: "Context", table: Table, wish: str) -> None:
    seen = table.in_view()
    correction = coach.judge(table, wish) if table.settings["coach"] else ""
    if wish in table.moves():  # This gives nothing away, so it need not wait for the save.
        context.show(felt.still(context.layout, table, [[], []] if table.phase == BET else seen)[0])
    move = table.step(wish)
    table.remark = correction or table.remark
    if move == STAKED:
        context.sound(tunes.CHIP)
    elif move in (DEALT, PLAYED):
        _save(context, table)
        await context.animate(animation.dealing(context, table, wish, seen), _CARD_FRAME_MS)
        if table.phase == INSURANCE:
            await _guard(context, table)


async def _pay_out(context: "Context", table: Table) -> None:
    table.pay()
    _record_round(context, table)
    if table.net > 0:
        await context.animate(animation.winnings(table, _draw(context, table)), FRAME_MS)
    await _guard(context, table)


async def _guard(context: "Context", table: Table) -> None:
    """The button that skips the cards goes on to mean Insure or Same bet. A late press must not."""
    await context.linger(lambda: _draw(context, table), _GUARD_MS)


async def _sit_down(context: "Context") -> Table:
    """Every move is saved, so the table is built from the save. The menu may change its preset."""
    settings = context.settings = dict(DEFAULT_SETTINGS, **context.settings)
    context.scratch.update(context.bookmark or {})
    if context.options.get("preset") in (CLASSIC, ARCADE, CASINO):
        settings["preset"] = context.options["preset"]

    def draw() -> int:
        return (table.shoe or ClockedLfsr(context.scratch)).draw()

    table = Table(context, settings, draw, context.load({}).get(settings["preset"], {}))
    if table.phase == BET:
        table.phase = CLEARING  # Another game may have spent the credits.
    context.hand_open = table.is_open()
    if not table.rules.decks:
        context.put_shoe_away()
    await _take_shoe(context, table)
    context.save()
    return table


async def _take_shoe(context: "Context", table: Table) -> None:
    old = table.shoe
    if table.rules.decks:
        table.shoe = await context.shoe(table.rules.decks, name=table.rules.name)
    if table.shoe is not old:
        context.scratch.pop("count", None)  # The coach starts counting again.


async def _next_wish(context: "Context", table: Table) -> str:
    """Ask the player what to do, through as many screens as it takes."""

    def view() -> "Screen":
        return _draw(context, table)

    if table.phase == INTRO:
        with Borrowed():
            from firmware.games.blackjack.screens import intro

            wish = await intro.ask(context, table)
    elif table.phase == CLEARING:
        wish = await _clear_table(context, table)
    else:
        if table.phase == BET:
            await _take_shoe(context, table)  # One from the service may replace a local one.
        if table.phase == BET:
            context.show(view)  # The standing bet is saved, but the screen need not wait for that.
            _save(context, table)
        wish = table.wish_for(await context.ask(view))

    if wish in (MORE, INFO):
        table.remark = ""
    if wish == MORE:
        wish = await more_moves.ask(context, table)
    elif wish == TRAY and table.rules.decks and table.takes_bets():
        wish = await tray.ask(context, table)
    elif _begins_typed_bet(table, wish):
        with Borrowed():
            from firmware.games.blackjack.screens import typed_bet

            wish = await typed_bet.ask(context, table, wish)
    if wish == INFO:
        with Borrowed():
            from firmware.games.blackjack.screens import info

            wish = await info.ask(context, table)
    return wish


def _begins_typed_bet(table: Table, key: str) -> bool:
    """In classic, any key that has no other meaning begins a bet."""
    is_free_key = len(key) == 1 and key not in (" ", HIT, STAND, VIEW, INFO, EXIT, CANCEL)
    return is_free_key and table.phase == BET and table.rules.name == CLASSIC


async def _clear_table(context: "Context", table: Table) -> str:
    """Between rounds: the end of an arcade game, an empty purse, and the shuffle."""
    rules, purse, shoe = table.rules, table.wallet.bankroll, table.shoe
    if rules.goal and not 0 < purse < rules.goal:
        _save(context, table)
        with Borrowed():
            from firmware.games.blackjack.screens import news

            if await news.game_over(context, table) == EXIT:
                return EXIT
        table.new_game()
        table.dealer = []  # So that BET does not speak of a last round.
    if rules.name == CASINO and purse < rules.smallest:
        _save(context, table)
        await context.offer_fresh_start()
        table.stake, table.deals_at_once = rules.chip, False
    if shoe and shoe.left() <= rules.reserve:
        shoe.discard()
        context.scratch["shuffling"] = rules.name  # The next shoe may take a restart to come.
        _save(context, table)
    await _take_shoe(context, table)
    if context.scratch.pop("shuffling", "") == rules.name:
        with Borrowed():
            from firmware.games.blackjack.screens import news

            if await news.shuffled(context, table) == EXIT:
                return EXIT
    return table.open_betting()


def _save(context: "Context", table: Table) -> None:
    context.hand_open = table.is_open()
    tables = context.load({})  # Each preset has its own.
    tables[table.rules.name] = table.to_save()
    context.save(tables)


def _record_round(context: "Context", table: Table) -> None:
    """Write a paid round to the save and the event log, before its result shows."""
    _save(context, table)
    context.log(
        "round",
        hands=[list(map(code, cards)) for cards in table.hands],
        dealer=list(map(code, table.dealer)),
        net=table.net,
        bankroll=context.bankroll if table.rules.name == CLASSIC else table.wallet.bankroll,
    )
    if table.net:
        context.sound(tunes.WIN if table.net > 0 else tunes.LOSS)
