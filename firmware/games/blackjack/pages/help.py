"""The Help page."""

from micropython import const

from firmware.games.blackjack.help_text import pages_for
from firmware.ui.pages import browse

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def show(context: "Context") -> None:
    paragraphs = ("#" + "\n#".join(pages_for(context.settings["preset"]))).split("\n")
    await browse(context, "HELP", "Help", lambda: paragraphs)
