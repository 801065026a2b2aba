"""Loaded code is what fills the heap, so rarely used code is borrowed and given back."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# How much may be allocated between collections. The less it is, the closer together lasting things
# lie and the larger the gaps stay; but a collection is slow.
LOADING_BYTES = 2048
PLAYING_BYTES = 6144


def load_for_good(name: str, depth: int = 10) -> None:
    """Import from deep in the stack, where no lasting frame will come to lie.

    The collector takes any word on the stack for a pointer. One that an import left behind, inside
    a frame that lasts, would keep 6 KB of the loader's scaffolding alive.
    """
    if depth:
        load_for_good(name, depth - 1)
    else:
        gc.threshold(LOADING_BYTES)
        __import__(name)


class Borrowed:
    """Unloads, on the way out, every module of ours that was first imported inside the block."""

    def __enter__(self) -> "Borrowed":
        gc.collect()
        gc.threshold(LOADING_BYTES)
        self._kept = tuple(sys.modules)
        self._borrowed: list[ModuleType] = []
        return self

    def stop_counting(self) -> None:
        """A background task calls this before it waits, or it would unload others' imports."""
        for name in tuple(sys.modules) if self._kept else ():
            if name not in self._kept and name.split(".")[0] in ("firmware", "games"):
                self._borrowed.append(sys.modules.pop(name))
                package, _, child = name.rpartition(".")
                if hasattr(sys.modules.get(package), child):
                    delattr(sys.modules[package], child)
        self._kept = ()

    def __exit__(self, *error: object) -> None:
        self.stop_counting()
        for module in self._borrowed:
            # One stale pointer on a stack would otherwise keep all of its code in the heap.
            module.__dict__.clear()
