"""Help: a page for each topic, most of them with a picture."""

from firmware.games.baccarat.rules import EZ, NO_COMMISSION, STANDARD, burn_count
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui import cards, marks, theme
from firmware.ui.marks import BEAD, DISC, IN_BLUE, IN_GREEN, IN_RED, SLASH
from firmware.ui.screen import BACK, Screen, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context

    # A title, a function that draws from a given y and returns the y below, and a paragraph.
    Topic = tuple[str, Callable[[Screen, int], int] | None, str]

_SEVEN_OF_SPADES, _EIGHT_OF_HEARTS = 6, 46
_BANKER_PAYS = {
    STANDARD: "less 5% commission",
    EZ: "but pushes on a three-card 7, the Dragon 7",
    NO_COMMISSION: "but half on a 6",
}


async def show(context: "Context") -> None:
    layout, topics = context.layout, _topics(context.scratch["table"])
    page = 0
    while True:
        title, picture, text = topics[page]
        screen = Screen(layout, "HELP", ("Prev", "Done", "Next"), BACK)
        y = heading(screen, "Help: " + title, f"{page + 1}/{len(topics)}")
        if picture:
            y = picture(screen, y) + layout.gap
        font = layout.body
        if y + len(font.wrap(text, layout.width)) * font.height > layout.height:
            font = layout.caption
        screen.paragraph(0, y, layout.width, text, font, pitch=font.height - 1)
        event = await context.ask(screen)
        if event in (CENTER, HOLD_TOP):
            return
        page = (page + direction(event)) % len(topics)


def _topics(table: "Table") -> "list[Topic]":
    first_card = table.shoe.card_at(0)
    burnt = burn_count(first_card)
    red, blue = IN_RED, IN_BLUE
    return [
        (
            "the game",
            lambda screen, y: _cards(
                screen, y, _SEVEN_OF_SPADES, [_EIGHT_OF_HEARTS], "15 counts as 5"
            ),
            "Bet on Player or Banker. The hand nearest 9 wins. Aces are 1, tens and faces 0.",
        ),
        (
            "pays",
            None,
            f"Player pays 1:1. So does Banker, {_BANKER_PAYS[table.variant]}. Tie pays "
            f"{table.tie_pays}:1, and returns those two bets. It is all play money.",
        ),
        (
            "buttons",
            None,
            "On an empty table, TOP picks a chip. Pressing the other side moves your stake there. "
            "Side bets are in the menu, under Bets.",
        ),
        (
            "draws",
            None,
            "8 or 9 on two cards is a natural, and nobody draws. Otherwise Player draws on 0 to 5. "
            "If Player stands, Banker draws on 0 to 5.",
        ),
        (
            "Banker",
            None,
            "If Player drew, Banker draws on 0 to 2; on 3 except against an 8; on 4 against 2 to "
            "7; on 5 against 4 to 7; and on 6 against 6 or 7.",
        ),
        (
            "the shoe",
            lambda screen, y: _cards(screen, y, first_card, [None] * burnt, f"{burnt} burnt"),
            f"It holds {table.shoe.decks()} decks. Its first card says how many to burn unseen. "
            "The top gauge shows what is left.",
        ),
        (
            "big road",
            lambda screen, y: _marks(
                screen, y, 3, [red, red, red, blue, 0, 0, red, 0, 0, blue, blue], "Red is Banker"
            ),
            "Each win is a ring, and each streak a column. Blue is Player.",
        ),
        (
            "marks",
            lambda screen, y: _key(
                screen,
                y,
                ([red + marks.TIED, blue + marks.TIED], "A tie followed"),
                ([red + marks.RED_DOT, red + marks.BLUE_DOT], "A dot is a pair"),
                ([BEAD + red, BEAD + blue, BEAD + IN_GREEN], "Bead plate"),
            ),
            "The bead plate has every hand, down each column.",
        ),
        (
            "patterns",
            lambda screen, y: _key(
                screen,
                y,
                ([red, red, blue], "Big eye boy"),
                ([DISC + red, DISC + blue, DISC + red], "Small road"),
                ([SLASH + blue, SLASH + red, SLASH + red], "Cockroach pig"),
            ),
            "Red where the big road repeats. None predicts a card.",
        ),
    ]


def _cards(screen: Screen, y: int, first: int, rest: "list[int | None]", label: str) -> int:
    layout = screen.layout
    width, height = (46, 62) if layout.size == 320 else (19, 28)
    step = width + layout.gap
    right = min((1 + len(rest)) * step, layout.width * 3 // 5)
    cards.card(screen, 0, y, width, height, first)
    cards.fan(screen, step, y, right - step, width, height, rest)
    return _label(screen, right, y, height, label)


def _key(screen: Screen, y: int, *rows: "tuple[list[int], str]") -> int:
    for cells, label in rows:
        y = _marks(screen, y, 1, cells, label) + screen.layout.gap // 2
    return y


def _marks(screen: Screen, y: int, rows: int, cells: "list[int]", label: str) -> int:
    cell = 21 if screen.layout.size == 320 else screen.layout.caption.height - 1
    columns = (len(cells) + rows - 1) // rows
    marks.grid(screen, 0, y, columns, rows, cell, bytes(cells))
    return _label(screen, columns * cell + 1, y, rows * cell + 1, label)


def _label(screen: Screen, x: int, y: int, height: int, text: str) -> int:
    layout = screen.layout
    x += 2 * layout.gap
    screen.text(x, y, layout.width - x, text, layout.body, theme.GOLD, height=height)
    return y + height
