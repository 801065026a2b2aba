"""The Help page."""

from micropython import const

from firmware.ui.pages import browse

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context

_PARAGRAPHS = (
    "#The game",
    "Put 1 to 9 once in each row, column and box.",
    "Black digits are given, and yours are blue. White ones on red clash.",
    "#Moving",
    "Prev and Next step through the open cells.",
    "To go far, hold Jump and pick a row.",
    "#Writing",
    "Select a cell. Step down the strip to a digit, and press Put. Erase is at the foot.",
    "Hold Pencil on a digit to pencil it in, or rub it out.",
    "On a small panel a mark is a dot, placed as on a telephone.",
    "Undo takes back a move, or a new board before its first move.",
    "#Keys",
    "W, A, S and D move. 1 to 9 enter, and 0 or Backspace erases. E selects, and Q cancels.",
    "#The clock",
    "It stops in the menu, and five minutes after the last press.",
)
_TOUCH = ("#Touch", "Touch a cell, and then a digit in the strip. The square at its foot erases.")


async def show(context: "Context") -> None:
    paragraphs = (
        _PARAGRAPHS[:3] + _TOUCH + _PARAGRAPHS[3:] if context.layout.has_touch else _PARAGRAPHS
    )
    await browse(context, "HELP", "Help", lambda: paragraphs)
