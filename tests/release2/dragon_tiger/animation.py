"""The cards slide out and turn over, and then a win is counted into the credits."""

from firmware.ui import cards, motion, tunes

from . import hand_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.shell.context import Context
    from firmware.ui.screen import Layout, Screen

    from .table import Table

_SUSPENSE_FRAMES = 4


async def show_hand(context: "Context", table: "Table") -> None:
    """The hand is paid and saved already, so the header is told what to show meanwhile."""
    net = table.net()
    before = context.bankroll - net - table.staked()
    context.sound(tunes.CARD)
    await context.animate(_dealing(context.layout, table, before), motion.FRAME_MS)
    if net < 0:
        context.sound(tunes.LOSS)
    elif net > 0:
        context.sound(tunes.WIN)
        still = hand_screen.settled(context.layout, table)
        await context.animate(motion.count_up(still, before, context.bankroll), motion.FRAME_MS)


def _dealing(layout: "Layout", table: "Table", credits: int) -> "Iterator[Screen]":
    empty = hand_screen.spots(layout, table, "")
    empty.credits = credits
    dragon, tiger = (hand_screen.card_place(layout, table, side) for side in hand_screen.SIDES)
    yield from motion.slide_out(empty, *dragon)
    yield from motion.slide_out(_with_card(empty, dragon, None), *tiger)
    yield from motion.turn_over(_with_card(empty, tiger, None), *dragon, table.cards[0])
    dragon_showing = _with_card(empty, dragon, table.cards[0])
    for _ in range(_SUSPENSE_FRAMES):
        yield _with_card(dragon_showing, tiger, None)
    yield from motion.turn_over(dragon_showing, *tiger, table.cards[1])


def _with_card(still: "Screen", place: "tuple[int, int, int, int]", face: "int | None") -> "Screen":
    screen = still.copy()
    cards.card(screen, *place, face)
    return screen
