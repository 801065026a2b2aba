"""The notice that follows a shoe's last hand."""

from firmware.games.baccarat import seat
from firmware.games.baccarat.burn_view import burn
from firmware.ui import widgets
from firmware.ui.screen import MIDDLE, Screen
from firmware.ui.theme import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_SHOWN_MS = 2500


async def show(context: "Context") -> None:
    cleared = {"shoe": context.shoe_in_play, "position": 0, "results": "", "road": b""}
    table = seat.keep(context, seat.current(context).but(**cleared))
    await context.pause(lambda: _screen(context.layout, table), _SHOWN_MS)


def _screen(layout: "Layout", table: "Table") -> Screen:
    screen = Screen(layout, "SHUFFLE", ("Go on", "", ""))
    y = widgets.banner(screen, layout.height // 8, "NEW SHOE") + 2 * layout.gap
    text = f"Shoe {table.shoe.number}: {table.shoe.decks()} decks, freshly shuffled"
    screen.paragraph(0, y, layout.width, text, layout.normal, WHITE, MIDDLE)
    burn(screen, table)
    return screen
