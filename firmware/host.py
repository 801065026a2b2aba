"""What differs between a board, the simulator and a browser, above the pins.

This is the board's host. Any other passes its own to `app.run`.
"""

import gc
import time

import machine
from micropython import const

from firmware.drivers import modes
from firmware.modules import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from firmware.net.http import Client
    from firmware.storage.config import Config

    class Locker(Protocol):
        def leave(self, lines: list[bytes]) -> bool: ...

        def take(self) -> list[bytes]: ...


_LEAST_HEAP_WITH_PSRAM = const(500_000)  # No ESP32 has this much memory of its own.


class Host:
    # A browser is not a chip. It has no radio, no battery and no sleep, and so no menus for them.
    is_chip = True
    has_touch = False  # Whether it makes the glass of every board a touch screen.

    def __init__(self) -> None:
        self._threads: list[object] = []  # An entry for each look-up that is under way on a thread.

    def has_psram(self) -> bool:
        """Whether there is memory for TLS beside a game. Free memory counts all that could grow."""
        return gc.mem_free() + gc.mem_alloc() >= _LEAST_HEAP_WITH_PSRAM

    def take_mode(self) -> "tuple[bytes, str]":
        """What the last restart asked this start to do, and its detail. At power-on, nothing."""
        return modes.take()

    def settings(self, given: "Config") -> "Config":
        """The settings to use, given those in config.json. A board uses them as they are."""
        return given

    def client(self, config: "Config") -> "Client":
        """What a fetch makes its requests with."""
        client: Client = load("firmware.net.http").Client(config, self._threads)
        return client

    async def read_key(self) -> str:
        """Wait for a printable character, or BACKSPACE, on the serial console."""
        key: str = await load("firmware.drivers.keyboard").read_key()
        return key

    def send_touches_to(self, touch: "Callable[[tuple[int, int] | None], None]") -> None:
        """A host with a pointer calls `touch` with its place on the panel, and None as it lifts.

        A board has none: its touch screen, if any, is on its pins.
        """

    def locker(self) -> "Locker":
        """Where play that cannot be saved waits out a restart."""
        locker: Locker = load("firmware.drivers.nvs")
        return locker

    def restart(self, mode: bytes = modes.RESTARTED, detail: bytes = b"") -> None:
        """Start the interpreter again, with an empty heap. It does not return."""
        # The reset frees a thread's stack, and lwIP would still write a look-up's answer there.
        while self._threads:
            time.sleep_ms(50)
        modes.ask_for(mode, detail)
        machine.soft_reset()

    def reset(
        self, pins: "dict[str, int]", mode: bytes = modes.RESTARTED, detail: bytes = b""
    ) -> None:
        """Start the whole chip again. Only this takes back the memory that the radio has had."""
        modes.ask_for(mode, detail)
        load("firmware.drivers.chip").reset(pins)
