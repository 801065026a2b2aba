"""Tasks whose failure is a crash. A plain task would print its error, and Punto would go on."""

import asyncio

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable


class Tasks:
    def __init__(self) -> None:
        self.errors: list[Exception] = []
        self.has_failed = asyncio.Event()

    def start(self, job: "Awaitable[None]") -> "asyncio.Task[None]":
        return asyncio.create_task(self._watch(job))

    async def _watch(self, job: "Awaitable[None]") -> None:
        try:
            await job
        except Exception as error:  # Ctrl-C is not an Exception, so it still reaches the REPL.
            del job  # It still holds all that it was using, which may be what filled the heap.
            self.errors.append(error)
            self.has_failed.set()
