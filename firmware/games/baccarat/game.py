"""Baccarat's loop: show the table, wait, make a move, and save.

All that draws is a part, which the shell loads on demand and unloads if the heap runs short.
"""

from micropython import const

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
from firmware.ui import tunes
from firmware.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.shell.context import Context

_FRAME_MS = const(60)


async def play(context: "Context") -> None:
    table: Table = context.scratch.get("table") or await _sit_down(context)

    def view() -> Screen:
        return _draw(context, table)

    while True:
        if table.state == BET:
            await _get_ready_to_bet(context, table)

        ms, event = table.wait_ms(), TIMEOUT
        if ms is None:
            event = await context.ask(view)
        elif table.is_dealing():
            await context.animate(_frames(context, table), _FRAME_MS)
        elif table.is_guarded:
            await context.linger(view, ms)
        else:
            event = await context.pause(view, ms)

        # Each of these shows at once, and is saved behind that. No card is face up after DEALT,
        # and after DECIDED a power cut would only play the same cards to the same end.
        move = table.step(event)
        if move == STAKED:
            context.sound(tunes.CHIP)
        if move in (STAKED, DEALT):
            context.show(view)
            _save(context, table)
        elif move == DECIDED:
            context.part("settlement").settle(table)
            context.show(view)
            context.part("settlement").save_hand(context, table)
            await context.animate(_frames(context, table), _FRAME_MS)
        elif move == TURN_OFF:
            _save(context, table)
            await context.turn_off()


def _draw(context: "Context", table: Table, is_backdrop: bool = False) -> Screen:
    """The state's part draws first. It may name another to fill what is left, from an x and a y.

    They take turns, so that the heap never has to hold both.
    """
    if table.state == BET:
        name = "bet_screen"
    elif table.is_squeezing():
        name = "squeeze_screen"
    else:
        name = "hand_screen" if table.is_open() else "result_screen"
    table.shoe.out = table.cards_out()
    # The road changes once a hand, and is drawn many times, so it is kept ready.
    if table.results and table.results != context.scratch.get("road", ("",))[0]:
        context.scratch["road"] = context.part("road_marks").for_the_table(table.results)
    screen = Screen(context.layout, "" if is_backdrop else table.state)
    name, x, y = context.part(name).draw(screen, context, table)
    if name:
        context.part(name).draw(screen, context, table, x, y)
    return screen


def _frames(context: "Context", table: Table) -> "Iterator[Screen]":
    still = _draw(context, table, is_backdrop=True)
    name = "dealing" if table.is_open() else "payout"
    yield from context.part(name).frames(context, table, still)


async def _sit_down(context: "Context") -> Table:
    context.settings = dict(DEFAULT_SETTINGS, **context.settings)
    context.hand_open = context.load({}).get("open", False)
    shoe = await context.shoe(context.settings["decks"])
    saved = context.load({})  # Only now, because a fetch of the shoe needs its room.
    table = context.scratch["table"] = Table(context, context.settings, shoe, saved)
    # The credits may have been won in another game, or before any records were kept.
    table.records["bankroll"] = max(table.records.get("bankroll", 0), context.bankroll)
    if not saved:
        _save(context, table)
    if bookmark := context.scratch.pop("bookmark", None):  # Left before a restart.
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
