"""The ERROR screen, for an exception that nothing else caught."""

import gc
import os
import sys
import time

from firmware import VERSION, log
from firmware.drivers import power
from firmware.drivers.panel import SLPOUT
from firmware.inputs import HOLD_CENTER, TOP
from firmware.storage import recovery
from firmware.storage.saves import SAVES, size_of
from firmware.ui import chrome
from firmware.ui.screen import Screen
from firmware.ui.theme import ALERT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.shell import Shell
    from firmware.ui.screen import Layout

FILE = SAVES + "/crash.txt"

_RESTART_AFTER_MS = 10_000


async def report(shell: "Shell", error: Exception) -> None:
    """Restarts by itself only if a button was pressed since power-on, so it can never loop."""
    console = shell.console
    shell.buzzer.silence()
    gc.collect()
    sys.print_exception(error)
    _write_traceback(error)
    cause = f"{type(error).__name__}: {error}"[:60]
    log.event("crash", error=cause)
    console.buttons.queue.clear()
    console.panel.send(SLPOUT)
    screen = _screen(console.layout, cause)
    header = chrome.header(console.layout, "Error", "", "", 0)
    restarts_itself = console.has_had_input
    started = time.ticks_ms()
    while True:
        console.show(screen, header)
        left = _RESTART_AFTER_MS - time.ticks_diff(time.ticks_ms(), started)
        if restarts_itself and left <= 0:
            break
        event = await console.next_input(left if restarts_itself else None, is_ready=True)
        if event == HOLD_CENTER:  # The way out, should the save itself be what crashes.
            _set_saves_aside()
        if event in (TOP, HOLD_CENTER):
            break
    power.restart()


def _screen(layout: "Layout", cause: str) -> Screen:
    screen = Screen(layout, "ERROR", ("Reboot", "", ""), ("", "New save", ""))
    width, small, gap = layout.width, layout.small, layout.gap
    y = screen.paragraph(0, 0, width, "Punto has stopped.", layout.normal) + gap
    y = screen.paragraph(0, y, width, cause, small, ALERT) + gap
    screen.paragraph(0, y, width, f"Your credits are saved. The details are in {FILE}.", small)
    return screen


def _write_traceback(error: Exception) -> None:
    try:
        if size_of(SAVES) < 0:
            os.mkdir(SAVES)
        with open(FILE, "w") as file:
            file.write(f"Punto {VERSION}\n")
            sys.print_exception(error, file)
    except OSError:
        pass  # The console has it too.


def _set_saves_aside() -> None:
    for path in recovery.CANDIDATES:
        try:
            recovery.set_aside(path)
        except OSError:
            pass
