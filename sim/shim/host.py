"""Puts the stand-ins that both runtimes share in place."""

import builtins
import sys

from sim.shim import link, machine, network, os, socket, time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The firmware imports this module as `punto_host`, for the settings that the command line decides.
DEFAULTS: "dict[str, Any]" = {}
OVERRIDES: "dict[str, Any]" = {}


def install() -> "dict[str, Any]":
    """Returns what the simulator has to say about this boot."""
    boot: dict[str, Any] = link.call("cpu.boot")
    DEFAULTS.update(boot.pop("defaults"))
    OVERRIDES.update(boot.pop("overrides"))
    sys.modules.update(machine=machine, network=network, os=os, time=time)
    sys.modules.update(socket=socket, ntptime=socket, _thread=socket)
    sys.modules["punto_host"] = sys.modules[__name__]
    builtins.open = os.open_file  # type: ignore[assignment]
    builtins.print = link.print_line  # type: ignore[assignment]
    return boot


def run_entry_files(folder: str) -> None:
    scope = {"__name__": "__main__"}
    for name in "boot.py", "main.py":
        with open(f"{folder}/{name}") as file:
            code = compile(file.read(), name, "exec")
        exec(code, scope)
