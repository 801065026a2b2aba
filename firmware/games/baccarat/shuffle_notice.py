"""The notice that follows a shoe's last hand."""

from firmware.games.baccarat.burn_view import burn
from firmware.ui import widgets
from firmware.ui.screen import MIDDLE, Screen
from firmware.ui.theme import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context

_SHOWN_MS = 2500


async def show(context: "Context", table: "Table") -> None:
    layout = context.layout
    screen = Screen(layout, "SHUFFLE", ("Go on", "", ""))
    y = widgets.banner(screen, layout.height // 8, "NEW SHOE") + 2 * layout.gap
    text = f"Shoe {table.shoe.number}: {table.shoe.decks()} decks, freshly shuffled"
    screen.paragraph(0, y, layout.width, text, layout.normal, WHITE, MIDDLE)
    burn(screen, table)
    await context.pause(screen, _SHOWN_MS)
