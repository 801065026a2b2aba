"""Blackjack's loop: show the table, wait, make a move, and save."""

from micropython import const

from firmware.cards.card import code
from firmware.games.blackjack.header import blank
from firmware.games.blackjack.presets import ARCADE, CASINO, CLASSIC, DEFAULT_SETTINGS
from firmware.games.blackjack.table import (
    BET,
    CLEARING,
    DEALT,
    EXIT,
    HIT,
    INFO,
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
from firmware.ui import tunes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.blackjack.felt import Rows
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_CARD_FRAME_MS = const(40)  # Brisker than the toolkit's pace, as a round has many cards.
_WINNINGS_FRAME_MS = const(60)


async def play(context: "Context") -> None:
    table = await _sit_down(context)
    while True:
        if table.phase == SHOWDOWN:
            table.pay()
            _record_round(context, table)
            if table.net > 0:
                await context.animate(_winnings(context, table), _WINNINGS_FRAME_MS)

        wish = await _next_wish(context, table)
        if wish == EXIT:
            table.leave()
            _save(context, table)
            return

        seen = table.in_view()
        correction = context.part("coach").judge(table, wish) if table.settings["coach"] else ""
        if wish in table.moves():  # This gives nothing away, so it need not wait for the save.
            context.show(lambda: _before_the_move(context, table))
        move = table.step(wish)
        table.remark = correction or table.remark
        if move == STAKED:
            context.sound(tunes.CHIP)
        elif move in (DEALT, PLAYED):
            _save(context, table)
            await context.animate(_new_cards(context, table, wish, seen), _CARD_FRAME_MS)


def _draw(context: "Context", table: Table, coaching: "tuple[str, ...]" = ()) -> "Screen":
    """The parts take turns, so that the heap never has to hold two of them."""
    screen = blank(context.layout, table, table.phase, ("", "", ""))
    if table.phase == BET:
        context.part("bet_screen").draw(screen, context, table, coaching)
    elif table.is_open():
        lines = context.part("hand_screen").question(screen, table, *coaching)
        context.part("felt").draw(context, screen, table, lines)
    else:
        top = context.part("felt").draw(context, screen, table, None)
        context.part("result").draw(screen, table, top)
    return screen


def _before_the_move(context: "Context", table: Table) -> "Screen":
    rows = [[], []] if table.phase == BET else table.in_view()
    screen: Screen = context.part("felt").still(context, table, rows)[0]
    return screen


def _new_cards(context: "Context", table: Table, move: str, seen: "Rows") -> "Iterator[Screen]":
    yield from context.part("dealing").frames(context, table, move, seen)


def _winnings(context: "Context", table: Table) -> "Iterator[Screen]":
    result = _draw(context, table)
    yield from context.part("winnings").frames(context, table, result)


async def _sit_down(context: "Context") -> Table:
    """Every move is saved, so the table is built from the save. The menu may change its preset."""
    settings = context.settings = dict(DEFAULT_SETTINGS, **context.settings)
    if context.options.get("preset") in (CLASSIC, ARCADE, CASINO):
        settings["preset"] = context.options["preset"]

    def draw() -> int:
        return (table.shoe or context.part("lfsr").ClockedLfsr(context.scratch)).draw()

    table = Table(context, settings, draw, context.load({}).get(settings["preset"], {}))
    if table.phase == BET:
        table.phase = CLEARING  # Another game may have spent the credits.
    context.hand_open = table.is_open()
    if not table.rules.decks:
        context.put_shoe_away()
        # Other parts call on this one. Were it a part too, loading it could unload its caller.
        from firmware.games.blackjack import arcade  # noqa: F401
    await _take_shoe(context, table)
    context.save()
    return table


async def _take_shoe(context: "Context", table: Table) -> bool:
    """Returns whether it is a different one."""
    old = table.shoe
    if table.rules.decks:
        table.shoe = await context.shoe(table.rules.decks, name=table.rules.name)
    if table.shoe is not old:
        context.scratch.pop("count", None)  # The coach starts counting again.
    return table.shoe is not old


async def _next_wish(context: "Context", table: Table) -> str:
    """Ask the player what to do, through as many screens as it takes."""

    def view() -> "Screen":
        return _draw(context, table, coaching)

    if table.phase == INTRO:
        wish: str = await context.part("intro").ask(context, table)
    elif table.phase == CLEARING:
        wish = await _clear_table(context, table)
    else:
        if table.phase == BET:
            await _take_shoe(context, table)  # The service's may have come, to replace ours.
        coaching = _coaching(context, table)
        if table.phase == BET:
            context.show(view)  # The standing bet is saved, but the screen need not wait for that.
            _save(context, table)
        wish = table.wish_for(await context.ask(view))

    if wish in (MORE, INFO):
        table.remark = ""
    if wish == MORE:
        wish = await context.part("more_moves").ask(context, table)
    elif wish == TRAY and table.rules.decks and table.takes_bets():
        wish = await context.part("tray").ask(context, table)
    elif _begins_typed_bet(table, wish):
        wish = await context.part("typed_bet").ask(context, table, wish)
    if wish == INFO:
        wish = await context.part("info").ask(context, table)
    return wish


def _coaching(context: "Context", table: Table) -> "tuple[str, ...]":
    has_advice = table.settings["coach"] and (table.phase == BET or table.is_open())
    return context.part("coach").advice(table, context.scratch) if has_advice else ()


def _begins_typed_bet(table: Table, key: str) -> bool:
    """In classic, any key that has no other meaning begins a bet."""
    is_free_key = len(key) == 1 and key not in (" ", HIT, STAND, VIEW, INFO, EXIT)
    return is_free_key and table.phase == BET and table.rules.name == CLASSIC


async def _clear_table(context: "Context", table: Table) -> str:
    """Between rounds: the end of an arcade game, an empty purse, and the shuffle."""
    rules, purse, shoe = table.rules, table.wallet.bankroll, table.shoe
    if rules.goal and not 0 < purse < rules.goal:
        _save(context, table)
        if await context.part("news").game_over(context, table) == EXIT:
            return EXIT
        table.new_game()
        table.dealer = []  # So that BET does not speak of a last round.
    if rules.name == CASINO and purse < rules.smallest:
        _save(context, table)
        await context.offer_fresh_start()
        table.stake, table.deals_at_once = rules.chip, False
    if shoe:
        if shoe.left() <= rules.reserve:
            shoe.discard()
        if await _take_shoe(context, table) and shoe.position:
            _save(context, table)
            if await context.part("news").shuffled(context, table) == EXIT:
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
        hands=[list(map(code, hand)) for hand in table.hands],
        dealer=list(map(code, table.dealer)),
        net=table.net,
        bankroll=context.bankroll if table.rules.name == CLASSIC else table.wallet.bankroll,
    )
    if table.net:
        context.sound(tunes.WIN if table.net > 0 else tunes.LOSS)
