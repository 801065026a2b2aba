"""The Help page."""

from micropython import const

from firmware.games.drill.questions import banker_rule
from firmware.ui.pages import browse

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def show(context: "Context") -> None:
    paragraphs = [
        "#Totals",
        "Aces are 1, and tens and faces 0. Only a sum's last digit counts. Nearer 9 wins.",
        "#Naturals",
        "8 or 9 on two cards, in either hand, is a natural. Then nobody draws.",
        "#Player",
        "Player draws on 0 to 5. If Player stands, Banker draws on 0 to 5.",
        "#Banker, against a third card",
        "0 to 2: " + banker_rule(2),
    ]
    paragraphs += [f"{banker}: {banker_rule(banker)}" for banker in range(3, 8)]
    paragraphs += ["#Commission", "Banker pays 5% less than the stake. That is half of a tenth."]
    await browse(context, "HELP", "Help", lambda: paragraphs)
