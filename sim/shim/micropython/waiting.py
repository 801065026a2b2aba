"""Stands in for `select`: a poll that finds nothing lets simulated time pass."""

import select

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

POLLIN, POLLOUT = select.POLLIN, select.POLLOUT


class poll:  # noqa: N801
    def __init__(self) -> None:
        real = self._real = select.poll()
        self.register, self.modify, self.unregister = real.register, real.modify, real.unregister

    def ipoll(self, timeout_ms: int) -> "Any":
        ready = self._real.poll(0)
        if ready or not timeout_ms:
            return ready
        link.call("cpu", "idle", timeout_ms)
        return self._real.poll(0)
