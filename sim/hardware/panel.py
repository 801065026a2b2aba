"""A panel's controller and its glass: SPI bytes in, the picture that a person would see out."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.boards import Board
from sim.hardware.clock import Clock
from sim.hardware.pins import Pins

SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD, LCMCTRL = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0xC0
_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
_LCMCTRL_FLIPS_BGR = 0x20
_NOT_WIRED = -1
_BUSY_MS = 5
_SETTLE_MS = 120


class Panel:
    """Like a real controller, it misses a command that comes sooner than its datasheet allows.

    That is within 5 ms of the reset pin rising, or 120 ms if the reset found it awake; and within
    5 ms of SWRESET, SLPIN or SLPOUT, or 120 ms on an ST7735. After any of the four, SLPIN and
    SLPOUT need 120 ms.
    """

    def __init__(self, board: Board, pins: Pins, clock: Clock) -> None:
        self._glass = board.glass
        self._wires = board.wires
        self._power_pins = [
            board.wires[name] for name in ("panel_power", "power_hold") if name in board.wires
        ]
        self._pins = pins
        self._clock = clock
        self._reset_pin = board.wires.get("rst", _NOT_WIRED)
        pins.listeners[self._reset_pin] = self._reset_by_pin
        if board.glass.pulls_reset_up:
            pins.drive(self._reset_pin, 1)
        self.pixels_changed = 0
        self.pixels_sent_twice = 0  # Within one update, which `end_update` ends.
        self._pending = b""
        self._power_ons = 0
        self.reset()

    def reset(self) -> None:
        """Power-on."""
        self._power_ons += 1
        columns, rows = self._glass.memory
        self._memory = np.random.default_rng(0).integers(0, 1 << 16, (rows, columns), np.uint16)
        self._written = np.zeros((rows, columns), bool)
        self._has_written = self._is_awake = False
        self._busy_until = 0
        self._reset_by_pin()

    def receive(self, data: bytes, is_command: bool) -> None:
        if not self._is_running() or self._clock.now < self._busy_until:
            self._command = 0  # Too early: a real controller misses it too.
        elif is_command:
            for command in data:
                self._begin(command)
        elif self._command == RAMWR:
            self._write_pixels(data)
        else:
            self._settings[self._command] = self._pending = self._pending + data

    def end_update(self) -> None:
        if self._has_written:
            self._written[:] = self._has_written = False

    def picture(self) -> NDArray[np.uint8]:
        """Rows of red, green and blue, as the board is held."""
        glass = self._glass
        left, top, width, height = glass.visible
        words = self._memory[top : top + height, left : left + width]
        words = np.rot90(words[:, ::-1] if glass.is_mirrored else words, glass.quarter_turns)
        if self._is_inverted != glass.needs_inversion:
            words = ~words
        red, green, blue = words >> 11, words >> 5 & 63, words & 31
        rgb = np.dstack([red * 255 // 31, green * 255 // 63, blue * 255 // 31])
        if self._sends_bgr() != glass.is_bgr:
            rgb = rgb[:, :, ::-1]
        shown: NDArray[np.uint8] = (rgb * self.brightness() ** 0.45).astype(np.uint8)
        return shown

    def appearance(self) -> tuple[object, ...]:
        """A value that changes whenever the picture does, and is far quicker to get."""
        colours = self._is_inverted, self._sends_bgr()
        return self._power_ons, self.pixels_changed, self.brightness(), colours

    def brightness(self) -> float:
        if not (self._is_running() and self._is_awake and self._is_on):
            return 0
        return self._pins.output(self._wires["backlight"]) if "backlight" in self._wires else 1

    def _is_running(self) -> bool:
        duties = self._pins.duties
        return all(map(duties.get, self._power_pins)) and duties.get(self._reset_pin) != 0

    def _reset_by_pin(self) -> None:
        """Called on both of the pin's edges."""
        self._settings = {MADCTL: b"\x00", COLMOD: b"\x66", LCMCTRL: b"\x2c"}
        self._command = 0
        self._settle(_SETTLE_MS if self._is_awake else _BUSY_MS)
        self._reset_registers()

    def _reset_registers(self) -> None:
        self._is_awake = self._is_on = self._is_inverted = False
        self._settings[CASET] = self._settings[RASET] = b""

    def _settle(self, busy_ms: int) -> None:
        self._busy_until = max(self._busy_until, self._clock.now + busy_ms)
        self._settled_at = self._clock.now + _SETTLE_MS

    def _begin(self, command: int) -> None:
        self._command, self._pending, self._cursor = command, b"", 0
        if command == SWRESET:
            self._reset_registers()
        elif command in (SLPIN, SLPOUT):
            if self._clock.now < self._settled_at:
                return
            self._is_awake = command == SLPOUT
        elif command in (DISPOFF, DISPON):
            self._is_on = command == DISPON
        elif command in (INVOFF, INVON):
            self._is_inverted = command == INVON
        if command in (SWRESET, SLPIN, SLPOUT):
            self._settle(_SETTLE_MS if self._glass.controller == "st7735" else _BUSY_MS)

    def _sends_bgr(self) -> bool:
        flips = (
            self._glass.controller == "st7789" and self._settings[LCMCTRL][0] & _LCMCTRL_FLIPS_BGR
        )
        return bool(self._settings[MADCTL][0] & _BGR) != bool(flips)

    def _span(self, command: int, limit: int) -> tuple[int, int]:
        setting = self._settings[command]
        if len(setting) < 4:
            return 0, limit
        start = int.from_bytes(setting[:2])
        return start, int.from_bytes(setting[2:4]) - start + 1

    def _write_pixels(self, data: bytes) -> None:
        data = self._pending + data
        size = 2 if self._settings[COLMOD][0] & 7 == 5 else 3
        whole = len(data) // size * size
        data, self._pending = data[:whole], data[whole:]
        words: NDArray[Any]
        if size == 2:
            words = np.frombuffer(data, ">u2").astype(np.uint16)
        else:
            red, green, blue = np.frombuffer(data, np.uint8).astype(np.uint16).reshape(-1, 3).T
            words = red >> 3 << 11 | green >> 2 << 5 | blue >> 3

        memory, written = self._as_addressed(self._memory), self._as_addressed(self._written)
        y_limit, x_limit = memory.shape
        (left, width), (top, height) = self._span(CASET, x_limit), self._span(RASET, y_limit)
        if width < 1 or height < 1:
            return
        first, self._cursor = self._cursor, self._cursor + len(words)
        is_inside = left + width <= x_limit and top + height <= y_limit
        places: tuple[Any, Any]
        if is_inside and first == 0 and len(words) == width * height:  # The usual case, and quick.
            places = slice(top, top + height), slice(left, left + width)
            words = words.reshape(height, width)
        else:  # Pixels wrap around in the window, and those outside the memory are lost.
            y, x = np.divmod(np.arange(first, self._cursor) % (width * height), width)
            kept = (x + left < x_limit) & (y + top < y_limit)
            places, words = (y[kept] + top, x[kept] + left), words[kept]

        self.pixels_changed += int(np.count_nonzero(memory[places] != words))
        self.pixels_sent_twice += int(np.count_nonzero(written[places]))
        memory[places] = words
        written[places] = self._has_written = True

    def _as_addressed(self, cells: NDArray[Any]) -> NDArray[Any]:
        """A view of the memory, mirrored and turned as MADCTL says, to be indexed by y and x."""
        order = self._settings[MADCTL][0]
        if order & _MY:
            cells = cells[::-1]
        if order & _MX:
            cells = cells[:, ::-1]
        return cells.T if order & _MV else cells
