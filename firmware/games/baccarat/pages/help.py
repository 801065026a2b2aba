"""Help: a page for each topic, most of them with a picture."""

from micropython import const

from firmware.games.baccarat.rules import EZ, NO_COMMISSION, STANDARD, burn_count
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui import cards, marks, theme
from firmware.ui.marks import BEAD, DISC, IN_BLUE, IN_GREEN, IN_RED, SLASH
from firmware.ui.screen import BACK, Screen, heading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

# A title, whether it has a picture, and a paragraph that fits under that on the smallest panel.
_TOPICS = (
    (
        "the game",
        True,
        "Bet on Player or Banker. The hand nearest 9 wins. Aces are 1, tens and faces 0.",
    ),
    (
        "pays",
        False,
        "Player pays 1:1. So does Banker, {banker}. Tie pays {tie}:1, and returns those two bets. "
        "It is all play money.",
    ),
    (
        "buttons",
        False,
        "On an empty table, Chips picks a chip. Pressing the other side moves your stake there. "
        "Side bets are in the menu, under Bets.",
    ),
    (
        "draws",
        False,
        "8 or 9 on two cards is a natural, and nobody draws. Otherwise Player draws on 0 to 5. "
        "If Player stands, Banker draws on 0 to 5.",
    ),
    (
        "Banker",
        False,
        "If Player drew, Banker draws on 0 to 2; on 3 except against an 8; on 4 against 2 to "
        "7; on 5 against 4 to 7; and on 6 against 6 or 7.",
    ),
    (
        "the shoe",
        True,
        "It holds {decks} decks. Its first card says how many to burn unseen. "
        "The header counts the cards left.",
    ),
    ("big road", True, "Each win is a ring, and each streak a column. Blue is Player."),
    ("marks", True, "The bead plate has every hand, down each column."),
    ("patterns", True, "Red where the big road repeats. None predicts a card."),
)
_BANKER_PAYS = {
    STANDARD: "less 5% commission",
    EZ: "but pushes on a three-card 7, the Dragon 7",
    NO_COMMISSION: "but half on a 6",
}
_SEVEN_OF_SPADES, _EIGHT_OF_HEARTS = 6, 46
_KEYS = {
    "marks": (
        ([IN_RED + marks.TIED, IN_BLUE + marks.TIED], "A tie followed"),
        ([IN_RED + marks.RED_DOT, IN_RED + marks.BLUE_DOT], "A dot is a pair"),
        ([BEAD + IN_RED, BEAD + IN_BLUE, BEAD + IN_GREEN], "Bead plate"),
    ),
    "patterns": (
        ([IN_RED, IN_RED, IN_BLUE], "Big eye boy"),
        ([DISC + IN_RED, DISC + IN_BLUE, DISC + IN_RED], "Small road"),
        ([SLASH + IN_BLUE, SLASH + IN_RED, SLASH + IN_RED], "Cockroach pig"),
    ),
}


async def show(context: "Context") -> None:
    table, page = context.scratch["table"], 0
    while (event := await context.ask(_screen(context.layout, table, page))) not in (
        CENTER,
        HOLD_TOP,
    ):
        page = (page + direction(event)) % len(_TOPICS)


def _screen(layout: "Layout", table: "Table", page: int) -> Screen:
    title, has_picture, text = _TOPICS[page]
    screen = Screen(layout, "HELP", ("Prev", "Done", "Next"), BACK)
    y = heading(screen, "Help: " + title, f"{page + 1}/{len(_TOPICS)}")
    if has_picture:
        y = _picture(screen, y, title, table.shoe.card_at(0)) + layout.gap
    variant, tie_pays, decks = table.next_rules()
    text = text.format(banker=_BANKER_PAYS[variant], tie=tie_pays, decks=decks)
    font = layout.body
    if y + len(font.wrap(text, layout.width)) * font.height > layout.height:
        font = layout.caption
    screen.paragraph(0, y, layout.width, text, font, pitch=font.height - 1)
    return screen


def _picture(screen: "Screen", y: int, topic: str, first_card: int) -> int:
    """It is drawn from `y` down, and returns the y below it. `first_card` is the shoe's."""
    if topic == "the game":
        return _cards(screen, y, _SEVEN_OF_SPADES, [_EIGHT_OF_HEARTS], "15 counts as 5")
    if topic == "the shoe":
        burnt = burn_count(first_card)
        return _cards(screen, y, first_card, [None] * burnt, f"{burnt} burnt")
    if topic == "big road":
        columns = [IN_RED, IN_RED, IN_RED] + [IN_BLUE, 0, 0] + [IN_RED, 0, 0] + [IN_BLUE, IN_BLUE]
        return _marks(screen, y, 3, columns, "Red is Banker")
    for cells, label in _KEYS[topic]:
        y = _marks(screen, y, 1, cells, label) + screen.layout.gap // 2
    return y


def _cards(screen: "Screen", y: int, first: int, rest: "list[int | None]", label: str) -> int:
    layout = screen.layout
    width, height = (46, 62) if layout.size == 320 else (19, 28)
    step = width + layout.gap
    right = min((1 + len(rest)) * step, layout.width * 3 // 5)
    cards.card(screen, 0, y, width, height, first)
    cards.fan(screen, step, y, right - step, width, height, rest)
    return _label(screen, right, y, height, label)


def _marks(screen: "Screen", y: int, rows: int, cells: "list[int]", label: str) -> int:
    cell = 21 if screen.layout.size == 320 else screen.layout.caption.height - 1
    columns = (len(cells) + rows - 1) // rows
    marks.grid(screen, 0, y, columns, rows, cell, bytes(cells))
    return _label(screen, columns * cell + 1, y, rows * cell + 1, label)


def _label(screen: "Screen", x: int, y: int, height: int, text: str) -> int:
    layout = screen.layout
    x += 2 * layout.gap
    screen.text(x, y, layout.width - x, text, layout.body, theme.GOLD, height=height)
    return y + height
