"""Ties the shift register to the clock, so that the moment of a press picks the card."""

import os
import time

from firmware.games.blackjack.lfsr import PERIOD, Lfsr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def caught_up(scratch: "dict[str, Any]") -> Lfsr:
    """The register, one step on for every millisecond since it was last read."""
    now = time.ticks_ms()
    source = Lfsr(scratch.get("register") or int.from_bytes(os.urandom(4), "big") % PERIOD + 1)
    source.run(time.ticks_diff(now, scratch.get("ticks", now)) % PERIOD)
    scratch["ticks"] = now
    return source
