"""A board's battery, and the chip or the divider that measures it. It never runs down by itself."""

import errno

from sim.boards import Board
from sim.hardware.errors import MisuseError
from sim.hardware.pins import Pins

FAULTS = {"no-gauge": "The battery's gauge does not answer, as on an early M5Stack Core"}

_ADDRESSES = {"max17048": 0x36, "ip5306": 0x75}
_IP5306_AT_POWER_ON = 0x35
_IP5306_STAY_ON = 0x02
_IP5306_QUARTERS = (0xF0, 0xE0, 0xC0, 0x80, 0x00)
_MAX17048_RATE = 24  # In steps of 0.208% an hour.
_EMPTY_MV, _FULL_MV = 3300, 4100
_CHARGING_MV = 60  # The charger lifts a cell's voltage.


class Battery:
    def __init__(self, board: Board, pins: Pins, faults: set[str]) -> None:
        self._board = board
        self._pins = pins
        self._faults = faults
        self.percent = 100
        self.is_on_usb = True
        self._bus = (0, 0)
        self.reset()

    def reset(self) -> None:
        self._ip5306_control = _IP5306_AT_POWER_ON

    def unplug(self, percent: int) -> None:
        if not 0 <= percent <= 100:
            raise ValueError("a battery's charge is from 0 to 100")
        self.percent, self.is_on_usb = percent, False

    def would_cut_a_light_load(self) -> bool:
        stays_on = self._ip5306_control & _IP5306_STAY_ON
        return self._board.gauge == "ip5306" and not (self.is_on_usb or stays_on)

    def microvolts(self, pin: int) -> int:
        """At the middle of a divider of two equal resistors."""
        if pin != self._board.wires.get("battery"):
            raise MisuseError(f"GPIO{pin} is not wired to the battery")
        if "no-gauge" in self._faults:
            raise OSError(errno.ETIMEDOUT, "no reading")
        millivolts = _EMPTY_MV + (_FULL_MV - _EMPTY_MV) * self.percent // 100
        return (millivolts + (_CHARGING_MV if self.is_on_usb else 0)) * 1000 // 2

    def connect(self, sda: int, scl: int) -> None:
        self._bus = sda, scl

    def read(self, address: int, register: int, count: int) -> bytes:
        self._must_answer(address)
        registers = self._max17048() if self._board.gauge == "max17048" else self._ip5306()
        if len(registers.get(register, b"")) != count:
            raise MisuseError(f"the gauge has no register {register:#x} of {count} bytes")
        return registers[register]

    def write(self, address: int, register: int, data: bytes) -> None:
        self._must_answer(address)
        if (self._board.gauge, register) != ("ip5306", 0):
            raise MisuseError(f"the simulator has no model of writing register {register:#x}")
        if data[0] & _IP5306_AT_POWER_ON != _IP5306_AT_POWER_ON:
            raise MisuseError("this switches off the IP5306's charger or its output")
        self._ip5306_control = data[0]

    def _must_answer(self, address: int) -> None:
        wires = self._board.wires
        is_wired = self._bus == (wires.get("sda"), wires.get("scl"))
        # On a Feather, the pin that powers the panel also pulls up the bus.
        is_powered = "panel_power" not in wires or self._pins.output(wires["panel_power"])
        is_there = address == _ADDRESSES.get(self._board.gauge) and "no-gauge" not in self._faults
        if not (is_wired and is_powered and is_there):
            raise OSError(errno.ENODEV, "no answer")

    def _max17048(self) -> dict[int, bytes]:
        rate = -_MAX17048_RATE
        if self.is_on_usb:
            rate = _MAX17048_RATE if self.percent < 100 else 0
        return {0x04: (256 * self.percent).to_bytes(2), 0x16: rate.to_bytes(2, signed=True)}

    def _ip5306(self) -> dict[int, bytes]:
        return {
            0x00: bytes([self._ip5306_control]),
            0x70: b"\x08" if self.is_on_usb else b"\x00",
            0x78: bytes([_IP5306_QUARTERS[(self.percent + 12) // 25]]),
        }
