"""Loaded code is what fills the heap, so rarely used code is borrowed and given back."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


class Borrowed:
    """Unloads, on the way out, every module of ours that was first imported inside the block."""

    def __enter__(self) -> "Borrowed":
        gc.collect()  # Code then loads into whole gaps, not between scraps of garbage.
        self._kept = tuple(sys.modules)
        self._borrowed: list[ModuleType] = []
        return self

    def stop_counting(self) -> None:
        """A background task calls this before it waits, or it would unload others' imports."""
        for name in tuple(sys.modules) if self._kept else ():
            if name not in self._kept and name.startswith(("firmware.", "games.")):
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
