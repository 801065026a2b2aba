"""What a restart has to keep of baccarat, beside the save: the chips and cards on the table."""

from firmware.games.baccarat.rules import Coup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context

_OF_THE_BETS = "bets", "gains", "notice", "is_tray_open"
_OF_THE_DEAL = "state", "deals_itself", "is_guarded", "laid", "shown", "peeled"
_FIELDS = _OF_THE_BETS + _OF_THE_DEAL


def leave(context: "Context") -> "dict[str, object]":
    table: Table | None = context.scratch.get("table")
    if not table:  # The first shoe has not come yet.
        return {}
    context.save(table.to_save())
    values = [getattr(table, field) for field in _FIELDS]
    bookmark = values, table.turns, table.coup.player, table.coup.banker
    return {"bookmark": bookmark, "old_shoe": context.scratch.get("old_shoe")}


def restore(table: "Table", bookmark: "list[Any]") -> None:
    values, turns, player, banker = bookmark
    for field, value in zip(_FIELDS, values):
        setattr(table, field, value)
    table.turns = [(side, place) for side, place in turns]
    table.coup = Coup(player, banker)
