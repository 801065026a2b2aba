"""Finds the firmware's files, and compiles them with mpy-cross."""

import re
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

import mpy_cross

import firmware
from firmware.storage.text_file import decode
from sim import linker
from sim.errors import SimulatorError
from sim.link_plan import PLAN

PACKAGES = Path(firmware.__file__).parent.parent
ENTRY_FILES = ("boot.py", "main.py")  # A board runs these only as source.

LINE_MAP = "firmware/lines.txt"  # Says which file a line of a joined module came from.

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
    """What goes on a board, by path. Give it the firmware's files, and those of any other games."""
    tree = {
        name: (_source(path).encode() if name.endswith(".py") else path.read_bytes())
        for name, path in files.items()
    }
    if not compiled:
        return tree
    modules = _modules(files)
    program = linked(files)
    sources = dict(program.sources)
    for module, name in modules.items():
        source = tree.pop(name).decode()
        if name.startswith("games/"):  # Not linked, so that it outlasts a change in how ours are.
            sources[module] = source

    def place(module: str, line: int) -> str:
        if module in program.sources:
            module, line = program.origin(module, line)
        return f"{files[modules[module]]}, line {line}"

    for module, source in sources.items():
        name = modules.get(module, module.replace(".", "/")).removesuffix(".py")
        tree[name + ".mpy"] = _compile(source, module, place)
    tree[LINE_MAP] = "".join(
        f"{root} from line {offset + 1}: {modules[member]}\n"
        for root, offsets in program.offsets.items()
        for member, offset in offsets.items()
    ).encode()
    return tree


def linked(files: Mapping[str, Path]) -> linker.Linked:
    modules = _modules(files)
    sources = {
        module: _source(files[name])
        for module, name in modules.items()
        if not name.startswith("games/")
    }
    return linker.link(sources, PLAN)


def _modules(files: Mapping[str, Path]) -> dict[str, str]:
    return {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
        for name in files
        if name.endswith(".py") and name not in ENTRY_FILES
    }


def write_tree(tree: Mapping[str, bytes], folder: Path) -> None:
    for name, content in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _source(path: Path) -> str:
    """MicroPython's compiler takes neither UTF-16 nor a byte order mark."""
    try:
        return decode(path.read_bytes())
    except ValueError:
        raise SimulatorError(f"{path} is not UTF-8 or UTF-16 text") from None


def _compile(source: str, name: str, place: Callable[[str, int], str]) -> bytes:
    """`place` says where the author wrote a module's line, as the compiler sees only a copy."""
    with tempfile.TemporaryDirectory() as folder:
        source_file, output = Path(folder, "in.py"), Path(folder, "out.mpy")
        source_file.write_bytes(source.encode())
        # Tracebacks give the module's name for its file: that is in the heap already.
        arguments = ["-s", name, "-o", str(output), str(source_file)]
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            line = re.search(r'File ".*", line (\d+)', complaint)
            where = place(name, int(line[1])) if line else name
            reason = complaint.strip().rpartition("\n")[2]
            raise SimulatorError(f"{where} does not compile: {reason}")
        return output.read_bytes()
