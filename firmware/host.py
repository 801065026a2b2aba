"""What differs between a board, the simulator and a browser, above the pins.

This is the board's host. Any other passes its own to `app.run`.
"""

import asyncio
import sys
import time

import machine
from micropython import const

from firmware.modules import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from firmware.net.http import Client
    from firmware.storage.config import Config

    class Locker(Protocol):
        def leave(self, lines: list[bytes]) -> bool: ...

        def take(self) -> list[bytes]: ...


class Host:
    # The menus leave out whatever is about a thing that the host does not have.
    has_radio = True
    has_memory_limit = True

    def __init__(self) -> None:
        self._threads: list[object] = []  # An entry for each look-up that is under way on a thread.

    def settings(self, given: "Config") -> "Config":
        """The settings to use, given those in config.json. A board uses them as they are."""
        return given

    def client(self, config: "Config") -> "Client":
        """What one fetch makes its requests with. Its code is unloaded when the fetch ends."""
        client: Client = load("firmware.net.http").Client(config, self._threads)
        return client

    async def read_key(self) -> str:
        """Wait for a printable character on the serial console."""
        console = asyncio.StreamReader(sys.stdin.buffer)
        while True:
            key: bytes = await console.read(1)
            if b" " <= key <= b"~":
                return key.decode()

    def locker(self) -> "Locker":
        """Where play that cannot be saved waits out a restart."""
        locker: Locker = load("firmware.drivers.nvs")
        return locker

    def restart(self) -> None:
        """Start the interpreter again, with an empty heap. It does not return."""
        # The reset frees a thread's stack, and lwIP would still write a look-up's answer there.
        while self._threads:
            time.sleep_ms(50)
        machine.soft_reset()  # A hard reset would let go of the pin that holds the power on.
