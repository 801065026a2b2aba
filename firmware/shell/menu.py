"""Walks the menu. Each of its lists and pages is a module, and only one is loaded at a time."""

import sys

from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def walk(context: "Context", first: str) -> None:
    """Each `show` returns the name of a module to open, True to close all, or else goes back."""
    trail = [first]
    while trail:
        with Borrowed():
            __import__(trail[-1])
            outcome = await sys.modules[trail[-1]].show(context)
        if outcome is True:
            return
        if outcome:
            trail.append(outcome if "." in outcome else f"{context.package}.{outcome}")
        else:
            trail.pop()
