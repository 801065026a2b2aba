"""Lets a game's modules import under plain pytest, though CPython lacks some of MicroPython's.

Only modules that CPython does not have are supplied, so `asyncio`, `time` and the rest stay real.
They are supplied only to a game or to the firmware, because other projects try `import micropython`
to learn where they are running.
"""

import inspect
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

_HARDWARE = ("machine", "network", "ntptime", "tls")
_NAMES = ("micropython", "framebuf", *_HARDWARE)
_FIRMWARE = Path(__file__).parents[2] / "firmware"


class StandInFinder(Loader):
    """Goes last in `sys.meta_path`, so it hears only of imports that would otherwise fail."""

    def install(self) -> None:
        sys.meta_path.append(self)

    def remove(self) -> None:
        if self in sys.meta_path:
            sys.meta_path.remove(self)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in _NAMES and _is_for_punto(_importing_file()):
            return ModuleSpec(name, self)
        return None

    def exec_module(self, module: ModuleType) -> None:
        contents = vars(module)
        if module.__name__ == "micropython":
            contents["const"] = lambda value: value
        elif module.__name__ == "framebuf":
            drawing = vars(import_module("sim.shim.cpython.framebuf"))
            contents.update({name: drawing[name] for name in drawing if not name.startswith("_")})
        else:
            contents["__getattr__"] = _absent_hardware


class _AbsentHardware:
    """Can be imported and named in annotations, but not used."""

    def __init__(self, *arguments: object, **options: object) -> None:
        raise RuntimeError("a test's own process has no hardware: boot a device with `punto()`")


def _absent_hardware(name: str) -> type[_AbsentHardware]:
    if name.startswith("__"):  # Tools probe every module for names such as `__file__`.
        raise AttributeError(name)
    return _AbsentHardware


def _importing_file() -> Path:
    """The file with the import statement. Python's import machinery lies between it and here."""
    files = (frame.filename for frame in inspect.stack(context=0))
    return Path(next(file for file in files if file != __file__ and not file.startswith("<frozen")))


def _is_for_punto(file: Path) -> bool:
    return any(folder == _FIRMWARE or _is_game(folder) for folder in file.parents)


def _is_game(folder: Path) -> bool:
    entry = folder / "game.py"
    return entry.is_file() and b"async def play(" in entry.read_bytes()
