"""Short tunes on a passive buzzer, played in the background."""

import asyncio

import machine
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import TypeAlias

    Tune: TypeAlias = tuple[int, ...]  # Hertz, milliseconds, hertz, ... where 0 Hz is a rest.

_DUTY = const(8192)  # An eighth of the time: a square wave is shrill on the M5Stack's speaker.


class Buzzer:
    def __init__(self, pin: "int | None") -> None:
        self._pwm = None if pin is None else machine.PWM(machine.Pin(pin), freq=440, duty_u16=0)
        self._task: asyncio.Task[None] | None = None

    def play(self, tune: "Tune") -> None:
        if self._task:
            self._task.cancel()
        if self._pwm:
            self._task = asyncio.create_task(self._play(tune))

    def silence(self) -> None:
        if self._pwm:
            self._pwm.duty_u16(0)

    async def _play(self, tune: "Tune") -> None:
        for note in range(0, len(tune) - 1, 2):  # A last pitch with no length is left out.
            if self._pwm and tune[note]:
                self._pwm.freq(tune[note])
                self._pwm.duty_u16(_DUTY)
            await asyncio.sleep_ms(tune[note + 1])
            self.silence()
        self._task = None
