"""The ERROR screen, for an exception that nothing else caught."""

import gc
import os
import sys

from micropython import const

from firmware import VERSION, log
from firmware.inputs import HOLD_CENTER, RELEASE, TIMEOUT, TOP
from firmware.modules import load
from firmware.shell.console import deadline_in
from firmware.storage.saves import SAVES, size_of
from firmware.troubles import FLASH
from firmware.ui import chrome
from firmware.ui.screen import Screen
from firmware.ui.theme import ALERT, MUTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.device import Device
    from firmware.ui.screen import Layout

FILE = SAVES + "/crash.txt"

_RESTART_AFTER_MS = const(10_000)
_LONGEST_CAUSE = const(300)


async def report(device: "Device", error: Exception) -> None:
    """Restarts by itself only if a button was pressed since power-on, so it can never loop."""
    console = device.console
    device.buzzer.silence()
    gc.collect()
    sys.print_exception(error)
    is_saving = _write_traceback(error) and not device.troubles.current[FLASH]
    cause = f"{type(error).__name__}: {error}"
    if len(cause) > _LONGEST_CAUSE:
        cause = cause[: _LONGEST_CAUSE // 2] + "\u2026" + cause[-_LONGEST_CAUSE // 2 :]
    log.event("crash", error=cause)
    console.buttons.queue.clear()
    console.panel.wake()  # The device may have been off.
    restart_at = deadline_in(_RESTART_AFTER_MS if console.last_input else None)
    while True:
        console.show(_screen(console.layout, cause, is_saving))
        event = await console.next_input(restart_at, is_ready=True)
        if event in (TOP, TIMEOUT):
            break
        if event == HOLD_CENTER and is_saving:  # The save itself may be what crashes the game.
            _set_saves_aside()
            console.show(_screen(console.layout, "Save set aside. Let go.", False))
            while await console.next_input(None, is_ready=True) != RELEASE:
                pass  # If CENTER were still down at the restart, it would open the test card.
            break
    device.host.restart()


def _screen(layout: "Layout", cause: str, is_saving: bool) -> Screen:
    screen = Screen(layout, "ERROR", ("Reboot", "", ""), ("", "New save" if is_saving else "", ""))
    width, font, gap = layout.width, layout.caption, layout.gap
    y = screen.paragraph(0, 0, width, "Punto has stopped.", layout.strong) + gap // 2
    details = f"Your credits are saved. The details are in {FILE}."
    if not is_saving:
        details = "The console has the details."
    details_y = layout.height - len(font.wrap(details, width)) * font.height
    lines, most = font.wrap(cause, width), (details_y - y) // font.height
    if len(lines) > most:
        # A message names the kind of error first and the particulars last, so its middle goes.
        first = lines[0][: font.fit(lines[0], width - font.measure("\u2026"))]
        lines = [first + "\u2026"] + lines[len(lines) - most + 1 :]
    screen.words.append(cause)
    screen.lines(0, y, width, lines, font, ALERT)
    screen.paragraph(0, details_y, width, details, font, MUTED)
    return chrome.framed(screen, "Error")


def _write_traceback(error: Exception) -> bool:
    try:
        if size_of(SAVES) < 0:
            os.mkdir(SAVES)
        with open(FILE, "w") as file:
            file.write(f"Punto {VERSION}\n")
            sys.print_exception(error, file)
    except OSError:
        return False
    return True


def _set_saves_aside() -> None:
    recovery = load("firmware.storage.recovery")  # Only now, since ERROR may be for want of memory.
    for path in recovery.CANDIDATES:
        try:
            recovery.set_aside(path)
        except OSError:
            pass
