"""The player's side of the device: a screen goes out, an input comes back."""

import asyncio
import gc
import time

from micropython import const

from firmware import log
from firmware.drivers.buttons import Buttons
from firmware.drivers.panel import Panel
from firmware.modules import PLAYING_BYTES
from firmware.ui import chrome
from firmware.ui.display import Display
from firmware.ui.screen import Layout, Screen, paint_box
from firmware.ui.theme import GOLD
from firmware.waits import within

_DIM_AFTER_MS = const(60_000)
_DIM_PERCENT = const(20)


class Console:
    def __init__(self, panel: Panel, buttons: Buttons, layout: Layout) -> None:
        self.panel = panel
        self.buttons = buttons
        self.layout = layout
        self.display = Display(panel, *layout.panel_size)
        self.brightness = 100
        self._last_input = time.ticks_ms()
        self.logged_name = ""
        self.has_had_input = False
        self._was_ready = False
        self._labels: object = None

    def show(self, screen: Screen, header: "Screen | None" = None) -> None:
        """With no header, the screen has no labels either and must cover the panel itself."""
        gc.threshold(PLAYING_BYTES)
        rail = Screen(self.layout, "")
        holds = screen.holds
        if header:
            holds = screen.holds if self.buttons.each[2].hold else screen.holds[:2] + ("",)
            if self._labels != (screen.taps, holds):
                self._labels = screen.taps, holds
                self._rail = chrome.rail(self.layout, screen.taps, holds)
            rail = self._rail
        header = header or rail
        has_changed = self.display.update(header.items + screen.items + rail.items)
        self.panel.light(self.brightness)
        if log.enabled and screen.name and (has_changed or screen.name != self.logged_name):
            notes = dict(header.notes, **dict(rail.notes, **screen.notes))
            notes.update(taps=screen.taps, holds=holds if rail.items else screen.taps)
            log.event(
                "screen", name=screen.name, text=header.words + screen.words + rail.words, **notes
            )
        self.logged_name = screen.name

    def acknowledge(self) -> None:
        """Underline the header until the next screen."""
        gc.threshold(PLAYING_BYTES)
        layout = self.layout
        mark = layout.gap, layout.origin[1] - layout.gap - 1, 4 * layout.normal.width, 1
        self.display.overlay(mark + (paint_box, GOLD, 0))
        self._tell_log(False)

    async def next_input(self, timeout_ms: "int | None", is_ready: bool) -> str:
        """Returns "" if the time runs out, or if something else may have changed the screen.

        `is_ready` tells whoever reads the log that only the player can move things on.
        """
        self._tell_log(is_ready)
        queue, wake = self.buttons.queue, self.buttons.wake
        wake.clear()
        if not queue:
            if is_ready:
                gc.collect()  # Now, and so not in the middle of the next press.
            until_dim = _DIM_AFTER_MS - time.ticks_diff(time.ticks_ms(), self._last_input)
            if self.brightness > _DIM_PERCENT:
                timeout_ms = until_dim if timeout_ms is None else min(timeout_ms, until_dim)
                if until_dim <= 0:
                    self.brightness = _DIM_PERCENT
            try:
                await within(timeout_ms, wake.wait())
            except asyncio.TimeoutError:
                pass
        if not queue:
            return ""
        self._last_input = time.ticks_ms()
        self.has_had_input = True
        self.brightness = 100
        return queue.pop(0)

    def _tell_log(self, is_ready: bool) -> None:
        if is_ready != self._was_ready:
            self._was_ready = is_ready
            log.event("ready" if is_ready else "busy")
