"""The way through the menu's pages, and back again. Only one of them is loaded at a time."""

from micropython import const

from firmware.modules import Borrowed

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.shell.context import Context


async def walk(context: "Context", first_page: str) -> None:
    """Start at the module with this name.

    A page returns the name of another to open, True to close the menu, or else nothing to go back.
    """
    trail = [first_page]
    while trail:
        outcome = await _show_page(context, trail[-1])
        if outcome is True:
            return
        if outcome:
            trail.append(outcome if "." in outcome else f"{context.package}.{outcome}")
        else:
            trail.pop()


async def _show_page(context: "Context", module: str) -> "Any":
    with Borrowed():
        return await context.device.parts.get(module).show(context)
