"""Punto banco. Start reading at `table.py`, the state machine, and then `game.py`, its loop."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def at_stake(saved: "dict[str, Any]") -> int:
    return sum(saved["bets"].values()) if saved.get("open") else 0
