"""The boot modes: what one start can ask of the next."""

import machine

WIFI_SETUP = b"wifi"
FETCHING_STAGE = b"fetch"  # Its detail is an order, in JSON.
# These three run the shell, as power-on does.
STOCKED = b"stocked"  # The stage is over. The detail is its trouble, if it had one.
WOKEN = b"woken"  # From deep sleep.
RESTARTED = b"restarted"  # For any other reason, such as a change of game.
_MODES = WIFI_SETUP, FETCHING_STAGE, STOCKED, WOKEN, RESTARTED
DETAIL_BYTES = 2036  # The clock has 2 KB of memory, and the mode takes a few bytes.


def ask_for(mode: bytes, detail: bytes = b"") -> None:
    """Tell the next start what it is for.

    The clock's memory outlasts either kind of reset and deep sleep, but not a power cut. So this
    needs no write to flash, and a board that loses power always comes back to its game.
    """
    machine.RTC().memory(mode + b" " + detail)


def take() -> "tuple[bytes, str]":
    """What was asked for, if anything. It is given only once, so a mode that fails cannot loop."""
    mode, _, detail = machine.RTC().memory().partition(b" ")
    machine.RTC().memory(b"")
    if mode not in _MODES:
        return b"", ""  # Another program has used this memory.
    return mode, detail.decode()
