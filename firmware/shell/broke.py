"""A fresh start, for a player with too little left to bet."""

from firmware.money import STARTING_BANKROLL, amount
from firmware.ui.pages import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def start_over(context: "Context") -> None:
    text = f"It is only play money. Start again with {amount(STARTING_BANKROLL)} credits?"
    await notice(context, "Out of credits", text, "BROKE", "Fresh start")
    context.bankroll = STARTING_BANKROLL
    context.save()
    context.log("fresh_start", bankroll=context.bankroll)
