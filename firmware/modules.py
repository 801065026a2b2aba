"""Loading code by name, and unloading it again. Loaded code is most of what fills the heap."""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COLLECT_EVERY_BYTES = const(2048)
_HEAP_LIMIT = const(112_000)  # On a board without PSRAM, the radio needs the rest.
_PLENTY = const(64_000)
_WORKING_BYTES = const(8000)  # What building and drawing a screen needs to find free.
_SMALL_PART_BYTES = const(3000)


def load(name: str) -> "Any":
    """Import a module by its full name, and return it.

    Loading makes as much garbage as it does code. If that were left to pile up, the code would be
    scattered over the whole heap, and there would be no large gap left for anything else.
    """
    gc.collect()
    gc.threshold(_COLLECT_EVERY_BYTES)
    try:
        __import__(name)
    finally:
        gc.threshold(-1)  # Back to collecting only when the heap is full.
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


class Parts:
    """Modules that stay loaded for as long as there is room, and are loaded again if need be."""

    def __init__(self, has_memory_limit: bool) -> None:
        self._has_memory_limit = has_memory_limit
        self._loaded: list[str] = []  # The parts, and whatever came in with them.
        self._sizes: dict[str, int] = {}  # How much heap each took, the last time it was loaded.

    def get(self, name: str) -> "Any":
        if name not in sys.modules:
            spare = self.make_room(self._sizes.get(name, _SMALL_PART_BYTES))
            has_company = bool(self._loaded)
            try:
                fits = self._load(name, spare)
            except MemoryError:
                if not has_company:
                    raise
                fits = False
            if has_company and not fits:  # Its size was not known, and it has proved too large.
                self.unload()
                self._load(name, self.spare_bytes())
        return sys.modules[name]

    def make_room(self, size: int) -> int:
        """Unload all the parts, unless `size` bytes are spare already. Returns how many now are."""
        spare = self.spare_bytes()
        if spare < size and self._loaded:
            self.unload()
            spare = self.spare_bytes()
        return spare

    def unload(self) -> None:
        _forget(self._loaded)
        self._loaded = []

    def spare_bytes(self) -> int:
        """How much more could be loaded, and still leave room to work in."""
        gc.collect()
        free = gc.mem_free()
        if free > _PLENTY or not self._has_memory_limit:
            return _PLENTY
        # An ESP32 also counts as free the memory into which its heap could grow, and must not.
        return min(free, _HEAP_LIMIT - gc.mem_alloc()) - _WORKING_BYTES

    def _load(self, name: str, spare_before: int) -> bool:
        """Returns whether it left room to work in."""
        loaded_before = tuple(sys.modules)
        try:
            load(name)
        finally:
            self._loaded += _loaded_since(loaded_before)
        spare = self.spare_bytes()
        self._sizes[name] = spare_before - spare
        return spare >= 0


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
