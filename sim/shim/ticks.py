"""Stands in for `time`, with ticks that wrap as the ESP32's do, and ten seconds after the start."""

from sim.shim import link


def sleep_ms(ms: int) -> None:
    link.call("cpu", "sleep_ms", ms)


def gmtime() -> object:
    return link.call("cpu", "gmtime")


def ticks_ms() -> int:
    return (link.now - 10_000) & 0x3FFFFFFF


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) & 0x3FFFFFFF


def ticks_diff(later: int, earlier: int) -> int:
    return ((later - earlier + 0x20000000) & 0x3FFFFFFF) - 0x20000000
