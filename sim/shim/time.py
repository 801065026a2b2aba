"""Stands in for `time`, with ticks that wrap as the ESP32's do, and soon."""

from sim.shim import link

_PERIOD = 1 << 30
_FIRST_TICK = _PERIOD - 10_000


def ticks_ms() -> int:
    return (_FIRST_TICK + link.now) % _PERIOD


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % _PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _PERIOD // 2) % _PERIOD - _PERIOD // 2


def sleep_ms(ms: int) -> None:
    link.wait("cpu.sleep", ms)


def gmtime() -> "list[int]":
    return list(link.call("internet.date"))
