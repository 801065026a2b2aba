"""Finds the firmware's files, and compiles them with mpy-cross."""

import hashlib
import re
import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import mpy_cross

import firmware
from sim.errors import SimulatorError
from sim.fetched import cache_folder
from sim.text import decode

PACKAGES = Path(firmware.__file__).parent.parent
ENTRY_FILES = ("boot.py", "main.py")  # A board runs these only as source.

_GAME_BYTES = 1_000_000
_GAME_FILES = 200
_DIGEST_BYTES = 32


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
        if path.is_file() and not re.search(r"/__pycache__/|/\.|/py\.typed$", name)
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
    files = {
        place: path
        for place, path in files_under(folder, f"games/{name}").items()
        if not place.startswith(f"games/{name}/tests/")
    }
    if (
        len(files) > _GAME_FILES
        or sum(path.stat().st_size for path in files.values()) > _GAME_BYTES
    ):
        raise SimulatorError(
            f"{folder}: a game is at most {_GAME_FILES} files and {_GAME_BYTES:,} bytes"
        )
    return name, files


def contents(files: Mapping[str, Path], compiled: bool) -> dict[str, bytes]:
    """What goes on a board, by path. Give it the firmware's files, and those of any other games."""
    tree = {}
    for name, path in files.items():
        if not name.endswith(".py"):
            tree[name] = path.read_bytes()
        elif compiled and name not in ENTRY_FILES:
            tree[name.removesuffix(".py") + ".mpy"] = _compiled(_source(path), path, _shown(name))
        else:
            tree[name] = _source(path).encode()
    return tree


def write_tree(tree: Mapping[str, bytes], folder: Path) -> None:
    for name, content in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _shown(name: str) -> str:
    """What tracebacks call the file with this path on the board.

    MicroPython keeps that in the heap for good, as it does each module's name. So Punto's own files
    go by their modules' names, which saves 3 KB.
    """
    if not name.startswith("firmware/"):
        return name
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _source(path: Path) -> str:
    """MicroPython's compiler takes neither UTF-16 nor a byte order mark."""
    return decode(path.read_bytes())


@cache
def _compiled(source: str, path: Path, name: str) -> bytes:
    """Compiling the firmware takes seconds, so each name's latest result is kept in the cache.

    It starts with a seal of all that it was made from and of itself, so one that is stale or
    damaged is never used.
    """

    def sealed(result: bytes) -> bytes:
        return _digest(_compiler_digest() + _digest(f"{name}\0{source}".encode()) + result) + result

    entry = Path("compiled", _digest(name.encode()).hex())
    with suppress(OSError):
        kept = (cache_folder() / entry).read_bytes()
        if kept == sealed(kept[_DIGEST_BYTES:]):
            return kept[_DIGEST_BYTES:]
    result = _compile(source, path, name)
    with suppress(OSError):  # Without a cache, it is only slower.
        write_tree({str(entry): sealed(result)}, cache_folder())
    return result


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


@cache
def _compiler_digest() -> bytes:
    """Of mpy-cross, and of this file, which decides its options."""
    return _digest(Path(mpy_cross.mpy_cross).read_bytes() + Path(__file__).read_bytes())


def _compile(source: str, path: Path, name: str) -> bytes:
    """`name` is what the file's tracebacks will call it."""
    with tempfile.TemporaryDirectory() as folder:
        copy, output = Path(folder, "in.py"), Path(folder, "out.mpy")
        copy.write_bytes(source.encode())
        arguments = ["-s", name, "-o", str(output), str(copy)]
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            line = re.search(r'File ".*", line (\d+)', complaint)
            where = f"{path}, line {line[1]}" if line else path
            reason = complaint.strip().rpartition("\n")[2]
            raise SimulatorError(f"{where} does not compile: {reason}")
        return output.read_bytes()
