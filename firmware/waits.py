"""Two waits that `asyncio` has too, but only in modules that would cost 4 KB of heap."""

import asyncio
import select

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any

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


async def within(ms: "int | None", waiting: "Awaitable[Any]") -> "Any":
    """Raises asyncio.TimeoutError if the wait takes longer. None is no limit."""
    if ms is None:
        return await waiting
    alarm = asyncio.create_task(_interrupt(asyncio.current_task(), ms))
    try:
        return await waiting
    except asyncio.CancelledError:
        raise asyncio.TimeoutError
    finally:
        alarm.cancel()


async def _interrupt(task: "Any", ms: int) -> None:
    await asyncio.sleep_ms(ms)
    task.cancel()
