"""Takes the place of boot.py and main.py. page/chip.js calls the functions here."""

import asyncio
import json
import sys

from firmware import app
from sim.web.shim import machine, page
from sim.web.shim.host import BrowserHost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_host: BrowserHost


def run(settings: str) -> None:
    global _host
    _host = BrowserHost(json.loads(settings))
    asyncio.get_event_loop().set_exception_handler(_report)
    asyncio.create_task(app.run(_host))  # noqa: RUF006


def pin_changed(number: int) -> None:
    machine.pin_changed(number)


def finger_at(x: int, y: int) -> None:
    _host.touch((x, y))


def finger_lifted() -> None:
    _host.touch(None)


def key_typed(key: str) -> None:
    _host.key_typed(key)


def _report(_loop: object, details: "dict[str, Any]") -> None:
    """For an error that the firmware could not show on its own ERROR screen."""
    error = details["exception"]
    sys.print_exception(error)
    page.crash(f"{type(error).__name__}: {error}")
