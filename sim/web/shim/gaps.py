"""Supplies what the firmware uses of a board's MicroPython and the browser's build lacks."""

import asyncio
import os
import sys
import time

from uctypes import addressof

from sim.web.shim import machine, network, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ThreadSafeFlag:
    """There are no threads or real interrupts here, so an event that clears itself is enough."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def set(self) -> None:
        self._event.set()

    def clear(self) -> None:
        self._event.clear()

    async def wait(self) -> None:
        await self._event.wait()
        self._event.clear()


def urandom(size: int) -> bytes:
    buffer = bytearray(size)
    page.fill_at_random(addressof(buffer), size)
    return bytes(buffer)


def sleep_ms(ms: int) -> None:
    """Blocking would freeze the page, and the page's panel needs no time to settle."""


def fill() -> None:
    """This must come before any of the firmware is imported."""
    modules: dict[str, Any] = sys.modules
    modules["machine"], modules["network"] = machine, network
    stand_ins: list[tuple[Any, Any]] = [(asyncio, ThreadSafeFlag), (os, urandom), (time, sleep_ms)]
    for module, stand_in in stand_ins:
        setattr(module, stand_in.__name__, stand_in)
