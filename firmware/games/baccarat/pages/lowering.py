"""The menu that takes chips off the side bets."""

from micropython import const

from firmware.games.baccarat.stakes import bet_name, side_bets
from firmware.money import amount
from firmware.ui.menus import choose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    table: Table = context.scratch["table"]

    def entry(verb: str, bet: str, less: int) -> "Entry":
        def take() -> None:
            table.back_to_betting()
            if (stake := table.bets.pop(bet, 0)) > less:
                table.bets[bet] = stake - less
            context.save(table.to_save())

        note = f"Takes {amount(less)} off the {amount(table.bets[bet])} that is staked."
        return f"{verb} {bet_name(bet)}", "", note, take

    def entries() -> "list[Entry]":
        listed = []
        for bet, stake in sorted(side_bets(table.bets).items()):
            listed.append(entry("Lower", bet, min(table.chip_for(bet), stake)))
            listed.append(entry("Remove", bet, stake))
        note = "Back to the table." if listed else "You have no side bets."
        return listed + [("Done", "", note, lambda: True)]

    return await choose(context, "Lower or remove", entries)
