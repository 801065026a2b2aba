"""Loading code by name, and unloading it again. Loaded code is most of what fills the heap."""

import asyncio
import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HEAP_LIMIT = const(112_000)  # On a board without PSRAM, the radio needs the rest.
_AMPLE_HEAP = const(192_000)  # No such board has this much, counting the radio's share.
_PLENTY = const(64_000)
_WORKING_BYTES = const(6000)  # What a part needs to find free, to build a screen.
_SMALL_PART_BYTES = const(3000)
_LEAST_GARBAGE_BYTES = const(1024)


def load(name: str) -> "Any":
    """Import a module by its full name, and return it.

    MicroPython never moves an object. If garbage piled up until the heap was full, whatever lives
    on would be scattered all over it, and no large gap would be left. So the collector runs often
    during an import, and afterwards whenever garbage has taken a third of the room that is left.
    """
    gc.collect()
    gc.threshold(_LEAST_GARBAGE_BYTES)
    try:
        __import__(name)
    finally:
        room = _room()
        gc.threshold(max(room // 3, _LEAST_GARBAGE_BYTES) if room < _PLENTY else -1)
    return sys.modules[name]


def _room() -> int:
    gc.collect()
    free, used = gc.mem_free(), gc.mem_alloc()
    # An ESP32 also counts as free the memory into which its heap could grow, and must not.
    return _PLENTY if free + used > _AMPLE_HEAP else min(free, _HEAP_LIMIT - used)


class Borrowed:
    """Forgets, on the way out, every module of ours that was first imported inside the block.

    The collector then frees a module's code once nothing uses it. An object that outlives the
    block goes on working, and keeps its module in memory for as long as it lives.
    """

    def __enter__(self) -> "Borrowed":
        self._loaded_before = tuple(sys.modules)
        return self

    def __exit__(self, *error: object) -> None:
        _forget(_loaded_since(self._loaded_before))


class Parts:
    """Modules that stay loaded for as long as there is room, and are loaded again if need be."""

    def __init__(self, has_memory_limit: bool) -> None:
        self._is_short = has_memory_limit and _room() < _PLENTY
        self._loaded: list[list[str]] = []  # Each part in turn, with whatever came in with it.
        self._sizes: dict[str, int] = {}  # How much heap each took, the last time it was loaded.

    def get(self, name: str) -> "Any":
        if name not in sys.modules:
            room = self.make_room(self._sizes.get(name, _SMALL_PART_BYTES) + _WORKING_BYTES)
            has_company = bool(self._loaded)
            try:
                fits = self._load(name, room) >= _WORKING_BYTES
            except MemoryError:
                if not has_company:
                    raise
                fits = False
            if has_company and not fits:  # It has proved larger than was thought.
                self.unload()
                self._load(name, self.room())
        return sys.modules[name]

    def make_room(self, size: int) -> int:
        """Unload parts until `size` bytes are free, or none is left. Returns how many are free.

        The latest goes first, since it may have imported an earlier one.
        """
        while (room := self.room()) < size and self._loaded:
            _forget(self._loaded.pop())
        return room

    def unload(self) -> None:
        while self._loaded:
            _forget(self._loaded.pop())

    async def start_afresh(self) -> None:
        """Unload every part, and make sure that its memory comes back.

        The collector takes any word on the stack for a pointer, even a leftover one, and so it can
        keep an unloaded part alive. A new task starts with next to nothing on the stack.
        """
        self.unload()
        await asyncio.create_task(_collect())

    def room(self) -> int:
        """How many bytes are free. Finding out takes a collection, which a large heap is spared."""
        return _room() if self._is_short else _PLENTY

    def _load(self, name: str, room_before: int) -> int:
        """Returns the room that it has left."""
        loaded_before = tuple(sys.modules)
        try:
            name = load(name).__name__  # This copy of the name is in the heap already.
        finally:
            self._loaded.append(_loaded_since(loaded_before))
        room = self.room()
        self._sizes[name] = room_before - room
        return room


async def _collect() -> None:
    gc.collect()


def _loaded_since(loaded_before: "tuple[str, ...]") -> "list[str]":
    return [name for name in sys.modules if name not in loaded_before]


def _forget(names: "list[str]") -> None:
    for name in names:
        package, _, child = name.rpartition(".")
        if name.split(".")[0] in ("firmware", "games"):
            sys.modules.pop(name, None)
            # Importing a module also makes it an attribute of its package.
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
