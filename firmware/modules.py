"""Loaded code is what fills the heap, so rarely used code is borrowed and given back."""

import gc
import sys


class Borrowed:
    """Unloads, on the way out, every module of ours that was first imported inside the block.

    A module that a local name still refers to lives on until that function returns.
    """

    def __enter__(self) -> None:
        gc.collect()  # Code then loads into whole gaps, not between scraps of garbage.
        self._kept = tuple(sys.modules)

    def __exit__(self, *error: object) -> None:
        for name in tuple(sys.modules):
            if name not in self._kept and name.startswith(("firmware.", "games.")):
                del sys.modules[name]
                package, _, child = name.rpartition(".")
                if hasattr(sys.modules.get(package), child):
                    delattr(sys.modules[package], child)
