"""The part of MicroPython's `asyncio` that Punto uses, on the simulated clock.

CPython's own has neither `sleep_ms` nor `ThreadSafeFlag`, and much that a board lacks. Here a task
that waits yields a condition and a deadline, and the loop resumes it when either is met.
"""

from collections.abc import Callable, Coroutine, Generator
from types import coroutine
from typing import Any

from sim.shim import link
from sim.shim.cpython.streams import POLL, POLLIN, POLLOUT

_Wait = tuple[Callable[[], object], int | None]
_tasks: list["Task"] = []


class CancelledError(BaseException):
    pass


class TimeoutError(Exception):
    """Not the built-in one, which is an OSError."""


@coroutine
def _until(condition: Callable[[], object], ms: int | None = None) -> Generator[_Wait, None, None]:
    yield condition, None if ms is None else link.now + ms


class Task:
    def __init__(self, coro: Coroutine[Any, Any, Any]) -> None:
        self.is_awaited = False
        self.error: BaseException | None = None
        self.deadline: int | None = link.now
        self._condition: Callable[[], object] = bool
        self._coro = coro
        self._result = None
        self._is_cancelled = False

    def done(self) -> bool:
        return self not in _tasks

    def cancel(self) -> None:
        self._is_cancelled = True

    def outcome(self) -> Any:
        if self.error:
            raise self.error
        return self._result

    def __await__(self) -> Generator[_Wait, None, Any]:
        self.is_awaited = True
        yield self.done, None
        return self.outcome()

    def resume_if_due(self) -> bool:
        is_late = self.deadline is not None and self.deadline <= link.now
        if not (self._is_cancelled or is_late or self._condition()):
            return False
        try:
            if self._is_cancelled:
                self._is_cancelled = False
                self._condition, self.deadline = self._coro.throw(CancelledError())
            else:
                self._condition, self.deadline = self._coro.send(None)
        except StopIteration as stop:
            self._result = stop.value
            _tasks.remove(self)
        except (Exception, CancelledError) as error:
            self.error = error
            _tasks.remove(self)
            if isinstance(error, Exception) and not self.is_awaited:
                raise
        return True


def create_task(coro: Coroutine[Any, Any, Any]) -> Task:
    _tasks.append(Task(coro))
    return _tasks[-1]


def run(coro: Coroutine[Any, Any, Any]) -> Any:
    main = create_task(coro)
    while not main.done():
        resumed = [task.resume_if_due() for task in _tasks.copy()]
        if not any(resumed):
            deadlines = [task.deadline for task in _tasks if task.deadline is not None]
            link.call("cpu", "idle", min(deadlines) - link.now if deadlines else -1)
    return main.outcome()


async def sleep_ms(ms: int) -> None:
    await _until(bool, ms)


async def wait_for_ms(job: Coroutine[Any, Any, Any], ms: int) -> Any:
    task = create_task(job)
    task.is_awaited = True
    try:
        await _until(task.done, ms)
    except CancelledError:
        task.cancel()
        raise
    if task.done():
        return task.outcome()
    task.cancel()
    await _until(task.done)
    raise TimeoutError


class StreamReader:
    """As on MicroPython, it wraps a stream that does not block, and it can write too."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self._unsent = b""

    async def read(self, most: int) -> bytes:
        while True:
            await _until(lambda: self._stream.ioctl(POLL, POLLIN))
            data: bytes | None = self._stream.read(most)
            if data is not None:
                return data

    def write(self, data: bytes) -> None:
        self._unsent += data
        self._unsent = self._unsent[self._stream.write(self._unsent) or 0 :]

    async def drain(self) -> None:
        while self._unsent:
            await _until(lambda: self._stream.ioctl(POLL, POLLOUT))
            self.write(b"")


StreamWriter = StreamReader


class Event:
    def __init__(self) -> None:
        self._is_set = False
        self._times_set = 0

    def is_set(self) -> bool:
        return self._is_set

    def set(self) -> None:
        self._is_set = True
        self._times_set += 1

    def clear(self) -> None:
        self._is_set = False

    async def wait(self) -> None:
        times_set = self._times_set
        if not self._is_set:
            await _until(lambda: self._times_set > times_set)


class ThreadSafeFlag(Event):
    async def wait(self) -> None:
        if not self._is_set:
            await _until(self.is_set)
        self.clear()
