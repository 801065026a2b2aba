"""What kind of board is on the cable, and whether Punto can go on it."""

from typing import NamedTuple

import click

from firmware.boards import catalog, chips
from punto.flashing.remote import Remote

OLDEST_MICROPYTHON = (1, 23)  # The first with the `vfs` and `tls` modules.


class Target(NamedTuple):
    machine: str  # Such as "Generic ESP32S2 module with ESP32S2".
    interpreter: str
    version: tuple[int, ...]
    mpy_version: int
    block_size: int
    free_blocks: int

    @property
    def chip(self) -> str:
        return chips.chip_of(self.machine)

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


def interpreter_problem(target: Target) -> str:
    """Why Punto cannot run on this interpreter, or "" if it can."""
    if target.interpreter == "micropython" and target.version >= OLDEST_MICROPYTHON:
        return ""
    oldest = ".".join(map(str, OLDEST_MICROPYTHON))
    return (
        f"the board runs {target.interpreter} {target.release}, and Punto needs MicroPython "
        f"{oldest} or later"
    )


def boards_with(chip: str) -> list[str]:
    return [name for name in catalog.NAMES if catalog.profile(name)["chip"] == chip]


def check(target: Target, board: str) -> None:
    if problem := interpreter_problem(target):
        raise click.ClickException(f"{problem}. Install that with esptool: see docs/flashing.md.")
    wanted = catalog.profile(board)["chip"]
    if target.chip != wanted:
        fitting = boards_with(target.chip)
        advice = f"Choose --board {' or '.join(fitting)}" if fitting else "No profile fits it"
        raise click.ClickException(
            f"{board} has an {wanted.upper()}, but this board's chip is {target.chip.upper()}. "
            f"{advice}."
        )
