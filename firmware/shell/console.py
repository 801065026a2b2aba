"""The player's side of the device: a screen goes out, and an input comes back."""

import asyncio
import time

from micropython import const

from firmware import log
from firmware.drivers.buttons import Buttons
from firmware.drivers.panel import Panel, start_panel
from firmware.inputs import HOLDS, REFRESH, RELEASE, TIMEOUT
from firmware.modules import Borrowed
from firmware.ui.chrome import press_mark, touch_marks
from firmware.ui.display import Display
from firmware.ui.layout import Layout
from firmware.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from firmware.drivers.buttons import Point, Target
    from firmware.host import Host
    from firmware.storage.config import Config

    Deadline: TypeAlias = Any  # A time in ticks, or None for no limit.

_DIM_AFTER_MS = const(60_000)
_DIMMED_BY = const(5)
BRIGHTNESSES = 100, 60, 35, 15  # In percent.


def deadline_in(ms: "int | None") -> "Deadline":
    return None if ms is None else time.ticks_add(time.ticks_ms(), ms)


class Console:
    def __init__(self, panel: Panel, buttons: Buttons, layout: Layout, band: bytearray) -> None:
        self.panel = panel
        self.layout = layout
        self.brightness = BRIGHTNESSES[0]
        self.last_input = ""
        self.holds = "", "", ""  # What holding each button does on the screen that is showing.
        self.in_use = asyncio.Event()  # Cleared after a minute with no press, as the panel dims.
        self.in_use.set()
        self.buttons = buttons
        self._display = Display(panel, band, *layout.panel_size)
        self.name = ""  # That of the screen on show.
        self._dim_at = deadline_in(_DIM_AFTER_MS)
        self._ignores_release = False
        self._was_ready = False

    def show(self, screen: Screen) -> None:
        """The screen must cover the whole panel, as those from `chrome` do."""
        self.layout.regions = screen.regions
        has_changed = self._display.update(screen.items)
        self.panel.light(self.brightness if self.in_use.is_set() else self.brightness // _DIMMED_BY)
        if log.enabled and screen.name and (has_changed or screen.name != self.name):
            fields = dict(screen.notes, text=screen.words, taps=screen.taps, holds=screen.holds)
            fields["targets"] = map(_for_the_log, screen.targets)
            log.event("screen", name=screen.name, **fields)
        self.buttons.targets = screen.targets
        self.name, self.holds = screen.name, screen.holds

    def forget_screen(self) -> None:
        """Free the memory of the screen on show. The panel keeps its picture."""
        self.layout.regions.clear()
        self._display.forget()

    async def next_input(self, deadline: "Deadline", is_ready: bool) -> str:
        """Returns TIMEOUT at the deadline, and REFRESH if the screen may need drawing again.

        `is_ready` tells whoever reads the log that only the player can move things on.
        """
        self._tell_log(is_ready)
        buttons = self.buttons
        while True:
            buttons.wake.clear()
            self._mark_pushed_button()
            if event := self._take_input():
                return event
            touched = buttons.finger and buttons.finger.pressed()
            for item in touch_marks(*touched[:4]) if touched else ():
                self._display.overlay(item)
            if outcome := await self._wait(deadline):
                return outcome
            has_landed = not touched and buttons.finger and buttons.finger.pressed()
            if not (buttons.queue or has_landed) and buttons.pushed is None:
                return REFRESH  # The header has news, or a finger has slid off its target.

    def touch(self, point: "Point | None") -> None:
        """For a host with a pointer of its own: where that is, or None when it is lifted."""
        buttons = self.buttons
        if not buttons.finger:
            from firmware.drivers.finger import Finger

            buttons.finger = Finger(buttons, None)
        buttons.finger.point = point
        buttons.on_edge()

    def ignore_release(self) -> None:
        """If the last input was a hold, drop its RELEASE. The next screen never saw that hold."""
        self._ignores_release = self.last_input in HOLDS

    async def ignore_input_until(self, deadline: "Deadline") -> None:
        while await self.next_input(deadline, is_ready=False) != TIMEOUT:
            pass
        self.ignore_taps_under_way()

    def ignore_taps_under_way(self) -> None:
        """A button that is down now went down for the last screen, and not for the next."""
        for button in self.buttons.with_finger():
            button.forget_tap()

    async def _wait(self, deadline: "Deadline") -> str:
        """Returns "" if something woke it, TIMEOUT at the deadline, or REFRESH if it dimmed."""
        dims_first = self.in_use.is_set() and (
            deadline is None or time.ticks_diff(deadline, self._dim_at) > 0
        )
        end = self._dim_at if dims_first else deadline
        woken = self.buttons.wake.wait()
        if end is None:
            await woken
            return ""
        try:
            await asyncio.wait_for_ms(woken, time.ticks_diff(end, time.ticks_ms()))
            return ""
        except asyncio.TimeoutError:
            if not dims_first:
                return TIMEOUT
            self.in_use.clear()
            return REFRESH

    def _mark_pushed_button(self) -> None:
        pushed, self.buttons.pushed = self.buttons.pushed, None
        if pushed is not None and any(self.holds):  # A screen with no holds has no labels to mark.
            self._display.overlay(press_mark(self.layout, pushed))

    def _take_input(self) -> str:
        """The next input in the queue, or "" if there is none."""
        if not self.buttons.queue:
            return ""
        event = self.buttons.queue.pop(0)
        if isinstance(event, tuple):  # A touch counts only if its target is still on the screen.
            event = str(event[5]) if event in self.buttons.targets else REFRESH
        if event in HOLDS:
            self._ignores_release = False  # The last hold may have been a touch, with no RELEASE.
        self.last_input = event
        self._tell_log(False)
        self._dim_at = deadline_in(_DIM_AFTER_MS)
        self.in_use.set()
        if event == RELEASE and self._ignores_release:
            self._ignores_release = False
            return REFRESH
        return event

    def _tell_log(self, is_ready: bool) -> None:
        if is_ready != self._was_ready:
            self._was_ready = is_ready
            log.event("ready" if is_ready else "busy")


def _for_the_log(target: "Target") -> "dict[str, object]":
    return {"name": target[4], "box": target[:4]}


def open_console(host: "Host", config: "Config", band: bytearray) -> Console:
    """Start the panel and the buttons that the config describes."""
    panel = start_panel(config["pins"], config["panel"])
    with Borrowed():
        from firmware.shell import controls

        layout = controls.build_layout(config)
        buttons = controls.build_buttons(config, layout, asyncio.ThreadSafeFlag())
    if host.has_touch:
        layout.has_touch = True
    layout.keeps_targets = layout.has_touch or log.enabled
    console = Console(panel, buttons, layout, band)
    host.send_touches_to(console.touch)
    return console
