"""The Help page."""

from firmware.games.baccarat.rules import EZ, STANDARD
from firmware.ui.pages import browse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context


async def show(context: "Context") -> None:
    await browse(context, "HELP", "Help", lambda: _paragraphs(context.scratch["table"]))


def _paragraphs(table: "Table") -> "tuple[str, ...]":
    if table.variant == STANDARD:
        banker = "Banker pays 1:1, less 5% commission."
    elif table.variant == EZ:
        banker = "Banker pays 1:1, but pushes on a three-card 7."
    else:
        banker = "Banker pays 1:1, but half if it wins with 6."
    return (
        "#The game",
        "Bet on Player, Banker or a tie. The hand nearest 9 wins.",
        "An ace is 1. Tens and faces are 0. Only the last digit counts: 7 and 8 make 5.",
        "#What it pays",
        "Player pays 1:1.",
        banker,
        f"Tie pays {table.tie_pays}:1, and Player and Banker bets are then returned.",
        "#Third cards",
        "8 or 9 on two cards is a natural: nobody draws.",
        "Player draws on 0 to 5.",
        "If Player stands, Banker draws on 0 to 5.",
        "#If Player drew",
        "Banker draws on:",
        "0 to 2, always",
        "3, except against an 8",
        "4, against 2 to 7",
        "5, against 4 to 7",
        "6, against 6 or 7",
        "#Buttons",
        "Pressing the other side moves your stake there.",
        "Side bets are in the menu, under Bets.",
        "The credits are play money.",
    )
