"""Keeps the table: in the context's scratch while the menu is open, and in flash for a restart.

`save` copies the table's bankroll to the context, so a change to the context's is made in both.
"""

from firmware.games.baccarat.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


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
