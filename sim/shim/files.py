"""Stands in for `os`, `open` and `print`. The flash model hears of each change to a file first."""

import os
import sys

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

stat, listdir, real_open = os.stat, os.listdir, open


def urandom(count: int) -> "Any":
    return link.call("cpu", "urandom", count)


def print_line(*values: object, file: object = None) -> None:
    """Through the link, so that the log keeps its place among the SPI bytes.

    A board has one console, whichever `file` is named.
    """
    text: Any = values[0] if len(values) == 1 else None
    if not isinstance(text, str):
        text = " ".join(map(str, values))
    # A board's `print` makes no copy, and MicroPython can lend a string's bytes.
    is_lent = sys.implementation.name == "micropython"
    link.Remote("console").write(memoryview(text) if is_lent else text.encode())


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
