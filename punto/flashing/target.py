"""What kind of board is on the cable, and whether Punto can go on it."""

from typing import NamedTuple

import click

from firmware.boards import catalog, chips, identity
from punto.device import config_file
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
        return dotted(self.version)


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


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
    name = target.interpreter.capitalize().replace("python", "Python")
    return (
        f"the board runs {name} {target.release}, and Punto needs MicroPython "
        f"{dotted(OLDEST_MICROPYTHON)} or later"
    )


def boards_with(chip: str) -> list[str]:
    return [name for name in catalog.NAMES if catalog.profile(name)["chip"] == chip]


def remembered_board(remote: Remote, chip: str) -> str:
    """The name in the board's config, or else the one that it was last flashed as."""
    flashed = (remote.read(identity.FLASHED_AS, 32) or b"").decode(errors="replace")
    for name in config_file.load(remote).get("board"), flashed:
        if (name := str(name).strip().lower()) in boards_with(chip):
            return name
    raise unnamed(chip)


def unnamed(chip: str) -> click.ClickException:
    return click.UsageError(
        f"this {chip.upper()} does not say which board it is. {_advice_for(chip)}."
    )


def check_chip(chip: str, board: str | None) -> None:
    """With no board given, any chip that some profile has will do."""
    if board is None:
        if not boards_with(chip):
            raise unnamed(chip)
    elif chip != (wanted := catalog.profile(board)["chip"]):
        raise click.ClickException(
            f"{board} has an {wanted.upper()}, but this board's chip is {chip.upper()}. "
            f"{_advice_for(chip)}."
        )


def check(target: Target, board: str) -> None:
    if problem := interpreter_problem(target):
        raise click.ClickException(f"{problem}. `punto flash` installs that.")
    check_chip(target.chip, board)
    if not target.block_size:
        raise click.ClickException(
            "MicroPython cannot open the board's file system, which is damaged or another "
            "program's. Nothing was changed. `punto flash --erase` starts afresh."
        )


def _advice_for(chip: str) -> str:
    fitting = boards_with(chip)
    return f"Choose --board {' or '.join(fitting)}" if fitting else "No profile fits it"
