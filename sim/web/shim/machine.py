"""The part of an ESP32's `machine` that the drivers use. page/circuit.js is wired to it."""

from uctypes import addressof

from sim.web.shim import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FULL_DUTY = 65535

_on_edge: "dict[int, tuple[Callable[[Pin], None], Pin]]" = {}


def pin_changed(number: int) -> None:
    if number in _on_edge:
        handler, pin = _on_edge[number]
        handler(pin)


def soft_reset() -> None:
    page.restart()
    raise SystemExit  # It never returns on a board either.


class Pin:
    IN = 1
    OUT = 3
    PULL_DOWN = 1
    PULL_UP = 2
    IRQ_RISING = 1
    IRQ_FALLING = 2

    def __init__(
        self,
        number: int,
        mode: int = -1,
        pull: "int | None" = -1,
        value: "int | None" = None,
        hold: bool = False,
    ) -> None:
        self.number = number
        if mode == Pin.IN:
            page.release_pin(number)
        if value is not None:
            self.value(value)

    def value(self, level: "int | None" = None) -> "int | None":
        if level is None:
            return int(page.read_pin(self.number))
        page.drive_pin(self.number, 1 if level else 0)
        return None

    def irq(self, handler: "Callable[[Pin], None] | None", trigger: int = 0) -> None:
        """The handler hears of both edges, whichever it asked for."""
        if handler:
            _on_edge[self.number] = handler, self
        else:
            _on_edge.pop(self.number, None)


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._pin = pin
        self._hertz = freq
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        self._hertz = hertz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        page.drive_pin(self._pin.number, duty / _FULL_DUTY, self._hertz)

    def deinit(self) -> None:
        self.duty_u16(0)


class SPI:
    def __init__(self, bus: int, **settings: object) -> None:
        pass

    def write(self, data: "bytes | memoryview") -> None:
        page.write_spi(addressof(data), len(data))
