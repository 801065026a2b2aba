"""Loading code by name, and unloading it again. Loaded code is most of what fills the heap."""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COLLECT_EVERY_BYTES = const(4096)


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
        for name in list(sys.modules):
            if name not in self._loaded_before and name.split(".")[0] in ("firmware", "games"):
                _forget(name)


def _forget(name: str) -> None:
    del sys.modules[name]
    # Importing a module also makes it an attribute of its package.
    package, _, child = name.rpartition(".")
    if hasattr(sys.modules.get(package), child):
        delattr(sys.modules[package], child)
