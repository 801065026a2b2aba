"""Loading code by name, and unloading it again. Loaded code is most of what fills the heap."""

import asyncio
import gc
import sys

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence
    from typing import Any

_HEAP_LIMIT = const(112_000)  # On a board without PSRAM, the radio needs the rest.
_AMPLE_HEAP = const(192_000)  # No such board has this much, counting the radio's share.
WORKING_BYTES = const(6000)  # For building a screen and sending it, or for a save.
_USUAL_PART_BYTES = const(2500)


def load(name: str) -> "Any":
    """Import a module by its full name, and return it."""
    __import__(name)
    return sys.modules[name]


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


async def letting_go(job: "Awaitable[Any]") -> "Any":
    """Await `job`, and then drop it. Use it for a task that runs borrowed code.

    MicroPython's queue of tasks can go on pointing at one that has ended. That would keep its
    coroutine in memory, with all the code that the coroutine has used.
    """
    try:
        return await job
    finally:
        del job


class Parts:
    """Modules that stay loaded while the heap has room. When it has not, they are all unloaded."""

    def __init__(self, has_memory_limit: bool) -> None:
        self._is_short = has_memory_limit and gc.mem_free() + gc.mem_alloc() < _AMPLE_HEAP
        self._loaded: list[str] = []  # The parts, and whatever came in with them.
        self._sizes: dict[str, int] = {}  # How much heap each took, the last time it was loaded.
        self._is_careful = False
        self._is_crowded = False  # Whether they have left too little room to work in.

    def get(self, name: str) -> "Any":
        if name not in sys.modules:
            self.attempt(self._load, name)
        return sys.modules[name]

    def attempt(self, work: "Callable[..., Any]", *arguments: object) -> "Any":
        """Call `work`. If it finds no gap large enough, unload the parts and call it again."""
        try:
            return work(*arguments)
        except MemoryError:
            self.be_careful()
            return work(*arguments)

    def be_careful(self) -> None:
        """After a MemoryError. Until a screen is next sent, each part is loaded by itself."""
        self.unload()
        self._is_careful = True

    def make_room(self, size: int) -> int:
        """Unload the parts unless `size` bytes are free. Returns how many are free then."""
        room = self.room()
        if room < size and self._loaded:
            self.unload()
            room = self.room()
        return room

    def leave_working_room(self) -> None:
        """Call it when the parts have done their work. The last may have been too large to stay."""
        if self._is_crowded:
            self.unload()
        self._is_careful = False
        self.pack_tightly(False)

    def unload(self) -> None:
        _forget(self._loaded)
        self._loaded.clear()
        self._is_crowded = False

    async def start_afresh(self) -> None:
        """Unload every part, and make sure that its memory comes back.

        The collector takes any word on the stack for a pointer, even a leftover one, and so it can
        keep an unloaded part alive. A new task starts with next to nothing on the stack.
        """
        self.unload()
        await asyncio.create_task(_collect())

    def pack_tightly(self, is_on: bool) -> None:
        """While this is on, a short heap is collected often, which is slow.

        MicroPython never moves an object, and a module's first import leaves its names in the heap
        for good. Garbage would push them apart, until no large gap was left between them.
        """
        gc.threshold(self.room() // 10 if is_on and self._is_short else -1)

    def room(self) -> int:
        """How many bytes are free. Finding out takes a collection, which a large heap is spared."""
        if not self._is_short:
            return _AMPLE_HEAP
        gc.collect()
        # An ESP32 also counts as free the memory into which its heap could grow, and must not.
        return min(gc.mem_free(), _HEAP_LIMIT - gc.mem_alloc())

    def _load(self, name: str) -> None:
        """A part that has been here before brings no new names, so it can be loaded quickly."""
        size = self._sizes.get(name, 0)
        if self._is_careful:
            self.unload()
        room_before = self.make_room((size or _USUAL_PART_BYTES) + WORKING_BYTES)
        self.pack_tightly(self._is_careful or not size)
        loaded_before = list(sys.modules)
        self._loaded.append(name)  # Now, since the heap may be too full for that afterwards.
        try:
            module = load(name)
            self._loaded += _loaded_since(loaded_before)
        except Exception:
            self.unload()  # This comes first, to make room for the next line.
            _forget(_loaded_since(loaded_before))
            raise
        room = self.room()
        self._sizes[module.__name__] = room_before - room  # That name is in the heap already.
        self._is_crowded = room < WORKING_BYTES


async def _collect() -> None:
    gc.collect()


def _loaded_since(loaded_before: "Sequence[str]") -> "list[str]":
    return [name for name in sys.modules if name not in loaded_before]


def _forget(names: "list[str]") -> None:
    for name in names:
        package, _, child = name.rpartition(".")
        if name.split(".")[0] in ("firmware", "games"):
            sys.modules.pop(name, None)
            # Importing a module also makes it an attribute of its package.
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
