"""Decides which board this is, even if the config does not say or is wrong."""

import os

from firmware.boards import catalog, chips

FLASHED_AS = "firmware/board.txt"  # `punto flash` leaves the board's name here.

# Each has its buttons on pins with internal pulls, so on other hardware nothing presses them.
_USUAL_BOARDS = {
    "esp32": "devkitc-ili9341",
    "esp32s2": "reference",
    "esp32s3": "feather-s3-reverse",
    "esp32c3": "c3-st7735",
}


def chip() -> str:
    """Such as "esp32s2", or "" on a host that is no chip at all."""
    return chips.chip_of(os.uname().machine) if hasattr(os, "uname") else ""


def flashed_as() -> str:
    """The name that `punto flash` was given, or "" if Punto was installed some other way."""
    try:
        with open(FLASHED_AS, "rb") as file:
            written = file.read(32).strip()
    except OSError:
        return ""
    for name in catalog.NAMES:
        if name.encode() == written:
            return name
    return ""


def choose(named: str, flashed: str, chip: str) -> "tuple[str, str]":
    """The board to run as, and what is wrong with the config's choice, if anything.

    Another chip's profile is never chosen, since this chip may not even have its pins.
    """
    if chip not in _USUAL_BOARDS:  # No profile is known to suit it, so trust what was asked for.
        return named or flashed or catalog.DEFAULT, ""
    if named and catalog.profile(named)["chip"] == chip:
        return named, ""
    is_flashed_right = flashed and catalog.profile(flashed)["chip"] == chip
    board = flashed if is_flashed_right else _USUAL_BOARDS[chip]
    if named:
        return board, f"board {named} has no {chip.upper()}, so {board} is used"
    if board in (flashed, catalog.DEFAULT):
        return board, ""
    return board, f"no board is named, so {board} is used"
