"""Makes a board's files the same as a tree's, so that a run cut short anywhere can be repeated."""

from collections.abc import Callable, Mapping

import click

from firmware.storage import config
from punto.flashing.plan import Plan, blocks_needed, make_plan, places
from punto.flashing.remote import NO_ROOM_ADVICE, UNFINISHED, Remote
from punto.flashing.target import Target

PARKED_MAIN = "punto.main"  # Where main.py waits, so that half of an update never runs.

_ROOM_FOR_SAVES = 48 * 1024


def prepare(remote: Remote, target: Target, tree: Mapping[str, bytes]) -> Plan:
    """Changes nothing, and refuses if the tree will not fit."""
    present = remote.listing(*places(tree))
    root_names = remote.evaluate("os.listdir('/')")
    plan = make_plan(tree, present, root_names)
    plan.remove += [name for name in (UNFINISHED, PARKED_MAIN) if name in root_names]
    present |= remote.listing(UNFINISHED, PARKED_MAIN)
    needed = blocks_needed(plan, tree, present, target.block_size) * target.block_size
    needed += _ROOM_FOR_SAVES * ("saves" not in root_names)
    free = target.free_blocks * target.block_size
    if plan.send and needed > free:
        raise click.ClickException(
            f"there is no room on the board: Punto needs {needed // 1024:,} KB, and "
            f"{free // 1024:,} KB is free. Nothing was changed. {NO_ROOM_ADVICE}"
        )
    return plan


def carry_out(
    remote: Remote,
    plan: Plan,
    tree: Mapping[str, bytes],
    settings: bytes | None,
    on_sent: Callable[[int], object],
) -> None:
    """`settings` is the new config.json, if it changes. It is in place before anything can boot."""
    for name, backup in plan.back_up.items():
        remote.move(name, backup)
    if PARKED_MAIN in plan.remove:
        remote.remove(PARKED_MAIN)
    parks_main = "main.py" not in plan.send and bool(plan.send or plan.remove)
    if parks_main:
        remote.move("main.py", PARKED_MAIN)
    for name in plan.remove:
        if name != PARKED_MAIN:
            remote.remove(name)
    if settings is not None:
        remote.write(config.FILE, settings)
    for name in plan.send:
        remote.write(name, tree[name], on_sent)
    if parks_main:
        remote.move(PARKED_MAIN, "main.py")


def verify(remote: Remote, tree: Mapping[str, bytes]) -> None:
    left = make_plan(tree, remote.listing(*places(tree)), ())
    if wrong := left.send + left.remove:
        raise click.ClickException(
            f"the copy does not match at {wrong[0]}. Run the same command again. If that fails "
            "too, erase the board and install MicroPython again."
        )
