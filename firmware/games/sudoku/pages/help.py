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
    "To go far, hold CENTER and pick a row.",
    "#Writing",
    "Select a cell. Step down the strip to a digit, or to Erase at its foot, and press CENTER.",
    "Hold CENTER on a digit to pencil it in, or rub it out.",
    "On a small panel a mark is a dot, placed as on a telephone.",
    "Undo takes back a move, or a new board before its first move.",
    "#Keys",
    "W, A, S and D move. E selects, 1 to 9 enter and Q cancels.",
    "#The clock",
    "It stops in the menu, and five minutes after the last press.",
)


async def show(context: "Context") -> None:
    await browse(context, "HELP", "Help", lambda: _PARAGRAPHS)
