"""Starts the virtual board as an ESP32 starts: littlefs at the root, boot.py, main.py, the REPL."""

import builtins
import io
import os
import sys
from collections import namedtuple

import vfs

from sim.shim import host, link
from sim.shim.micropython import littlefs, start, stock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STOCK_BOOT = "# This file is executed on every boot (including wake-boot from deepsleep)\n"
_Uname = namedtuple("_Uname", ("sysname", "nodename", "release", "version", "machine"))


def boot(port: int, token: str) -> None:
    facts = start.connect(port, token)
    # Opening it makes it this process's terminal, whose hang-up ends even a busy loop.
    io.open(facts["terminal"], "rb").close()  # noqa: UP020
    problem = _mount(facts["image"])
    version = tuple(facts["version"] or sys.implementation.version[:3])
    if version != sys.implementation.version[:3]:
        stock.pass_for(version)
    release = ".".join(map(str, version))
    machine = "Punto's virtual board with " + facts["chip"].upper()
    stock.install(_Uname("esp32", "esp32", release, sys.version, machine))
    start.step_aside(facts)
    scope = __import__("__main__").__dict__
    for name in "board", "start", "sys":
        scope.pop(name, None)
    link.call("board", "started", problem)
    link.call("board", "stopped", _run(("boot.py", "main.py")[: 1 + facts["runs_main"]], scope))


def _mount(image: str) -> str:
    try:
        is_blank = littlefs.mount_as_root(image)
    except OSError:
        return "holds no file system that mounts: delete it to start blank"
    vfs.umount("/lib")
    if is_blank:
        with io.open("boot.py", "w") as file:  # noqa: UP020
            file.write(_STOCK_BOOT)
        link.call("flash", "end_formatting")
    return ""


def _run(entry_files: "tuple[str, ...]", scope: "dict[str, Any]") -> str:
    """Returns the traceback, if one of them failed."""
    try:
        for name in entry_files:
            if name in os.listdir("/"):
                builtins.execfile(name, scope)
            if name == "boot.py":
                _offer_host(scope)
    except KeyboardInterrupt as interrupt:
        sys.print_exception(interrupt)
    except SystemExit:
        pass
    except Exception as error:
        sys.print_exception(error)
        traceback = io.StringIO()
        sys.print_exception(error, traceback)
        return str(traceback.getvalue())
    return ""


def _offer_host(scope: "dict[str, Any]") -> None:
    """main.py and `punto doctor` take it from there, and so use the stand-in card service."""
    try:
        scope["host"] = host.make_host()
    except (ImportError, ValueError):
        pass  # Punto is not on this board, or its files are damaged.
