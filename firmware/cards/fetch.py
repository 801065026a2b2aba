"""Fetches one whole shoe: shuffle, then draw it all. A failed draw is never repeated alone.

A fetch can take minutes while the player carries on, and the heap has no room for both. So it goes
in steps: each returns what to wait for, and this code is unloaded until the wait is over.
"""

import select
import socket
import time

import ntptime
from micropython import const

from firmware.modules import Borrowed
from firmware.waits import Ready

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any, TypeAlias

    from firmware.cards.supply import Fetch, Supply

    # What to wait for; or at the end, what went wrong, which is "" if nothing did.
    Next: TypeAlias = Coroutine[Any, Any, Any] | str

# What is being waited for.
_NOTHING_YET = const(0)
_ADDRESS = const(1)
_DATE = const(2)
_PAUSE = const(3)
_NETWORK = const(4)

_EARLIEST_YEAR = const(2025)  # The clock starts at 2000.


def advance(supply: "Supply", fetch: "Fetch", outcome: "Any") -> "Next":
    """`outcome` is what the last wait returned, or raised. Each step borrows only its own code."""
    try:
        if isinstance(outcome, Exception):
            raise outcome
        if fetch.step < _PAUSE:
            return _prepare(supply, fetch, outcome)
        if fetch.step == _PAUSE:
            fetch.step = _NETWORK
            with Borrowed():
                from firmware.cards import asking

                asking.start_next(supply, fetch)
            return Ready(fetch.link, select.POLLOUT).wait()
        with Borrowed():
            from firmware.net import http

            if not http.carry_on(fetch):
                return Ready(fetch.link, select.POLLOUT if fetch.unsent else select.POLLIN).wait()
    except MemoryError:
        raise
    except Exception as error:
        with Borrowed():
            from firmware.net import failures

            api = supply.config["api"]
            if fetch.step < _PAUSE:
                return failures.NO_DATE if fetch.step == _DATE else failures.of_look_up(api)
            return failures.of_exchange(error, fetch, api.startswith("https"))
    fetch.close()
    fetch.step, fetch.has_reply = _PAUSE, True
    return supply.pause_in_play()


def _prepare(supply: "Supply", fetch: "Fetch", outcome: "Any") -> "Next":
    """A look-up can block for 14 seconds, hence the threads."""
    api = supply.config["api"]
    is_secure = api.startswith("https")
    if fetch.step == _NOTHING_YET:
        fetch.step = _ADDRESS
        host, _, port = api.split("/")[2].partition(":")
        number = int(port) if port else 443 if is_secure else 80
        # Left to choose, lwIP may answer with IPv6, whose address MicroPython gives as None.
        return supply.in_thread(socket.getaddrinfo, host, number, socket.AF_INET)
    if fetch.step == _ADDRESS:
        fetch.address = outcome[0][-1]
        if is_secure and supply.config["verify"] and time.gmtime()[0] < _EARLIEST_YEAR:
            fetch.step = _DATE  # A certificate's dates are checked against the clock.
            return supply.in_thread(ntptime.settime)
    fetch.step = _PAUSE  # A TLS handshake freezes the board, so it must not fall in a hand.
    return supply.pause_in_play()
