"""The Help page."""

from micropython import const

from firmware.ui.pages import browse

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context

_PARAGRAPHS = (
    "#Keeping score",
    "After each hand at a real table, tap Player, Banker or Tie. Undo is in the menu.",
    "#Pairs",
    "Enter the winner, and then mark its pairs: in the menu, by touch, or by holding Pairs.",
    "#The roads",
    "The big road has a ring for each win, and a column for each streak. Blue is Player.",
    "The three small roads are red where it repeats itself. None predicts a card.",
    "#Ask the road",
    "Under B and P are the marks that those three would gain if Banker or Player won next.",
    "#Shoes",
    "New shoe keeps the old one, for Kept shoes and for punto history.",
)


async def show(context: "Context") -> None:
    await browse(context, "HELP", "Help", lambda: _PARAGRAPHS)
