"""Stands in for `network`."""

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

STA_IF = 0
STAT_NO_AP_FOUND = 201


class WLAN:
    def __init__(self, interface: int) -> None:
        link.call("radio.create")

    def __getattr__(self, name: str) -> "Callable[..., Any]":
        return lambda *arguments: link.call("radio." + name, *arguments)
