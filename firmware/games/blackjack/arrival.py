"""Finds the table as it was left, after a restart or the menu."""

from firmware.games.blackjack.presets import new_table
from firmware.games.blackjack.table import ARCADE, BET, CASINO, CLASSIC, CLEARING, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def sit_down(context: "Context") -> Table:
    defaults = {"preset": CASINO, "surrender": True, "betting": True, "coach": False}
    settings = context.settings = dict(dict(defaults, moves=0, mistakes=0), **context.settings)
    if context.options.get("preset") in (CLASSIC, ARCADE, CASINO):
        settings["preset"] = context.options["preset"]
    table = new_table(settings["preset"])
    rules = table.rules
    for name, saved in context.load({}).get(rules.name, {}).items():
        setattr(table, name, saved)
    table.rules = rules
    if rules.name == CASINO:
        table.purse, rules.surrender = context.bankroll, settings["surrender"]
    if table.phase == BET:
        table.phase = CLEARING  # Another game may have spent the bankroll.
    context.hand_open = table.is_open()
    if rules.decks:
        await context.shoe(rules.decks, name=rules.name)
    else:
        context.put_shoe_away()
    context.save()  # The preset may have changed.
    return table
