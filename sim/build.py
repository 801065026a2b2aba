"""Finds the firmware's files, and compiles them with mpy-cross."""

import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import mpy_cross

import firmware
from firmware.storage.text_file import decode
from sim.errors import SimulatorError

PACKAGES = Path(firmware.__file__).parent.parent
ENTRY_FILES = ("boot.py", "main.py")  # A board runs these only as source.

_GAME_BYTES = 1_000_000
_GAME_FILES = 200


def entry_folder() -> Path:
    """The checkout's root, or where a wheel puts the two files."""
    installed = PACKAGES / "punto" / "entry"
    return installed if installed.is_dir() else PACKAGES


def files_under(folder: Path, prefix: str) -> dict[str, Path]:
    """By their paths on a board."""
    found = {f"{prefix}/{path.relative_to(folder).as_posix()}": path for path in folder.rglob("*")}
    return {
        name: path
        for name, path in sorted(found.items())
        if path.is_file() and "/__pycache__/" not in name and "/." not in name
    }


def firmware_files() -> dict[str, Path]:
    entry_files = {name: entry_folder() / name for name in ENTRY_FILES}
    return files_under(PACKAGES / "firmware", "firmware") | entry_files


def game_files(folder: Path) -> tuple[str, dict[str, Path]]:
    """The name and the files of a game from outside the checkout."""
    name = folder.resolve().name.lower().replace("-", "_").replace(" ", "_")
    if not (folder / "game.py").is_file():
        raise SimulatorError(f"{folder} is not a game's folder: it has no game.py")
    if not (name.isascii() and name.isidentifier()) or len(name) > 12:
        raise SimulatorError(f"{folder}: name a game's folder with up to 12 letters, digits and _")
    if (PACKAGES / "firmware" / "games" / name).is_dir():
        raise SimulatorError(f"{folder}: Punto has its own {name}, so give the folder another name")
    files = files_under(folder, f"games/{name}")
    if (
        len(files) > _GAME_FILES
        or sum(path.stat().st_size for path in files.values()) > _GAME_BYTES
    ):
        raise SimulatorError(
            f"{folder}: a game is at most {_GAME_FILES} files and {_GAME_BYTES:,} bytes"
        )
    return name, files


def contents(files: Mapping[str, Path], compiled: bool) -> dict[str, bytes]:
    """What goes on a board, by path. Compiling turns a module's .py into .mpy."""
    tree = {}
    for name, path in files.items():
        if not name.endswith(".py"):
            tree[name] = path.read_bytes()
        elif compiled and name not in ENTRY_FILES:
            tree[name.removesuffix(".py") + ".mpy"] = _compile(_source(path), name)
        else:
            tree[name] = _source(path)
    return tree


def write_tree(tree: Mapping[str, bytes], folder: Path) -> None:
    for name, content in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _source(path: Path) -> bytes:
    """MicroPython's compiler takes neither UTF-16 nor a byte order mark."""
    try:
        return decode(path.read_bytes()).encode()
    except ValueError:
        raise SimulatorError(f"{path} is not UTF-8 or UTF-16 text") from None


def _compile(source: bytes, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source_file, output = Path(folder, "in.py"), Path(folder, "out.mpy")
        source_file.write_bytes(source)
        # The name is kept in the heap, for tracebacks, so it leaves out the part that all share.
        arguments = ["-s", name.removeprefix("firmware/"), "-o", str(output), str(source_file)]
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            raise SimulatorError(f"{name} does not compile:\n{complaint.strip()}")
        return output.read_bytes()
