"""The arcade's cards: a linear feedback shift register that steps on every tick of a clock.

Nothing runs between cards. A step multiplies the register by x, modulo x^29 + x^2 + 1, so any
number of steps can be made up at once. 29 bits stay within an ESP32's small integers.
"""

import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PERIOD = 0x1FFFFFFF  # It takes every value from 1 to this.
_POLYNOMIAL = 0x20000005


class Lfsr:
    def __init__(self, register: int) -> None:
        self.register = register

    def run(self, ticks: int) -> None:
        leap = 2  # x, then x^2, x^4 and so on.
        while ticks:
            if ticks & 1:
                self.register = _product(self.register, leap)
            leap = _product(leap, leap)
            ticks >>= 1

    def draw(self) -> int:
        """Six fresh bits a try. Folding 52 to 63 onto other cards would favour those."""
        while True:
            self.register = _product(self.register, 1 << 6)
            sample = self.register >> 23
            if sample < 52:  # Its suits run hearts, diamonds, clubs, spades.
                return (3, 1, 2, 0)[sample // 13] * 13 + sample % 13


class ClockedLfsr:
    """A register that steps every millisecond, so that the moment of a press picks the card."""

    def __init__(self, memory: "dict[str, Any]") -> None:
        """The register is kept in `memory`, so that it runs on while the menu is open."""
        self._memory = memory

    def draw(self) -> int:
        memory, now = self._memory, time.ticks_ms()
        source = Lfsr(memory.get("register") or int.from_bytes(os.urandom(4), "big") % PERIOD + 1)
        source.run(time.ticks_diff(now, memory.get("ticks", now)) % PERIOD)
        card = source.draw()
        memory["register"], memory["ticks"] = source.register, now
        return card


def _product(register: int, factor: int) -> int:
    result = 0
    while factor:
        if factor & 1:
            result ^= register
        register <<= 1
        if register > PERIOD:
            register ^= _POLYNOMIAL
        factor >>= 1
    return result
