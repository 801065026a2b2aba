"""Stands in for `os`, `open` and `print`. The flash model hears of each change to a file first."""

import os
import sys

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

stat, listdir, real_open = os.stat, os.listdir, open

_CAN_LEND_TEXT = sys.implementation.name == "micropython"
_unsent = link.buffer_outside_heap(8192)
_unsent_size = 0


def urandom(count: int) -> "Any":
    return link.call("cpu", "urandom", count)


def print_line(*values: object, end: str = "\n", file: object = None) -> None:
    """Through the link, so that the log keeps its place among the SPI bytes.

    A board has one console, whichever `file` is named. Its `print` takes no heap, so the pieces of
    a line are collected outside that.
    """
    global _unsent_size
    for text in " ".join(map(str, values)), end:
        data: Any = memoryview(text) if _CAN_LEND_TEXT else text.encode()  # type: ignore[arg-type]
        if _unsent_size + len(data) > len(_unsent):
            _send_printed()
            link.Remote("console").write(data)
        else:
            _unsent[_unsent_size : _unsent_size + len(data)] = data
            _unsent_size += len(data)
    if end.endswith("\n"):
        _send_printed()


def _send_printed() -> None:
    global _unsent_size
    if _unsent_size:
        link.Remote("console").write(_unsent[:_unsent_size])
        _unsent_size = 0


def open_file(path: str, mode: str = "r") -> "Any":
    if "r" not in mode:
        link.call("flash", "change", "write")
    return real_open(path, mode)


def rename(old: str, new: str) -> None:
    link.call("flash", "change", "rename")
    getattr(os, "replace", os.rename)(old, new)  # littlefs replaces the target; Windows would not.


def remove(path: str) -> None:
    link.call("flash", "change", "remove")
    os.remove(path)


def mkdir(path: str) -> None:
    link.call("flash", "change", "mkdir")
    os.mkdir(path)
