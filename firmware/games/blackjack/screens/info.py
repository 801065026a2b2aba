"""INFO: the help, a page at a time, without leaving the round."""

from micropython import const

from firmware.games.blackjack.help_text import pages_for
from firmware.games.blackjack.screens.felt import blank
from firmware.games.blackjack.table import EXIT, HIT, STAND
from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.ui.screen import heading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context


async def ask(context: "Context", table: "Table") -> str:
    """TOP closes it, and so do the keys for Hit, Stand and Exit."""
    layout, pages, page = context.layout, pages_for(table.rules.name), 0
    font = layout.body if layout.size == 320 else layout.caption
    while True:
        screen = blank(layout, table, "INFO", ("Done", "Prev", "Next"))
        title, *texts = pages[page].split("\n")
        y = heading(screen, title, f"{page + 1}/{len(pages)}")
        for text in texts:
            y = screen.paragraph(0, y, layout.width, text, font, pitch=font.height - 2) + layout.gap
        event = await context.ask(screen)
        if event in (TOP, HIT, STAND, EXIT):
            return "" if event == TOP else event
        if event in (CENTER, BOTTOM):
            page = (page + (1 if event == BOTTOM else -1)) % len(pages)
