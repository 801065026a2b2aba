"""The coach, who advises, counts the cards that have been seen, and keeps score."""

from firmware.games.blackjack.strategy import best_move, hi_lo
from firmware.games.blackjack.table import (
    BET,
    DECLINE,
    DOUBLE,
    HIT,
    INSURANCE,
    PLAY,
    SPLIT,
    STAND,
    SURRENDER,
    Table,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.cards.shoe import Shoe

_MOVE_NAMES = {
    HIT: "Hit",
    STAND: "Stand",
    DOUBLE: "Double",
    SPLIT: "Split",
    SURRENDER: "Surrender",
    DECLINE: "No insurance",
}


def judge(table: Table, wish: str) -> str:
    """Score a move that is about to be made. Returns what to say of it afterwards, if anything."""
    settings = table.settings
    if table.phase not in (INSURANCE, PLAY) or wish not in table.moves():
        return ""
    settings["moves"] += 1
    best = best_move(table)
    if wish == best:
        return ""
    settings["mistakes"] += 1
    return "Best was: " + _MOVE_NAMES[best]


def advice(table: Table, memory: "dict[str, Any]") -> "tuple[str, str]":
    """Two lines for BET, INSURANCE or PLAY. The count so far is kept in `memory`."""
    settings, shoe = table.settings, table.shoe
    score = f"Mistakes {settings['mistakes']}"
    count = _running_count(shoe, memory) if shoe else 0
    if table.phase == BET:
        counts = f"Count {count:+d}, true {round(count * 52 / shoe.left()):+d}" if shoe else ""
        return counts, f"{score} of {settings['moves']}"
    count -= sum(map(hi_lo, table.dealer[1:]))  # The hole card has not been seen.
    return "Coach: " + _MOVE_NAMES[best_move(table)], f"Count {count:+d} {score}" if shoe else score


def _running_count(shoe: "Shoe", memory: "dict[str, Any]") -> int:
    """Counting a whole shoe is too slow to do for every screen, so only new cards are added."""
    position, count = memory.get("count", (0, 0))
    count += sum(map(hi_lo, map(shoe.card_at, range(position, shoe.position))))
    memory["count"] = shoe.position, count
    return int(count)
