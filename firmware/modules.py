"""Loaded code is what fills the heap, so rarely used code is borrowed and given back."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# The less that is allocated between collections, the closer together lasting objects lie and the
# larger the gaps stay; but a collection is slow.
_LOADING_BYTES = 8192
_FEWEST_BYTES = 2048
_RESERVE_BYTES = 14_000  # What the next screen, or the next module, needs.


def tidy() -> int:
    """Collects, and returns how much may be allocated before doing so again."""
    gc.collect()
    return max(_FEWEST_BYTES, gc.mem_free() - _RESERVE_BYTES)


def load_for_good(name: str) -> None:
    """Import into heap that nothing has used yet.

    The collector takes any word on the stack for a pointer. One to memory that has been freed, and
    that the loader then reuses, would keep 7 KB of its scaffolding alive for good.
    """
    gc.collect()
    plugs = [bytes(200) for _ in range(24)]  # More than the gaps that start-up has left.
    gc.threshold(_LOADING_BYTES)
    __import__(name)
    plugs.clear()


class Borrowed:
    """Unloads, on the way out, every module of ours that was first imported inside the block."""

    def __enter__(self) -> "Borrowed":
        self._threshold = gc.threshold()
        gc.threshold(min(tidy(), _LOADING_BYTES))
        self._kept = _ours()
        self._borrowed: list[ModuleType] = []
        return self

    def detach(self) -> None:
        """Takes the modules out of `sys.modules`, but lets them work until the block ends.

        A background task calls this before it waits, or it would unload others' imports.
        """
        if not self._kept:  # Done already.
            return
        for name in _ours():
            if name not in self._kept:
                self._borrowed.append(sys.modules.pop(name))
                package, _, child = name.rpartition(".")
                if hasattr(sys.modules.get(package), child):
                    delattr(sys.modules[package], child)
        self._kept = []
        gc.threshold(self._threshold)

    def __exit__(self, *error: object) -> None:
        self.detach()
        while self._borrowed:
            # One stale pointer on a stack would otherwise keep all of its code in the heap.
            self._borrowed.pop().__dict__.clear()


def _ours() -> "list[str]":
    return [name for name in sys.modules if name.split(".")[0] in ("firmware", "games")]
