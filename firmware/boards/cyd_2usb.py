"""The Cheap Yellow Display with two USB sockets. Its panel has an ST7789, and the rest is alike."""

from firmware.boards import cyd

CHIP = cyd.CHIP
PINS = cyd.PINS
PANEL = dict(cyd.PANEL, driver="st7789", mirror=False)
BUTTONS = cyd.BUTTONS
