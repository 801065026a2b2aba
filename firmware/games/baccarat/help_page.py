"""The Help pages, with pictures of a hand, the shoe and the roads."""

from firmware.games.baccarat.rules import EZ, STANDARD, burn_count
from firmware.ui import cards, marks, theme
from firmware.ui.pages import browse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.pages import Picture
    from firmware.ui.screen import Layout, Screen

_SEVEN_OF_SPADES, _EIGHT_OF_HEARTS = 6, 46


async def show(context: "Context") -> None:
    paragraphs = _paragraphs(context.layout, context.scratch["table"])
    await browse(context, "HELP", "Help", lambda: paragraphs)


def _paragraphs(layout: "Layout", table: "Table") -> "tuple[str | Picture, ...]":
    if table.variant == STANDARD:
        banker = "Banker pays 1:1, less 5% commission."
    elif table.variant == EZ:
        banker = "Banker pays 1:1, but pushes on a three-card 7, the Dragon 7."
    else:
        banker = "Banker pays 1:1, but half if it wins with 6."
    first_card = table.shoe.card_at(0)
    burnt = burn_count(first_card)
    red, blue, bead = marks.IN_RED, marks.IN_BLUE, marks.BEAD
    return (
        "#The game",
        "Bet on Player, Banker or a tie. The hand nearest 9 wins.",
        "An ace is 1. Tens and faces are 0. Only the last digit counts:",
        _cards(layout, [_SEVEN_OF_SPADES, _EIGHT_OF_HEARTS], "7 and 8 make 5"),
        "#What it pays",
        "Player pays 1:1. " + banker,
        f"Tie pays {table.tie_pays}:1, and Player and Banker bets are then returned.",
        "#Third cards",
        "8 or 9 on two cards is a natural: nobody draws. Player draws on 0 to 5.",
        "If Player stands, Banker draws on 0 to 5.",
        "#If Player drew",
        "Banker draws on 0 to 2, on 3 except against an 8, on 4 against 2 to 7, "
        "on 5 against 4 to 7, and on 6 against 6 or 7.",
        "#The shoe",
        _cards(layout, [first_card] + [None] * burnt, f"{burnt} burnt"),
        "Its first card is shown, and says how many to burn, or throw away.",
        f"It holds {table.shoe.decks()} decks. The gauge at the top shows what is left.",
        "#The big road",
        _marks(
            layout,
            3,
            [red, red, red, blue, 0, 0, red + marks.TIED, red, 0, blue, blue],
            "Banker is red",
        ),
        "Each win is a ring, and each streak a column. Player is blue.",
        _marks(layout, 1, [red + marks.TIED], "A tie followed"),
        _marks(layout, 1, [red + marks.RED_DOT, red + marks.BLUE_DOT], "A dot is a pair"),
        "#The other roads",
        _marks(layout, 1, [bead + red, bead + blue, bead + marks.IN_GREEN], "Bead plate"),
        "It lists every hand.",
        _marks(layout, 1, [red, red, blue], "Big eye boy"),
        _marks(layout, 1, [marks.DISC + ink for ink in (red, blue, red)], "Small road"),
        _marks(layout, 1, [marks.SLASH + ink for ink in (blue, red, red)], "Cockroach pig"),
        "These three are red where the big road repeats its shape. No road predicts a card.",
        "#Buttons",
        "On an empty table, TOP picks a chip. Pressing the other side moves your stake there.",
        "Side bets are in the menu, under Bets. The credits are play money.",
    )


def _cards(layout: "Layout", faces: "list[int | None]", label: str) -> "Picture":
    width, height = (37, 50) if layout.size == 320 else (18, 27)

    def draw(screen: "Screen", y: int) -> None:
        room = min(len(faces) * (width + layout.gap), layout.width * 3 // 5)
        cards.card(screen, 0, y, width, height, faces[0])
        step = width + layout.gap
        cards.fan(screen, step, y, room - step, width, height, faces[1:])
        _label(screen, room, y, height, label)

    return height + 1, draw


def _marks(layout: "Layout", rows: int, cells: "list[int]", label: str) -> "Picture":
    cell, columns = layout.caption.height, (len(cells) + rows - 1) // rows

    def draw(screen: "Screen", y: int) -> None:
        marks.grid(screen, 0, y, columns, rows, cell, bytes(cells))
        _label(screen, columns * cell + 1, y, rows * cell, label)

    return rows * cell + 1, draw


def _label(screen: "Screen", x: int, y: int, height: int, text: str) -> None:
    layout = screen.layout
    x += 2 * layout.gap
    font = layout.body if layout.size == 320 else layout.caption
    screen.text(x, y, layout.width - x, text, font, theme.MUTED, height=height)
