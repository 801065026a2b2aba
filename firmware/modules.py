"""Loading code by name, and unloading it again. It is for code that runs rarely, such as a page."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
        self._loaded_before = [""] * len(sys.modules)  # A list that grew would need twice the room.
        for index, name in enumerate(sys.modules):
            self._loaded_before[index] = name
        return self

    def __exit__(self, *error: object) -> None:
        for name in [name for name in sys.modules if name not in self._loaded_before]:
            if name.split(".")[0] in ("firmware", "games"):
                del sys.modules[name]
                # Importing a module also makes it an attribute of its package.
                package, _, child = name.rpartition(".")
                if hasattr(sys.modules.get(package), child):
                    delattr(sys.modules[package], child)
