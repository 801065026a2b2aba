"""A winning Tie is rare, so its animation is a part of its own, loaded only then."""

from firmware.ui import celebration, motion

from . import hand_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

    from .table import Table


async def celebrate(context: "Context", table: "Table") -> None:
    still = hand_screen.settled(context.layout, table)
    await context.animate(celebration.celebrate(still), motion.FRAME_MS)
