"""Stands in for `select`, and for asyncio's clock: a poll that finds nothing lets time pass."""

import select

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_POLL = 3
POLLIN, POLLOUT = select.POLLIN, select.POLLOUT


def asyncio_ticks() -> int:
    """Far ahead of the real clock, by which asyncio's C half stamps a task that is due at once."""
    return (1 << 50) + link.now


class poll:  # noqa: N801
    """Asks Python objects itself: the real poll sleeps for a millisecond whenever it has one."""

    def __init__(self) -> None:
        self._wanted: dict[Any, int] = {}
        self.register = self.modify = self._wanted.__setitem__
        self.unregister = self._wanted.pop

    def _ready(self) -> "list[Any]":
        ready = []
        for source, events in self._wanted.items():
            if not hasattr(source, "ioctl"):
                real = select.poll()
                real.register(source, events)
                ready += real.poll(0)
            elif events := source.ioctl(_POLL, events):
                ready.append((source, events))
        return ready

    def ipoll(self, timeout_ms: int) -> "Any":
        while not (ready := self._ready()) and timeout_ms:
            link.call("cpu", "idle", timeout_ms)
            timeout_ms = min(timeout_ms, 0)  # A wait with no end goes on until something is ready.
        return ready
