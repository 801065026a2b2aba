"""MicroPython's `select`, for streams that answer its `ioctl`, and without waiting."""

from typing import Any

POLL = 3
POLLIN = 1
POLLOUT = 4


class poll:  # noqa: N801
    def __init__(self) -> None:
        self._streams: list[tuple[Any, int]] = []

    def register(self, stream: Any, events: int) -> None:
        self._streams.append((stream, events))

    def ipoll(self, timeout_ms: int) -> list[tuple[Any, int]]:
        if timeout_ms:
            raise NotImplementedError("a poll that waits would freeze the buttons")
        answers = [(stream, stream.ioctl(POLL, events)) for stream, events in self._streams]
        return [answer for answer in answers if answer[1]]
