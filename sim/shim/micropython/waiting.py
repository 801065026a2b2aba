"""Stands in for `select`, and for asyncio's clock: a poll that finds nothing lets time pass."""

import select

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

POLLIN, POLLOUT = select.POLLIN, select.POLLOUT


def asyncio_ticks() -> int:
    """Far ahead of the real clock, by which asyncio's C half stamps a task that is due at once."""
    return (1 << 50) + link.now


class poll:  # noqa: N801
    def __init__(self) -> None:
        real = select.poll()
        self.register, self.modify, self.unregister = real.register, real.modify, real.unregister
        self.poll = real.poll

    def ipoll(self, timeout_ms: int) -> "Any":
        while not (ready := self.poll(0)) and timeout_ms:
            link.call("cpu", "idle", timeout_ms)
            timeout_ms = min(timeout_ms, 0)  # A wait with no end goes on until something is ready.
        return ready
