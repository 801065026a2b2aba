"""Runs a blocking call on a thread, so that the buttons and the screen carry on."""

import _thread
import asyncio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.drivers.wifi import Wifi

_STACK_BYTES = 8192


async def in_thread(wifi: "Wifi", call: "Callable[..., Any]", *arguments: object) -> "Any":
    outcome: list[Any] = []
    done = asyncio.ThreadSafeFlag()

    def work() -> None:
        try:
            outcome.append(call(*arguments))
        except Exception as error:
            outcome.append(error)
        wifi.has_thread = False
        done.set()

    _thread.stack_size(_STACK_BYTES)
    wifi.has_thread = True
    try:
        _thread.start_new_thread(work, ())
    except OSError:  # Its stack comes from outside Python's heap, and there was no room.
        wifi.has_thread = False
        raise MemoryError
    await done.wait()
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]
