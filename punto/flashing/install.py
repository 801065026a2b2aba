"""Makes a board's files the same as a tree's, so that a run cut short anywhere can be repeated."""

from collections.abc import Callable, Mapping

import click

from firmware.storage import config
from punto.flashing.plan import Plan, blocks_needed, make_plan, places
from punto.flashing.remote import NO_ROOM_ADVICE, UNFINISHED, Remote
from punto.flashing.target import Target

PARKED_MAIN = "punto.main"  # Where main.py waits, so that half of an update never runs.

# littlefs keeps a log of the changes to each folder, and reads all of it at every look-up. So
# files are written in a folder that goes afterwards, and their own folder sees only one rename.
STAGING_FOLDER = "punto.new"
_STAGED = f"{STAGING_FOLDER}/file"
_LEFTOVERS = (UNFINISHED, PARKED_MAIN, STAGING_FOLDER)  # What a run that was cut short leaves.

_ROOM_FOR_SAVES = 48 * 1024
_ROOM_TO_WORK = 32 * 1024  # For the staging folder, and for folders that outgrow their blocks.


def prepare(remote: Remote, target: Target, tree: Mapping[str, bytes]) -> Plan:
    """Changes nothing, and refuses if the tree will not fit."""
    present = remote.listing(*places(tree))
    root_names = remote.evaluate("os.listdir('/')")
    plan = make_plan(tree, present, root_names)
    leftovers = remote.listing(*_LEFTOVERS)
    plan.remove[:0] = leftovers
    blocks = blocks_needed(plan, tree, present | leftovers, target.block_size)
    needed = max(blocks, 0) * target.block_size + _ROOM_TO_WORK
    if "saves" not in root_names:
        needed += _ROOM_FOR_SAVES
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
    parks_main = bool(plan.send or plan.remove) and remote.exists("main.py")
    if parks_main:
        remote.move("main.py", PARKED_MAIN)
    for name in plan.remove:
        if name != PARKED_MAIN:
            remote.remove(name)
    if settings is not None:
        remote.write(config.FILE, settings)
    if plan.send:
        remote.make_folder(STAGING_FOLDER)
        for name in plan.send:
            remote.write(name, tree[name], _STAGED, on_sent)
        remote.remove(STAGING_FOLDER)
        remote.shorten_logs(sorted({name.rpartition("/")[0] for name in plan.send} | {""}))
    if parks_main and "main.py" not in plan.send:
        remote.move(PARKED_MAIN, "main.py")
    elif parks_main or PARKED_MAIN in plan.remove:
        remote.remove(PARKED_MAIN)


def verify(remote: Remote, tree: Mapping[str, bytes]) -> None:
    left = make_plan(tree, remote.listing(*places(tree)), ())
    if wrong := left.send + left.remove:
        raise click.ClickException(
            f"the copy does not match at {wrong[0]}. Run the same command again. If that fails "
            "too, start afresh with `punto flash --erase`."
        )
