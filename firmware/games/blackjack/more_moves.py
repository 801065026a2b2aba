"""What TOP offers in a hand."""

from firmware.games.blackjack.hand import points
from firmware.games.blackjack.seat import EXIT, INFO, VIEW
from firmware.games.blackjack.table import DOUBLE, SPLIT, SURRENDER
from firmware.ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat
    from firmware.ui.menus import Entry

_CHOICES = (
    (DOUBLE, "Double", "Twice the bet, for one last card."),
    (SPLIT, "Split", "Two hands, each with a bet."),
    (SURRENDER, "Surrender", "Give up, and get half the bet back."),
    (VIEW, "View value", "What your hand is worth."),
    (INFO, "Info", "The rules and the controls."),
    (EXIT, "Exit", "This hand will wait for you."),
    ("", "Back", "Hit or stand."),
)


async def run(seat: "Seat") -> str:
    context, table, chosen = seat.context, seat.table, ""

    def entry(wish: str, label: str, note: str) -> "Entry":
        def action() -> bool:
            nonlocal chosen
            chosen = wish
            return True

        return label, "", note, action

    allowed = table.moves() + [VIEW, INFO, EXIT, ""]
    up = points(table.dealer[0])
    title = f"{table.reading(table.hands[table.turn])} against {'ace' if up == 11 else up}"
    await choose(context, title, lambda: [entry(*row) for row in _CHOICES if row[0] in allowed])
    context.cursors.pop(title, None)
    context.blank_labels()
    if chosen == VIEW:
        seat.view_value()
    return chosen
