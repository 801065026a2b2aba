"""What a request needs first: the service's address, and for TLS the date."""

import socket
import time

import ntptime
from micropython import const

from firmware.net.background import in_thread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.wifi import Wifi
    from firmware.net.exchange import Exchange

_EARLIEST_YEAR = const(2025)  # The clock starts at 2000.


async def prepare(exchange: "Exchange", config: "dict[str, Any]", wifi: "Wifi") -> "str | None":
    """Returns what went wrong, if anything. Each can block for 14 seconds, hence the threads."""
    is_secure, authority = config["api"].startswith("https"), config["api"].split("/")[2]
    host, _, port = authority.partition(":")
    number = int(port) if port else 443 if is_secure else 80
    trouble = f"No internet: the DNS look-up of {authority} failed."
    try:
        # Left to choose, lwIP may answer with IPv6, whose address MicroPython gives as None.
        found = await in_thread(wifi, socket.getaddrinfo, host, number, socket.AF_INET)
        exchange.address = found[0][-1]
        if is_secure and config["verify"] and time.gmtime()[0] < _EARLIEST_YEAR:
            trouble = "Clock not set: no time server answered, and certificates need the date."
            await in_thread(wifi, ntptime.settime)
    except MemoryError:
        raise
    except Exception:
        return trouble
    return None
