"""What kind of board is on the cable, and whether Punto can go on it."""

import re
from typing import NamedTuple

import click

from firmware.boards import catalog
from punto.flashing.remote import Remote

# On 1.28 the clock stops once a timer has been started 255 times, and every press starts one.
OLDEST_MICROPYTHON = (1, 29)


class Target(NamedTuple):
    machine: str  # Such as "Generic ESP32S2 module with ESP32S2".
    interpreter: str
    version: tuple[int, ...]
    mpy_version: int
    block_size: int
    free_blocks: int

    @property
    def chip(self) -> str:
        name = re.sub(r"[^a-z0-9]", "", self.machine.lower().rpartition(" with ")[2])
        family = re.match(r"esp32([schp]\d+)?", name.replace("pico", ""))
        return family[0] if family else name

    @property
    def release(self) -> str:
        return ".".join(map(str, self.version))


def identify(remote: Remote) -> Target:
    machine, interpreter, version, mpy, (_, block_size, blocks, free_blocks) = remote.evaluate(
        "(os.uname().machine if hasattr(os, 'uname') else sys.platform, sys.implementation.name, "
        "sys.implementation.version[:3], getattr(sys.implementation, '_mpy', 0), "
        "os.statvfs('/')[:4])"
    )
    # littlefs counts some blocks twice, so on a full flash the number that are free falls below
    # zero. Depending on the build, it then arrives as negative or as some four billion.
    if not 0 <= free_blocks <= blocks:
        free_blocks = 0
    # The high bits are about native code, of which Punto has none.
    return Target(machine, interpreter, version, mpy & 0xFF, block_size, free_blocks)


def check(target: Target, board: str) -> None:
    oldest = ".".join(map(str, OLDEST_MICROPYTHON))
    if target.interpreter != "micropython" or target.version < OLDEST_MICROPYTHON:
        raise click.ClickException(
            f"the board runs {target.interpreter} {target.release}, and Punto needs MicroPython "
            f"{oldest} or later. Install that with esptool: see docs/flashing.md."
        )
    wanted = catalog.profile(board)["chip"]
    if target.chip != wanted:
        fitting = [name for name in catalog.NAMES if catalog.profile(name)["chip"] == target.chip]
        advice = f"Choose --board {' or '.join(fitting)}" if fitting else "No profile fits it"
        raise click.ClickException(
            f"{board} has an {wanted.upper()}, but this board's chip is {target.chip.upper()}. "
            f"{advice}."
        )
