"""Help."""

from firmware.cards.card import parse
from firmware.money import amount
from firmware.ui import cards
from firmware.ui.pages import browse

from .table import LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.pages import Picture
    from firmware.ui.screen import Screen

_CARD_HEIGHT = 27


async def show(context: "Context") -> None:
    paragraphs: list[str | Picture] = [
        "Dragon and Tiger get one card each, and the higher wins. Aces are low:",
        (_CARD_HEIGHT + 2, _draw_ranks),
        "#Bets",
        "Dragon and Tiger pay 1 to 1, and lose half on a tie. The house edge is 3.73%.",
        "Tie pays 8 to 1 on cards of one rank. The house edge is 32.77%.",
        f"Each press adds a chip, up to {amount(LIMIT)} a spot. Hold CENTER for Tie.",
        "#The road",
        "A red ring is a win for Dragon, a blue one for Tiger, and a green slash a tie.",
        "It starts again with each shoe of eight decks. It cannot foretell a hand.",
    ]
    await browse(context, "HELP", "Dragon Tiger", lambda: paragraphs)


def _draw_ranks(screen: "Screen", y: int) -> None:
    faces = [parse(code) for code in ("AS", "2H", "7C", "QD", "KS")]
    cards.fan(screen, 0, y + 1, screen.layout.width, 20, _CARD_HEIGHT, faces)
