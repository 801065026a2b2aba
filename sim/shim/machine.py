"""Stands in for `machine`."""

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Pin:
    IN, OUT, PULL_DOWN, PULL_UP, IRQ_RISING, IRQ_FALLING = 1, 3, 1, 2, 1, 2

    def __init__(self, id: int, mode: int = -1, pull: int = -1, value: "int | None" = None) -> None:
        self.id = id
        link.call("pins.configure", id, mode, pull, value)

    def value(self, level: "int | None" = None) -> "Any":
        if level is None:
            return link.call("pins.read", self.id)
        return link.tell("pins.write", self.id, level)

    def irq(self, handler: "Callable[[Pin], None] | None", trigger: int = 3) -> None:
        link.handlers[f"pin {self.id}"] = lambda: handler(self) if handler else None
        link.tell("pins.watch", self.id, trigger)


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self.id = pin.id
        link.call("pins.configure", pin.id, Pin.OUT, -1, 0)
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        link.tell("pins.set_frequency", self.id, hertz)

    def duty_u16(self, duty: int) -> None:
        link.tell("pins.set_duty", self.id, duty)


class SPI:
    def __init__(self, id: int, baudrate: int, sck: Pin, mosi: Pin, miso: object = -1) -> None:
        link.call("spi.configure", id, baudrate, sck.id, mosi.id, miso is not None)

    def write(self, data: bytes) -> None:
        if not data:
            raise ValueError("buffer too short")
        link.tell("spi.write", data=data)


class Timer:
    PERIODIC = 1

    def __init__(self, id: int) -> None:
        self.name = f"timer {id}"

    def init(self, mode: int, period: int, callback: "Callable[[Timer], None]") -> None:
        link.handlers[self.name] = lambda: callback(self)
        link.tell("clock.start_timer", self.name, period, mode)

    def deinit(self) -> None:
        link.tell("clock.stop_timer", self.name)


def reset() -> None:
    link.call("cpu.reset")
