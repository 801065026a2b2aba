"""The coach: advises, counts the cards that have been seen, and keeps score."""

from firmware.games.blackjack.names import NAMES
from firmware.games.blackjack.strategy import best_move, hi_lo
from firmware.games.blackjack.table import BET, INSURANCE, PLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat


def watch(seat: "Seat", wish: str) -> None:
    """Call before each part of a round. The score is saved with the move."""
    table, settings, shoe = seat.table, seat.context.settings, seat.context.shoe_in_play
    is_choosing = table.phase in (INSURANCE, PLAY)
    if is_choosing and wish in table.moves():
        settings["moves"] += 1
        if wish != (best := best_move(table)):
            settings["mistakes"] += 1
            seat.remark = "Best was: " + NAMES[best]
    elif is_choosing or table.phase == BET:
        count = sum(map(hi_lo, map(shoe.card_at, range(shoe.position)))) if shoe else 0
        score = f"Mistakes {settings['mistakes']}"
        if is_choosing:
            count -= sum(map(hi_lo, table.dealer[1:]))  # The hole card has not been seen.
            advice = "Coach: " + NAMES[best_move(table)]
            seat.coaching = advice, f"Count {count:+d} {score}" if shoe else score
        else:
            advice = f"Count {count:+d}, true {round(count * 52 / shoe.left()):+d}" if shoe else ""
            seat.coaching = advice, f"{score} of {settings['moves']}"
