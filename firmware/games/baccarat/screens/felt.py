"""What the table's screens have in common: the header's caption, and lists of bets."""

from firmware.games.baccarat.rules import BANKER, EZ, NO_COMMISSION, PLAYER, STANDARD, TIE
from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.games.baccarat.table import Table
    from firmware.ui.atlas import Typeface

COLOURS = {PLAYER: theme.BLUE, TIE: theme.GREEN, BANKER: theme.RED}
TABLE_NAMES = {STANDARD: "Standard", EZ: "EZ", NO_COMMISSION: "No commission"}


def caption(table: "Table", is_counted: bool = False) -> str:
    """`is_counted` says that the hand on show is among the results already."""
    hand = len(table.results) if is_counted else len(table.results) + 1
    return f"{TABLE_NAMES[table.variant]} · hand {hand}"


def face_up(table: "Table", side: str, shown: int) -> "list[int]":
    """That side's cards, among the first `shown` to be turned."""
    hand = getattr(table.coup, side)
    return [hand[index] for owner, index in table.turns[:shown] if owner == side]


def in_order(bets: "dict[str, int]") -> "list[str]":
    """The main bet, and then the others by name."""
    return sorted(bets, key=lambda bet: (bet not in (PLAYER, BANKER), bet))


def flow(texts: "Sequence[str]", font: "Typeface", width: int) -> "list[str]":
    """Join the texts into lines, without breaking any of them."""
    lines: list[str] = []
    for text in texts:
        if lines and font.measure(f"{lines[-1]} · {text}") <= width:
            lines[-1] += " · " + text
        else:
            lines.append(text)
    return lines
