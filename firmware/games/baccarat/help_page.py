"""Help: a page for each topic, most of them with a picture."""

from micropython import const

from firmware.games.baccarat.rules import EZ, NO_COMMISSION, STANDARD
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.modules import Borrowed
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
        "On an empty table, TOP picks a chip. Pressing the other side moves your stake there. "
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
        "The top gauge shows what is left.",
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


async def show(context: "Context") -> None:
    page = 0

    def view() -> Screen:
        return _screen(context.layout, context.scratch["table"], page)

    while (event := await context.ask(view)) not in (CENTER, HOLD_TOP):
        page = (page + direction(event)) % len(_TOPICS)


def _screen(layout: "Layout", table: "Table", page: int) -> Screen:
    title, has_picture, text = _TOPICS[page]
    screen = Screen(layout, "HELP", ("Prev", "Done", "Next"), BACK)
    y = heading(screen, "Help: " + title, f"{page + 1}/{len(_TOPICS)}")
    if has_picture:
        with Borrowed():  # The heap has no room to keep both the cards and the roads' marks.
            from firmware.games.baccarat import help_pictures

            y = help_pictures.draw(screen, y, title, table.shoe.card_at(0)) + layout.gap
    banker = _BANKER_PAYS[table.variant]
    text = text.format(banker=banker, tie=table.tie_pays, decks=table.shoe.decks())
    font = layout.body
    if y + len(font.wrap(text, layout.width)) * font.height > layout.height:
        font = layout.caption
    screen.paragraph(0, y, layout.width, text, font, pitch=font.height - 1)
    return screen
