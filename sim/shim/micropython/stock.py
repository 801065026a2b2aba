"""Widens the stand-ins, which hold only what Punto uses, to what a REPL's user expects."""

import builtins
import os
import sys
import time

from sim.shim import files, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_real_print = print  # This module loads before the stand-ins go in.
_is_in_event = False  # Whether a line of the event log has begun, and not ended.


class _Module:
    """Its own members, then the stand-in's, then the real module's."""

    def __init__(self, stand_in: object, real: object, **own: object) -> None:
        self._sources = stand_in, real
        for name, member in own.items():
            setattr(self, name, member)

    def __getattr__(self, name: str) -> "Any":
        stand_in, real = self._sources
        return getattr(stand_in if hasattr(stand_in, name) else real, name)


def install(uname: object) -> None:
    modules: Any = sys.modules
    modules["os"] = _Module(modules["os"], os, uname=lambda: uname)
    modules["time"] = _Module(
        modules["time"],
        time,
        sleep=lambda seconds: _sleep_ms(int(seconds * 1000)),
        sleep_ms=_sleep_ms,
    )
    builtins.open = _open  # type: ignore[assignment]
    builtins.print = _print


def pass_for(version: "tuple[int, ...]") -> None:
    """Makes `sys.implementation` give this version. Nothing else behaves as that version does."""
    modules: Any = sys.modules
    implementation = _Module(None, sys.implementation, version=version + ("",))
    modules["sys"] = _Module(None, sys, implementation=implementation)


def _sleep_ms(ms: int) -> None:
    """A script must not take Punto's pauses for idling. Others idle, so Ctrl-C can get in."""
    if link.call("board", "is_playing"):
        link.call("cpu", "sleep_ms", ms)
        return
    end = link.now + ms
    while link.now < end:
        link.call("cpu", "idle", end - link.now)


def _open(path: str, mode: str = "r", *_rest: object, **_options: object) -> "Any":
    return files.open_file(path, mode)


def _print(*values: object, **options: "Any") -> None:
    """The event log also goes down the link, where it keeps its place among the SPI bytes."""
    global _is_in_event
    first = values[0] if values else None
    if _is_in_event or (isinstance(first, str) and first.startswith("{") and '"event":' in first):
        end = options.get("end", "\n")
        files.print_line(*values, end=end)
        _is_in_event = end != "\n"
    _real_print(*values, **options)
