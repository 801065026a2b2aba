"""Builds the buttons and the layout of their labels, whichever kind of buttons a board has."""

import asyncio

from micropython import const

from firmware.boards.chips import is_input_only
from firmware.drivers.buttons import Buttons
from firmware.drivers.switches import switch_at
from firmware.inputs import CENTER, TAPS
from firmware.ui.layout import Layout

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.drivers.switches import Switches
    from firmware.storage.config import Config


def build_layout(config: "Config") -> Layout:
    pins, panel = config["pins"], config["panel"]
    has_bottom_hold = config["buttons"]["bottom_holds"]
    layout = Layout(panel["width"], panel["height"], panel["labels"], has_bottom_hold)
    if pins["touch_irq"] is not None:
        layout.has_touch = True
    elif pins[CENTER] is None:
        layout.center_is_both = True
    return layout


def build_buttons(config: "Config", layout: Layout, wake: asyncio.ThreadSafeFlag) -> Buttons:
    """The code for touch, and for two buttons, is imported only on a board that needs it."""
    if config["pins"]["touch_irq"] is not None:
        from firmware.drivers.touch import TouchButtons

        return TouchButtons(config, switches(config), wake)
    if layout.center_is_both:
        from firmware.drivers.two_buttons import TwoButtons

        return TwoButtons(switches(config), layout.has_bottom_hold, wake)
    return Buttons(switches(config), layout.has_bottom_hold, wake)


def switches(config: "Config") -> "Switches":
    """Each pin that a press changes."""
    chip, pins, levels = config["chip"], config["pins"], config["buttons"]
    if pins["touch_irq"] is not None:
        return [_switch(chip, pins["touch_irq"], "low")]
    return [_switch(chip, pins[name], levels[name]) for name in TAPS if pins[name] is not None]


def _switch(chip: str, pin: int, level: str) -> "tuple[int, int, int]":
    return switch_at(pin, 1 if level == "high" else 0, has_pulls=not is_input_only(chip, pin))
