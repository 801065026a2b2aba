"""BROKE: a fresh start, for a player with too little left to bet."""

from micropython import const

from firmware import library
from firmware.inputs import CENTER
from firmware.money import STARTING_BANKROLL, amount
from firmware.shell.notices import notice, notice_screen
from firmware.shell.pages.games import switch_to

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def offer_fresh_start(context: "Context") -> None:
    """A player whose stake is still on another game's table is sent there instead."""
    for game in library.installed():
        saved = context.device.saves.get("game." + game) if game != context.game else None
        if saved and (stake := library.at_stake(game, saved)):
            await _send_to(context, game, stake)
    text = f"It is only play money. Start again with {amount(STARTING_BANKROLL)} credits?"
    await notice(context, "Out of credits", text, "BROKE", "Fresh start")
    context.bankroll = STARTING_BANKROLL
    context.save()
    context.log("fresh_start", bankroll=context.bankroll)


async def _send_to(context: "Context", game: str, stake: int) -> None:
    """It never returns. The ways out are that game, and the menu."""
    text = f"You still have {amount(stake)} on the {game} table. Finish that hand first."
    screen = notice_screen(context.layout, "Out of credits", text, "BROKE", ("", "Go there", ""))
    while True:
        if await context.ask(screen) == CENTER:
            await switch_to(context, game)
