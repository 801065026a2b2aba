"""Stands in for `os`, `open` and `print`. The flash model hears of each change to a file first."""

import os

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

stat, listdir, real_open = os.stat, os.listdir, open
urandom = link.Remote("cpu").urandom


def print_line(*values: object) -> None:
    """Through the link, so that the log keeps its place among the SPI bytes."""
    text = str(values[0]) if len(values) == 1 else " ".join(map(str, values))  # One copy fewer.
    link.Remote("console").write(text.encode())


def open_file(path: str, mode: str = "r") -> "Any":
    if "r" not in mode:
        link.call("flash", "change", "write")
    return real_open(path, mode)


def rename(old: str, new: str) -> None:
    link.call("flash", "change", "rename")
    getattr(os, "replace", os.rename)(old, new)  # littlefs replaces the target; Windows would not.


def mkdir(path: str) -> None:
    link.call("flash", "change", "mkdir")
    os.mkdir(path)
