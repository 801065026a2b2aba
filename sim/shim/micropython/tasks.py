"""Stands in for the C module `_asyncio`, which reads the real clock.

The attribute names are those that MicroPython's `asyncio` expects.
"""

from sim.shim.ticks import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class TaskQueue:
    """A list in order of wake time: there are never more than a few tasks."""

    def __init__(self) -> None:
        self._tasks: list[Task] = []
        self.remove = self._tasks.remove

    def peek(self) -> "Task | None":
        return self._tasks[0] if self._tasks else None

    def push(self, task: "Task", wake_at: "int | None" = None) -> None:
        task.data = None
        task.ph_key = ticks_ms() if wake_at is None else wake_at
        at = len(self._tasks)
        while at and ticks_diff(self._tasks[at - 1].ph_key, task.ph_key) > 0:
            at -= 1
        self._tasks.insert(at, task)

    def pop(self) -> "Task":
        return self._tasks.pop(0)


class Task:
    def __init__(self, coro: object, loop: "dict[str, Any]") -> None:
        self.coro = coro
        self.state: Any = True  # Falsy once finished; before that, perhaps those who wait for it.
        self.data: Any = None  # What it waits on, or what to throw into it, or how it ended.
        self.ph_key = 0
        self._loop = loop

    def __iter__(self) -> "Any":
        if self.state:
            if self.state is True:
                self.state = TaskQueue()
            waiter = self._loop["cur_task"]
            self.state.push(waiter)
            waiter.data = self
            yield
        self.state = False
        if isinstance(self.data, StopIteration):
            return self.data.value
        raise self.data

    def cancel(self) -> bool:
        if not self.state:
            return False
        if isinstance(self.data, Task):
            return self.data.cancel()
        run_queue = self._loop["_task_queue"]
        (self.data if hasattr(self.data, "remove") else run_queue).remove(self)
        run_queue.push(self)
        self.data = self._loop["CancelledError"]
        return True
