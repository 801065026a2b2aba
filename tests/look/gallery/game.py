"""Shows every piece of the toolkit, a page for each press of TOP. CENTER plays the animations."""

from firmware.inputs import CENTER, TOP
from firmware.ui import cards, celebration, chips, marks, motion, pieces, squeeze, theme
from firmware.ui.screen import MIDDLE, RIGHT, Screen

ROAD = bytes(
    [1, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 1, 1 + marks.TIED, 1, 1, 0, 0, 2, 2, 0, 0, 0, 0] * 4
)


def card_size(layout):
    width = (layout.width // 2 - 4 * layout.gap) // 3
    return width, min(width * 3 // 2, 60, layout.height - 68)


def result(screen):
    layout = screen.layout
    gap, half = layout.gap, layout.width // 2
    width, height = card_size(layout)
    pieces.outline(screen, half, 0, half, height + layout.strong.height + 3 * gap + 1)
    for x, name, colour, hand in (
        (gap, "PLAYER", theme.BLUE, [11, 16, 35]),
        (half + gap, "BANKER", theme.RED, [51, 2, 23]),
    ):
        y = pieces.tag(screen, x, gap, half - 2 * gap, name, "6", colour) + gap
        cards.fan(screen, x, y, half - 2 * gap, width, height, hand, name == "PLAYER")
    y = pieces.banner(screen, y + height + 2 * gap, pieces.WIN, "BANKER WINS", "+717.50") + gap
    screen.text(0, y, half - gap, "Banker", layout.caption)
    screen.text(0, y, half - gap, "\u2212500", layout.caption, theme.GOLD, RIGHT)
    cell = layout.size // 45 + 1
    marks.grid(
        screen, half, y, (half - 1) // cell, min(6, (layout.height - y - 1) // cell), cell, ROAD
    )


def stakes(screen):
    layout = screen.layout
    third, size = layout.width // 3, chips.chip_size(layout, True)
    spots = ("PLAYER", theme.BLUE, 0), ("TIE", theme.GREEN, 1000), ("BANKER", theme.RED, 25000)
    for place, (name, colour, stake) in enumerate(spots):
        x = place * third
        pieces.outline(screen, x, 0, third - 1, size + 2 * layout.strong.height + 4, place == 2)
        y = pieces.tag(screen, x + 2, 2, third - 5, name[: third // 8], "", colour)
        chips.stack(screen, x + (third - size) // 2, y + 10, stake, True)
    y = chips.tray(screen, layout.height, [100, 500, 1000, 2500, 10000, 50000], 2500)
    screen.text(0, y - 2 * layout.body.height, layout.width, "Café Łódź Ångström Žluť", layout.body)
    screen.text(
        0, y - layout.body.height, layout.width, "♠♥♣♦ · … \u22125 日", layout.strong, align=MIDDLE
    )


def banners(screen):
    y = 0
    for outcome, text, net in (
        (pieces.WIN, "YOU WIN", "+20"),
        (pieces.LOSS, "PLAYER WINS", "\u221220"),
        (pieces.PUSH, "PUSH", ""),
        (pieces.BIG_WIN, "BIG WIN", "+1,000,000"),
    ):
        y = pieces.banner(screen, y, outcome, text, net) + 2


def squeezing(screen):
    width, _ = squeeze.squeeze_size(screen.layout)
    squeeze.squeezed_card(screen, 0, 0, 20, 55)
    cards.fan(screen, width + 2, 0, screen.layout.width - width - 2, 31, 44, [9, 24, 12, None])
    cards.fan(screen, width + 2, 48, screen.layout.width - width - 2, 15, 23, [0, 22, 38, 43])


def squeezed(screen):
    width, _ = squeeze.squeeze_size(screen.layout)
    squeeze.squeezed_card(screen, 0, 0, 35, 100)
    squeeze.squeezed_card(screen, screen.layout.width - width, 12, 50, 100)


def roads(screen):
    y = 0
    for cell, shape in (screen.layout.size // 22, marks.BEAD), (6, marks.DISC), (5, marks.SLASH):
        cells = bytes(mark + shape if mark else 0 for mark in ROAD[:12])
        cells += bytes([1 + shape + marks.RED_DOT, 2 + shape + marks.BLUE_DOT, 3 + shape])
        marks.grid(screen, 0, y, screen.layout.width // cell - 1, 6, cell, cells)
        y += 6 * cell + 2


PAGES = result, stakes, banners, squeezing, squeezed, roads


def everything_moving(still):
    width, height = card_size(still.layout)
    y = still.layout.height - height
    yield from motion.slide_out(still, 0, y, width, height)
    yield from motion.turn_over(still, 0, y, width, height, 12)
    yield from motion.count_up(still, 100_000, 173_250)
    yield from celebration.celebrate(still)


async def play(context):
    await context.shoe(8)
    page = 0
    while True:
        taps, holds = ("Same bet", "Turn off", "Banker"), ("Menu", "Double", "Half")
        screen = Screen(context.layout, "GALLERY", taps, holds)
        screen.caption = "Standard · hand 40"
        PAGES[page % len(PAGES)](screen)
        event = await context.ask(screen)
        if event == TOP:
            page += 1
        elif event == CENTER:
            await context.animate(everything_moving(screen), motion.FRAME_MS)
