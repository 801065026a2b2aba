"""The ERROR screen, for an exception that came before all the parts were built.

It builds a screen of its own, from as little as it can: the save, for one, may be what failed.
"""

import asyncio
import gc
import sys

from micropython import const

from firmware import log
from firmware.drivers.buttons import Buttons
from firmware.drivers.panel_setup import start_panel
from firmware.inputs import TOP
from firmware.shell import controls
from firmware.shell.console import Console
from firmware.storage import config
from firmware.ui import chrome
from firmware.ui.screen import Screen
from firmware.ui.theme import ALERT, MUTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.host import Host
    from firmware.ui.layout import Layout

_ADVICE = "Check config.json, or run punto flash again."


class _NoButtons(Buttons):
    def is_pressed(self, index: int) -> bool:
        return False


async def report(host: "Host", error: Exception) -> None:
    """If the panel itself cannot be built, this raises too, and the console has both errors."""
    gc.collect()
    settings, _ = config.load(host.settings)
    log.enabled = settings["log"]
    layout = controls.build_layout(settings)
    panel = start_panel(settings["pins"], settings["panel"])
    wake = asyncio.ThreadSafeFlag()
    try:
        buttons = controls.build_buttons(settings, panel, layout, wake)
    except Exception as button_error:
        sys.print_exception(button_error)
        buttons = _NoButtons([], False, wake)
    console = Console(panel, buttons, layout)
    cause = f"{type(error).__name__}: {error}"[:60]
    log.event("crash", error=cause)
    try:
        while True:  # It never restarts by itself, since it would only fail again.
            console.show(
                _screen(layout, cause, "" if isinstance(buttons, _NoButtons) else "Reboot")
            )
            if await console.next_input(None, is_ready=True) == TOP:
                host.restart()
    finally:
        buttons.stop()


def _screen(layout: "Layout", cause: str, top_label: str) -> Screen:
    screen = Screen(layout, "ERROR", (top_label, "", ""), ("", "", ""))
    width, gap = layout.width, layout.gap // 2
    y = screen.paragraph(0, 0, width, "Punto cannot start.", layout.strong) + gap
    y = screen.paragraph(0, y, width, cause, layout.caption, ALERT) + gap
    screen.paragraph(0, y, width, _ADVICE, layout.caption, MUTED)
    return chrome.framed(screen, "Error")
