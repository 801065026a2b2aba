"""Blackjack. Start reading at `table.py`, the state machine, and then `game.py`, its loop."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def at_stake(saved: "dict[str, Any]") -> int:
    """Only the casino plays for the shared credits."""
    table = saved.get("casino", {})
    is_open = table.get("phase") in ("INSURANCE", "PLAY", "SHOWDOWN")
    return sum(table["stakes"]) if is_open else 0
