"""Keeps the table: in the context's scratch while the menu is open, and in flash for a restart."""

from firmware.games.baccarat.table import Table, reopen, with_cards_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def sit_down(context: "Context") -> Table:
    """The table after a restart: on BET, or on DEAL if a hand was open."""
    defaults = {"chip": 10, "pace": "step", "variant": "standard", "decks": 8, "tie_pays": 8}
    context.settings = dict(defaults, **context.settings)
    saved = context.load({})
    context.hand_open = saved.pop("open", False)
    shoe = await context.shoe(context.settings["decks"])
    table = Table().but(shoe=shoe, position=shoe.position, bankroll=context.bankroll, **saved)
    return keep(context, with_cards_out(table) if context.hand_open else reopen(table))


def current(context: "Context") -> Table:
    return Table().but(**context.scratch)


def keep(context: "Context", table: Table) -> Table:
    context.scratch = table.__dict__
    return table


def save(context: "Context", table: Table) -> None:
    keep(context, table)
    context.hand_open = table.is_open()
    context.bankroll = table.bankroll
    context.save(
        {
            "open": table.is_open(),
            "bets": table.bets if table.is_open() else table.side_bets(),
            "variant": table.variant,
            "tie_pays": table.tie_pays,
            "results": table.results,
            "totals": table.totals,
        }
    )
