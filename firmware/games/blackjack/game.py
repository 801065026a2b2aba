"""Blackjack's loop: show the table, wait, make a move, and save."""

from micropython import const

from firmware.cards.card import code
from firmware.games.blackjack import coach, dialogs, screens
from firmware.games.blackjack.lfsr import ClockedLfsr
from firmware.games.blackjack.presets import ARCADE, CASINO, CLASSIC, DEFAULT_SETTINGS
from firmware.games.blackjack.table import (
    BET,
    CLEARING,
    DEAL,
    DEALT,
    EXIT,
    INFO,
    INTRO,
    MORE,
    PLAYED,
    SHOWDOWN,
    STAKED,
    STAND,
    Table,
)
from firmware.money import amount
from firmware.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context, View
    from firmware.ui.screen import Screen

_CARD_MS = const(130)
_DEALER_CARD_MS = const(450)


async def play(context: "Context") -> None:
    table = await _sit_down(context)

    def view() -> "Screen":
        advice = coach.advice(table, context.shoe_in_play)
        return screens.main_screen(context.layout, table, advice, context.trouble())

    while True:
        if table.phase == SHOWDOWN:
            table.pay()
            _record_round(context, table)

        wish = await _next_wish(context, table, view)
        if wish == EXIT:
            table.leave()
            _save(context, table)
            return

        correction = coach.judge(table, wish)
        move = table.step(wish)
        table.remark = correction or table.remark
        if move == STAKED:
            context.sound(tunes.CHIP)
        elif move == DEALT:
            # No card is face up yet, so the screen need not wait for the save.
            context.show(screens.frame(context.layout, table, dealer_shown=0, player_shown=0))
        if move in (DEALT, PLAYED):
            _save(context, table)
            context.sound(tunes.CARD)
            await _show_new_cards(context, table, wish)


async def _sit_down(context: "Context") -> Table:
    """Every move is saved, so the table is built from the save. The menu may change its preset."""
    settings = context.settings = dict(DEFAULT_SETTINGS, **context.settings)
    if context.options.get("preset") in (CLASSIC, ARCADE, CASINO):
        settings["preset"] = context.options["preset"]
    register = ClockedLfsr(context.scratch)

    def draw() -> int:
        return (context.shoe_in_play or register).draw()

    table = Table(context, settings, draw, context.load({}).get(settings["preset"], {}))
    if table.phase == BET:
        table.phase = CLEARING  # Another game may have spent the credits.
    context.hand_open = table.is_open()
    if table.rules.decks:
        await context.shoe(table.rules.decks, name=table.rules.name)
    else:
        context.put_shoe_away()
    context.save()
    return table


async def _next_wish(context: "Context", table: Table, view: "View") -> str:
    """Ask the player what to do, through as many screens as it takes."""
    if table.phase == INTRO:
        wish = await dialogs.intro(context, table)
    elif table.phase == CLEARING:
        wish = await _clear_table(context, table)
    else:
        if table.phase == BET:
            await _get_ready_to_bet(context, table, view)
        wish = table.wish_for(await context.ask(view))

    if wish in (MORE, INFO):
        table.remark = ""
    if wish == MORE:
        wish = await dialogs.more_moves(context, table)
    elif dialogs.begins_typed_bet(table, wish):
        wish = await dialogs.typed_bet(context, table, wish)
    return await dialogs.info(context, table) if wish == INFO else wish


async def _clear_table(context: "Context", table: Table) -> str:
    """Between rounds: the end of an arcade game, an empty purse, and the shuffle."""
    rules, purse, shoe = table.rules, table.wallet.bankroll, context.shoe_in_play
    if rules.goal and not 0 < purse < rules.goal:
        title = "YOU WIN!" if purse else "GAME OVER"
        text = f"The game ends with {amount(purse)} credits."
        _save(context, table)
        if await dialogs.announce(context, table, "OVER", title, text, "New game") == EXIT:
            return EXIT
        table.new_game()
        table.dealer = []  # So that BET does not speak of a last round.
    if rules.name == CASINO and purse < rules.smallest:
        _save(context, table)
        await context.offer_fresh_start()
        table.stake = rules.chip
    if shoe:
        if shoe.left() <= rules.reserve:
            shoe.discard()
        if await context.shoe(rules.decks, name=rules.name) is not shoe and shoe.position:
            text = f"Reshuffled: all {52 * rules.decks} cards are back."
            _save(context, table)
            if await dialogs.announce(context, table, "SHUFFLE", "SHUFFLE", text, "Go on") == EXIT:
                return EXIT
    table.open_betting()
    if rules.name == CLASSIC and not table.settings["betting"]:
        table.stake = 0
        return DEAL
    return ""


async def _get_ready_to_bet(context: "Context", table: Table, view: "View") -> None:
    if table.rules.decks:  # The service's shoe may have come, to replace one shuffled here.
        await context.shoe(table.rules.decks, name=table.rules.name)
    context.show(view)  # The standing bet is saved too, but the screen need not wait for that.
    _save(context, table)


async def _show_new_cards(context: "Context", table: Table, move: str) -> None:
    layout = context.layout
    if move == DEAL:
        frames = (screens.frame(layout, table, shown, player_shown=1) for shown in (0, 1))
        await context.animate(frames, _CARD_MS)
    if table.phase == SHOWDOWN:
        counts = range(2 if move == STAND else 1, len(table.dealer) + 1)
        frames = (screens.frame(layout, table, shown) for shown in counts)
        await context.animate(frames, _DEALER_CARD_MS)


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
