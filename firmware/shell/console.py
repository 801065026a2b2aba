"""The player's side of the device: a screen goes out, an input comes back."""

import asyncio
import gc
import time

from micropython import const

from firmware import log
from firmware.drivers.buttons import Buttons
from firmware.drivers.panel import Panel
from firmware.inputs import REFRESH, TIMEOUT
from firmware.modules import tidy
from firmware.ui.chrome import press_mark
from firmware.ui.display import Display
from firmware.ui.screen import Layout, Screen
from firmware.waits import before, deadline_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.waits import Deadline

_DIM_AFTER_MS = const(60_000)
_DIM_PERCENT = const(20)


class Console:
    def __init__(self, panel: Panel, buttons: Buttons, layout: Layout) -> None:
        self.panel = panel
        self.buttons = buttons
        self.layout = layout
        self.has_had_input = False
        self.name = ""  # These two are of the screen on show.
        self.holds = "", "", ""
        self._display = Display(panel, *layout.panel_size)
        self._dim_at: Deadline = deadline_in(_DIM_AFTER_MS)  # None once it is dim.
        self._was_ready = False
        self._threshold = tidy()

    def show(self, screen: Screen) -> None:
        """Takes a screen that covers the whole panel: see `chrome`."""
        gc.threshold(-1)  # Drawing makes nothing that lasts, so it collects only when it must.
        has_changed = self._display.update(screen.items)
        gc.threshold(self._threshold)
        self.panel.light(_DIM_PERCENT if self._dim_at is None else 100)
        if screen.name and (has_changed or screen.name != self.name):
            fields = dict(screen.notes, text=screen.words, taps=screen.taps, holds=screen.holds)
            log.event("screen", name=screen.name, **fields)
        self.name, self.holds = screen.name, screen.holds

    async def next_input(self, deadline: "Deadline", is_ready: bool) -> str:
        """TIMEOUT at the deadline, and REFRESH if something else may have changed the screen.

        `is_ready` tells whoever reads the log that only the player can move things on.
        """
        self._tell_log(is_ready)
        buttons, is_woken = self.buttons, False
        while True:
            buttons.wake.clear()
            if buttons.pushed is not None:
                if any(self.holds):  # Else there are no labels to mark.
                    self._display.overlay(press_mark(self.layout, buttons.pushed))
                buttons.pushed, is_woken = None, False
            if buttons.queue:
                break
            if is_woken:
                return REFRESH
            if is_ready:
                self._threshold = tidy()  # Now, and so not in the middle of the next press.
            dim_at = self._dim_at
            dims_first = dim_at is not None and (
                deadline is None or time.ticks_diff(deadline, dim_at) > 0
            )
            try:
                await before(dim_at if dims_first else deadline, buttons.wake.wait())
            except asyncio.TimeoutError:
                self._dim_at = None if dims_first else dim_at
                return REFRESH if dims_first else TIMEOUT
            is_woken = True
        self._tell_log(False)
        gc.threshold(self._threshold)
        self._dim_at = deadline_in(_DIM_AFTER_MS)
        self.has_had_input = True
        return buttons.queue.pop(0)

    def _tell_log(self, is_ready: bool) -> None:
        if is_ready != self._was_ready:
            self._was_ready = is_ready
            log.event("ready" if is_ready else "busy")
