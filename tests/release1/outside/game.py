"""Somebody else's game for release 1. It uses all of the contract, and logs what it got.

It has taken the one upgrade step in CHANGELOG.md, from the fixed-width fonts and their widgets.
"""

from firmware.cards.card import code, parse, rank, suit
from firmware.inputs import (
    BOTTOM,
    CENTER,
    HOLD_BOTTOM,
    HOLD_CENTER,
    REFRESH,
    RELEASE,
    TIMEOUT,
    TOP,
)
from firmware.modules import Borrowed
from firmware.money import CREDIT, amount, signed
from firmware.ui import cards, pieces, theme, tunes
from firmware.ui.screen import LEFT, MIDDLE, RIGHT, Layout, Screen

COLOURS = "FELT DARK WHITE MUTED GOLD PAPER BLACK RED BLUE GREEN ALERT"
INPUT_NAMES = {
    TOP: "TOP",
    CENTER: "CENTER",
    BOTTOM: "BOTTOM",
    HOLD_CENTER: "HOLD_CENTER",
    HOLD_BOTTOM: "HOLD_BOTTOM",
    RELEASE: "RELEASE",
    TIMEOUT: "TIMEOUT",
}


async def play(context):
    state = context.load({"round": 0})
    context.scratch["entries"] = context.scratch.get("entries", 0) + 1
    layout = context.layout
    assert isinstance(layout, Layout) and min(layout.width, layout.height, layout.gap) > 0
    assert all(isinstance(getattr(theme, name), int) for name in COLOURS.split())
    context.log(
        "entered",
        state=state,
        settings=context.settings,
        entries=context.scratch["entries"],
        bankroll=context.bankroll,
        journal=[line.decode().strip() for line in context.read_journal()],
    )
    shoe = await context.shoe(1, name="own")

    def view():
        return table(layout, "TABLE", state["round"], shoe.card_at(shoe.position))

    while True:
        event = await context.ask(view, timeout_ms=None if state["round"] else 60_000)
        if event == REFRESH:
            continue
        context.log("input", input=INPUT_NAMES.get(event, event))
        if event == TIMEOUT:
            await deal(context, shoe, state)
        elif event == "r":
            await replace(context, shoe)
            shoe = await context.shoe(decks=1, name="own")
            context.log("replaced", left=shoe.left(), position=shoe.position)
        elif event == "o":
            await context.turn_off()
        elif event == "f":
            context.bankroll = 0
            context.save()
            await context.offer_fresh_start()
        elif event == "q":
            context.put_shoe_away()
            return


async def deal(context, shoe, state):
    layout = context.layout
    context.hand_open = True
    card = shoe.draw()
    state["round"] += 1
    context.bankroll += 10 * CREDIT
    context.journal("drew " + code(card))
    context.save(state)
    context.show(table(layout, "SHOWN", 1, None))
    context.show(lambda: table(layout, "SHOWN", 1, card))
    await context.animate((table(layout, "FRAME", step, card) for step in range(3)), 50)
    await context.linger(table(layout, "LINGERED", 1, card), 300)
    await context.linger(lambda: table(layout, "LINGERED", 1, card), 300)
    first = await context.pause(table(layout, "PAUSED", 1, card), 300)
    second = await context.pause(lambda: table(layout, "PAUSED", 1, card), 300)
    context.hand_open = False
    for tune in tunes.CHIP, tunes.CARD, tunes.WIN, tunes.LOSS, (440, 20, 880, 20):
        context.sound(tune)
    with Borrowed():
        from . import rare

        doubled = rare.double(21)
    context.log(
        "dealt",
        card=[card, code(card), rank(card), suit(card), parse("0H")],
        shoe=[shoe.position, shoe.left(), code(shoe.card_at(shoe.position))],
        money=[amount(100950), signed(950), signed(-2000), signed(0)],
        timed_out=[first == TIMEOUT, second == TIMEOUT],
        trouble=context.trouble(),
        doubled=doubled,
    )


async def replace(context, shoe):
    """A used-up shoe is kept for as long as a hand is open."""
    shoe.discard()
    context.hand_open = True
    kept = await context.shoe(1, "own")
    context.log("kept", left=kept.left())
    context.hand_open = False


def table(layout, name, number, card):
    screen = Screen(layout, name, ("One", "Two", "Three"), ("Menu", "Four", "Five"))
    if name == "SHOWN":
        screen.title = "Own title"
        screen.taps = "", "", ""
    small, half = layout.caption, layout.width // 2
    screen.box(0, 0, layout.width, small.height, theme.DARK, 1)
    screen.text(0, 0, half, f"Round {number}", small, theme.GOLD, LEFT)
    screen.text(half, 0, half, "Right", font=small, colour=theme.MUTED, align=RIGHT)
    y = screen.paragraph(0, small.height, half, "Words that wrap", small, theme.WHITE, MIDDLE)
    assert y in (2 * small.height, 3 * small.height)
    screen.add(half, small.height, 12, 12, paint, theme.rgb(0x123456), "a", b"b", (1,), [2])
    screen.add(half + 14, small.height, 12, 12, paint, theme.RED, small, layout, paint)
    width, height = 19, 28
    cards.card(screen, 0, y, width, height, card)
    pieces.tag(screen, half, y, half, "Mine", "7", theme.BLUE)
    pieces.banner(screen, y + height + layout.gap, pieces.WIN, "Result")
    return screen


def paint(canvas, x, y, width, height, colour, *_others):
    canvas.fill_rect(x, y, width, height, colour)
    canvas.rect(x, y, width, height, theme.WHITE)
    canvas.hline(x, y + 2, width, theme.BLACK)
    canvas.vline(x + 2, y, height, theme.BLACK)
    canvas.line(x, y, x + width - 1, y + height - 1, theme.GREEN)
    canvas.pixel(x + 5, y + 3, theme.ALERT)
    assert canvas.fill and canvas.blit
