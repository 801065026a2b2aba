"""Works out what an install must change, from what is on the board. No I/O."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePosixPath

from punto.flashing.remote import Entry, digest
from sim.build import ENTRY_FILES

# A folder named `firmware` is taken for Punto's if this many of its files have our files' names.
_ENOUGH_TO_RECOGNISE = 5
_INLINE_BYTES = 128  # littlefs keeps a file this small inside its folder's blocks.
_FOLDER_BLOCKS = 2

# The SHA-256 of each boot.py and main.py that was released. One that its owner has edited is not
# here, and so is backed up like any other program.
_RELEASED_ENTRY_FILES = {
    "ae69d1a7a7f27c8cb768d551fe5a878411242b5004b4403e217dca0abce882dd",  # Release 1's boot.py
    "b5c13f071e0039745b029e2a1dc239c89ef707fcb13065074cf15423d14b0a3a",  # Release 1's main.py
    "16604c47b78d615c52a6c80ba8c62097acc9b2df1a52a9bc5220e6fcb187e86f",  # Release 2's boot.py
    "e8c089037099b5da6b4f826db5537194a840d9be37127afd7b549f1b21506a02",  # Release 2's main.py
}


@dataclass
class Plan:
    back_up: dict[str, str] = field(default_factory=dict)  # The new name, by the old.
    remove: list[str] = field(default_factory=list)  # A folder comes after its contents.
    send: list[str] = field(default_factory=list)


def places(tree: Iterable[str]) -> list[str]:
    """Where on a board an install of this tree looks. `mip` puts things under lib."""
    games = {"/".join(name.split("/")[:2]) for name in tree if name.startswith("games/")}
    at_root = ["firmware", *ENTRY_FILES, *sorted(games)]
    return at_root + [f"lib/{place}" for place in ("firmware", *ENTRY_FILES)]


def make_plan(
    tree: Mapping[str, bytes], present: Mapping[str, Entry], root_names: Iterable[str]
) -> Plan:
    """`present` is the listing of the tree's `places`."""
    wanted = {name: Entry(len(content), digest(content)) for name, content in tree.items()}
    plan = Plan()
    our_digests = _RELEASED_ENTRY_FILES | {wanted[name].digest for name in ENTRY_FILES}

    def is_foreign(name: str) -> bool:
        return name in present and present[name].digest not in our_digests

    foreign = [name for name in ENTRY_FILES if is_foreign(name)]
    if "firmware" in present and not _is_ours("", present, wanted):
        foreign.append("firmware")
    taken = set(root_names)
    for name in foreign:
        spare_names = (f"{name}.bak{number if number > 1 else ''}" for number in count(1))
        plan.back_up[name] = next(spare for spare in spare_names if spare not in taken)

    left_alone = foreign + [f"lib/{name}" for name in ENTRY_FILES if is_foreign(f"lib/{name}")]
    if not _is_ours("lib/", present, wanted):
        left_alone.append("lib/firmware")
    ours = {name: entry for name, entry in present.items() if not _is_within(name, left_alone)}
    folders = _folders(tree)
    plan.remove = [
        name for name, entry in ours.items() if name not in (folders if entry.size < 0 else tree)
    ]
    changed = [name for name in tree if ours.get(name) != wanted[name]]
    # The file with the version goes late, so that a run that is cut short still shows the old one.
    plan.send = sorted(
        changed, key=lambda name: (name in ENTRY_FILES, _stem(name) == "firmware/__init__", name)
    )
    return plan


def blocks_needed(
    plan: Plan, tree: Mapping[str, bytes], present: Mapping[str, Entry], block_size: int
) -> int:
    """An estimate of the free blocks that the plan takes at its fullest."""

    def blocks(size: int) -> int:
        if size < 0:
            return _FOLDER_BLOCKS
        return -(-size // block_size) if size > _INLINE_BYTES else 0

    kept = {name: entry for name, entry in present.items() if not _is_within(name, plan.back_up)}
    sent = [blocks(len(tree[name])) for name in plan.send]
    replaced = [blocks(kept[name].size) for name in plan.send if name in kept]
    removed = sum(blocks(kept[name].size) for name in plan.remove)
    new_folders = _FOLDER_BLOCKS * len(_folders(tree) - kept.keys())
    # A file's old copy goes only once its new one is whole.
    return sum(sent) + new_folders - sum(replaced) - removed + max(replaced, default=0)


def _is_ours(prefix: str, present: Mapping[str, Entry], wanted: Mapping[str, Entry]) -> bool:
    """Whether the folder `firmware` is Punto of any version, or the start of this one."""
    files = {
        name.removeprefix(prefix): entry
        for name, entry in present.items()
        if _is_within(name, [prefix + "firmware"]) and entry.size >= 0
    }
    known = {_stem(name) for name in files} & {_stem(name) for name in wanted}
    return len(known) >= _ENOUGH_TO_RECOGNISE or files.items() <= wanted.items()


def _stem(name: str) -> str:
    return name.removesuffix(".py").removesuffix(".mpy")


def _folders(tree: Iterable[str]) -> set[str]:
    return {str(folder) for name in tree for folder in PurePosixPath(name).parents[:-1]}


def _is_within(name: str, tops: Iterable[str]) -> bool:
    return any(f"{name}/".startswith(f"{top}/") for top in tops)
