"""The chip's light and deep sleep, the pins that end them, and where the time goes."""

from collections import Counter
from collections.abc import Callable

from sim.boards import Board
from sim.hardware.battery import Battery
from sim.hardware.clock import NEVER, Clock
from sim.hardware.errors import MisuseError
from sim.hardware.pins import Pins
from sim.hardware.radio import Radio

FAULTS = {"no-gpio-wake": "There is no esp32.wake_on_gpio, as in MicroPython before 1.27"}
AWAKE, LIGHT, DEEP = "awake", "light", "deep"

# A pin that is not held floats while the chip sleeps, and none of these may.
_MUST_BE_HELD = ("power_hold", "panel_power", "backlight", "rst", "touch_cs")


class Sleep:
    """The wake sources are as MicroPython's `esp32` module sets them up."""

    def __init__(
        self,
        board: Board,
        pins: Pins,
        clock: Clock,
        radio: Radio,
        battery: Battery,
        button_levels: Callable[[], list[int]],
    ) -> None:
        self.naps = 0.0  # How many times the chip has woken just to look at its buttons.
        self._button_levels = button_levels
        self._board = board
        self._pins = pins
        self._clock = clock
        self._radio = radio
        self._battery = battery
        self._ms: Counter[str] = Counter()
        clock.on_passing = self._count
        self.reset()

    def reset(self) -> None:
        self.state = AWAKE
        self.ends_at = NEVER
        self._sources: dict[str, tuple[list[int], int]] = {}  # Each one's pins, and their level.
        self._holds_all_pins = False
        self._nap_ms = 0
        self._began_at = 0
        self._nap_ended_at: int | None = None
        self._levels_while_napping: list[int] | None = None  # None unless naps are being skipped.

    def wake_on(self, source: str, pins: list[int], level: int) -> None:
        """`source` is "ext0", "ext1" or "gpio"."""
        if source != "gpio":
            if not self._board.chip.has_ext_wake:
                raise MisuseError(f"wake_on_{source} is missing or does nothing on this chip")
            if not self._board.chip.wake_pins.issuperset(pins):
                raise ValueError("invalid pin")
        self._sources[source] = pins, int(level)

    def hold_all_pins(self, is_on: bool) -> None:
        """Without this, only the pins that can wake the chip stay held in deep sleep."""
        self._holds_all_pins = is_on

    def begin(self, state: str, ms: int | None = None) -> None:
        chip = self._board.chip
        gpio_pins, _ = self._sources.get("gpio", ([], 0))
        if state == DEEP and gpio_pins:
            if chip.has_ext_wake or not chip.wake_pins.issuperset(gpio_pins):
                raise ValueError("DEEPSLEEP with gpio pins not supported on this chip")
        elif any(map(self._pins.has_interrupt, gpio_pins)):
            raise MisuseError(
                "wake_on_gpio makes a pin interrupt for as long as it is pressed, even after "
                "irq(None), so the waking press crashes the chip"
            )
        if self._radio.is_active:
            raise MisuseError("the radio must be off before the chip sleeps")
        if self._battery.would_cut_a_light_load():
            raise MisuseError("the IP5306 cuts a light load off, unless it is told to stay on")
        if ms is None and not any(pins for pins, _ in self._sources.values()):
            raise MisuseError("nothing could wake the chip from this sleep")
        if state == DEEP:
            self._pins.power_down(chip.pins if self._holds_all_pins else chip.wake_pins)
        for name in _MUST_BE_HELD:
            if name in self._board.wires and self._board.wires[name] not in self._pins.held:
                raise MisuseError(f"the {name} pin is not held, so it floats while the chip sleeps")
        self.state = state
        self.ends_at = NEVER if ms is None else self._clock.now + ms
        self._began_at, self._nap_ms = self._clock.now, ms or 0
        if ms and self._nap_ended_at == self._clock.now:
            self._skip_naps()

    def is_over(self) -> bool:
        now = self._clock.now
        if self._levels_while_napping not in (None, self._button_levels()):
            self._levels_while_napping = None
            self.ends_at = now + (self._began_at - now) % self._nap_ms
        return now >= self.ends_at or any(map(self._has_fired, self._sources))

    def end(self) -> None:
        if self.state == LIGHT and self._nap_ms:
            self._nap_ended_at = self._clock.now
        self.state, self.ends_at, self._levels_while_napping = AWAKE, NEVER, None

    def times(self) -> dict[str, int]:
        """Milliseconds since the run began. The radio's are among those awake."""
        return {
            "awake_ms": self._ms[AWAKE],
            "asleep_ms": self._ms[LIGHT] + self._ms[DEEP],
            "deep_sleep_ms": self._ms[DEEP],
            "radio_ms": self._ms["radio"],
        }

    def _skip_naps(self) -> None:
        """Firmware that goes straight from one nap to the next only looks at its buttons between.

        A day has millions of naps, so it is next run at the end of the one in which a pin changes.
        """
        self.ends_at, self._levels_while_napping = NEVER, self._button_levels()

    def _has_fired(self, source: str) -> bool:
        pins, level = self._sources[source]
        at_level = [self._pins.read(pin) == level for pin in pins]
        if source == "ext1" and level == 0:  # It wakes when any pin is high, or when all are low.
            return bool(pins) and all(at_level)
        return any(at_level)

    def _count(self, ms: int) -> None:
        self._ms[self.state] += ms
        if self.state == LIGHT and self._nap_ms:
            self.naps += ms / self._nap_ms
        if self._radio.is_active or self._radio.access_point.is_active:
            self._ms["radio"] += ms
