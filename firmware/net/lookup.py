"""Asks the network for an address and for the date. Either can block for 14 seconds."""

import _thread
import asyncio
import socket
import time

import ntptime
from micropython import const

from firmware.troubles import RequestError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_THREAD_STACK_BYTES = const(8192)
_EARLIEST_YEAR = const(2025)  # A board's clock starts at 2000.


async def address(threads: "list[object]", host: str, port: int, authority: str) -> "Any":
    try:
        # Left to choose, lwIP may answer with an IPv6 address, which MicroPython gives as None.
        found = await in_thread(threads, socket.getaddrinfo, host, port, socket.AF_INET)
        return found[0][-1]
    except (OSError, IndexError):
        raise RequestError(f"No internet: the DNS look-up of {authority} failed.")


async def set_clock(threads: "list[object]") -> None:
    """It does nothing if the clock is set already."""
    if time.gmtime()[0] < _EARLIEST_YEAR:
        try:
            await in_thread(threads, ntptime.settime)
        except (OSError, ValueError, OverflowError):
            raise RequestError(
                "Clock not set: no time server answered, and certificates need the date."
            )


async def in_thread(
    threads: "list[object]", call: "Callable[..., Any]", *arguments: object
) -> "Any":
    """Make a blocking call on a thread, so that the buttons and the screen carry on."""
    outcome: list[Any] = []
    done = asyncio.ThreadSafeFlag()

    def work() -> None:
        try:
            outcome.append(call(*arguments))
        except Exception as error:
            outcome.append(error)
        threads.remove(done)
        done.set()

    _thread.stack_size(_THREAD_STACK_BYTES)
    threads.append(done)
    try:
        _thread.start_new_thread(work, ())
    except OSError:  # A thread's stack comes from outside Python's heap, and there was no room.
        threads.remove(done)
        raise MemoryError
    await done.wait()
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]
