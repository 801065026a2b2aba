"""Two waits that `asyncio` has too, but only in modules that would cost 4 KB of heap."""

import asyncio
import select
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any, TypeAlias

    Deadline: TypeAlias = Any  # In ticks, or None for no limit.

_POLL = 3  # The request by which `select` asks an object whether it is ready.


class Ready(asyncio.ThreadSafeFlag):
    """`await Ready(stream, select.POLLIN).wait()` returns once the stream can be read."""

    def __init__(self, stream: "Any", event: int) -> None:
        super().__init__()
        self._poller = select.poll()
        self._poller.register(stream, event)

    def ioctl(self, request: int, flags: int) -> int:
        # An idle board asks a hundred times a second, and `poll` would allocate each time.
        return flags * any(self._poller.ipoll(0)) if request == _POLL else -1


def deadline_in(ms: "int | None") -> "Deadline":
    return None if ms is None else time.ticks_add(time.ticks_ms(), ms)


async def before(deadline: "Deadline", waiting: "Awaitable[Any]") -> "Any":
    """Raises asyncio.TimeoutError if the wait goes past the deadline."""
    if deadline is None:
        return await waiting
    alarm = asyncio.create_task(_interrupt(asyncio.current_task(), deadline))
    try:
        return await waiting
    except asyncio.CancelledError:
        raise asyncio.TimeoutError
    finally:
        alarm.cancel()


async def _interrupt(task: "Any", deadline: "Deadline") -> None:
    await asyncio.sleep_ms(time.ticks_diff(deadline, time.ticks_ms()))
    task.cancel()
