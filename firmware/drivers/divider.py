"""A battery that is measured by half of its voltage on a pin, as in an M5StickC Plus2."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from machine import ADC

_EMPTY_MV = const(3300)
_FULL_MV = const(4100)
_TURN_MV = const(40)  # More than noise, and less than a charger lifts the voltage by.
_SAMPLES = const(8)


class Divider:
    """Nothing tells it whether USB is plugged in, so it goes by which way the voltage is moving."""

    def __init__(self, adc: "ADC") -> None:
        self._adc = adc
        self._is_draining = False
        self._furthest_mv = 0  # The lowest reading while it drains, and otherwise the highest.

    def read(self) -> "tuple[int | None, bool]":
        """The percentage, and whether the board is running on its battery."""
        microvolts = 0
        for _ in range(_SAMPLES):
            microvolts += self._adc.read_uv()
        # Above full, the voltage also falls when the charger has merely finished.
        millivolts = min(2 * microvolts // _SAMPLES // 1000, _FULL_MV)
        turn = (
            millivolts - self._furthest_mv if self._is_draining else self._furthest_mv - millivolts
        )
        if turn >= _TURN_MV:
            self._is_draining = not self._is_draining
        if not 0 <= turn < _TURN_MV:
            self._furthest_mv = millivolts
        return max(0, 100 * (millivolts - _EMPTY_MV) // (_FULL_MV - _EMPTY_MV)), self._is_draining
