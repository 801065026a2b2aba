"""The part of MicroPython's `asyncio` that Punto uses, on the simulated clock.

CPython's own has neither `sleep_ms` nor `ThreadSafeFlag`, and much that a board lacks. Here a task
that waits yields a condition and a deadline, and the loop resumes it when either is met.
"""

from collections.abc import Callable, Coroutine, Generator
from types import coroutine
from typing import Any

from sim.shim import link

_POLL = 3
_READABLE = 1
_WRITABLE = 4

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


_abandoned: list[Task] = []


def new_event_loop() -> None:
    _abandoned.extend(_tasks)  # MicroPython runs no `finally` of a task that it drops.
    _tasks.clear()


async def sleep_ms(ms: int) -> None:
    await _until(bool, ms)


async def wait_for_ms(coro: Coroutine[Any, Any, Any], ms: int) -> Any:
    task = create_task(coro)
    task.is_awaited = True
    try:
        await _until(task.done, ms)
    finally:
        task.cancel()
    if task.done():
        return task.outcome()
    await _until(task.done)
    raise TimeoutError


async def gather(*coros: Coroutine[Any, Any, Any]) -> list[Any]:
    tasks = [create_task(coro) for coro in coros]
    await _until(lambda: all(task.done() for task in tasks))  # A failure ends `run` by itself.
    return [task.outcome() for task in tasks]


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


class Stream:
    def __init__(self, stream: Any, _extra: object = None) -> None:
        self._stream = stream
        self._unsent = b""

    async def read(self, size: int) -> bytes:
        while True:
            await _until(lambda: self._stream.ioctl(_POLL, _READABLE))
            data: bytes | None = self._stream.read(size)
            if data is not None:
                return data

    def write(self, data: bytes) -> None:
        self._unsent += data

    async def drain(self) -> None:
        while self._unsent:
            await _until(lambda: self._stream.ioctl(_POLL, _WRITABLE))
            self._unsent = self._unsent[self._stream.write(self._unsent) or 0 :]


StreamReader = StreamWriter = Stream
