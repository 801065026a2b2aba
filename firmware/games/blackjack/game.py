"""Blackjack's entry point. Only the seat stays in memory: each part of a round is loaded for its
turn, returns the player's wish, and is unloaded before the next one comes in."""

from firmware.games.blackjack.seat import EXIT, INFO, MORE, TYPING, Seat
from firmware.games.blackjack.table import BET, CLASSIC, CLEARING, INTRO, RESULT, SHOWDOWN
from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from firmware.shell.context import Context


async def play(context: "Context") -> None:
    with Borrowed():
        from firmware.games.blackjack import arrival

        table = await arrival.sit_down(context)
    if table.rules.decks:
        from firmware.games.blackjack.felt_view import furnish
    else:
        from firmware.games.blackjack.arcade_view import furnish
    seat, wish = Seat(context, table, furnish), ""
    while wish != EXIT:
        if context.settings["coach"]:
            with Borrowed():
                from firmware.games.blackjack import coach

                coach.watch(seat, wish)
        with Borrowed():
            wish = await _next_part(seat, wish)
    if table.rules.name == CLASSIC and not table.is_open():
        table.phase = INTRO
    seat.save()


def _next_part(seat: Seat, wish: str) -> "Awaitable[str]":
    phase = seat.table.phase
    if wish in seat.table.moves():
        from firmware.games.blackjack.moving import make_move

        return make_move(seat, wish)
    if wish == TYPING:
        from firmware.games.blackjack.typed_bet import run
    elif wish == INFO:
        from firmware.games.blackjack.help_page import run
    elif wish == MORE:
        from firmware.games.blackjack.more_moves import run
    elif phase == INTRO:
        from firmware.games.blackjack.intro import run
    elif phase == CLEARING:
        from firmware.games.blackjack.clearing import run
    elif phase == BET:
        from firmware.games.blackjack.betting import run
    elif phase == SHOWDOWN:
        from firmware.games.blackjack.settling import run
    elif phase == RESULT:
        from firmware.games.blackjack.result import run
    else:
        from firmware.games.blackjack.playing import run
    return run(seat)
