"""The two interpreters that can run the firmware, and how to start each."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import mpy_cross
from filelock import FileLock
from mpremote.romfs import VfsRomWriter

from sim import build
from sim.errors import SimulatorError
from sim.fetched import cache_folder, install_from_conda_forge

RUNTIMES = ("cpython", "micropython")

_RELEASE = "1.29"
_OLDEST_USABLE = (1, 27)
_KEEP_TREES_S = 24 * 3600


def play_command(runtime: str, heap: int | None, port: int, token: str) -> list[str]:
    """Starts a process that calls the simulator back, and runs boot.py and main.py.

    `heap` is in the interpreter's own bytes.
    """
    if runtime == "cpython":
        # Collecting as often as CPython usually does would find nothing, and slow every boot.
        code = "import gc, sys; gc.set_threshold(50_000); "
        code += f"sys.path.append({str(build.PACKAGES)!r}); "
        code += f"from sim.shim.cpython import start; start.play({port}, {token!r})"
        return [sys.executable, "-I", "-S", "-c", code]
    then = f"make_host = start.play({port}, {token!r}); del start; "
    then += "execfile('/lib/boot.py'); host = make_host(); execfile('/lib/main.py')"
    return micropython_command(then, ["-X", f"heapsize={heap}"] if heap else [])


def micropython_command(code: str, options: Sequence[str] = ()) -> list[str]:
    """Runs `code` with the shim's `start` module imported."""
    # A module's path stays in the heap, so the tree is mounted where a board would have it.
    prelude = f"import sys, vfs; vfs.mount(vfs.VfsPosix({str(compiled_tree())!r}), '/lib'); "
    prelude += "sys.path[:] = ['', '.frozen', '/lib']; "
    prelude += "from sim.shim.micropython import rom, start; del rom; "
    return [str(micropython_executable()), *options, "-c", prelude + code]


@cache
def micropython_executable() -> Path:
    """$PUNTO_MICROPYTHON, or one on the PATH, or conda-forge's, installed on first use."""
    if chosen := os.environ.get("PUNTO_MICROPYTHON"):
        if not _is_usable(chosen):
            raise SimulatorError(f"PUNTO_MICROPYTHON: {chosen} is not MicroPython 1.27 or later")
        return Path(chosen).absolute()
    if (on_path := shutil.which("micropython")) and _is_usable(on_path):
        return Path(on_path)
    prefix = cache_folder() / f"micropython-{_RELEASE}"
    executable = prefix / "bin" / "micropython"
    with FileLock(cache_folder() / "install.lock"):
        if not _is_usable(str(executable)):
            shutil.rmtree(prefix, ignore_errors=True)
            _install(prefix)
    return executable


@cache
def compiled_tree() -> Path:
    """The firmware and the shim as .mpy files, in a cache folder named after their contents."""
    files = _tree_files()
    digest = hashlib.sha256(mpy_cross.mpy_cross.encode())
    digest.update(Path(build.__file__).read_bytes())
    for name, path in files.items():
        digest.update(name.encode() + path.read_bytes())
    tree = cache_folder() / "trees" / digest.hexdigest()[:16]
    with FileLock(cache_folder() / "trees.lock"):
        if not tree.is_dir():
            for old in tree.parent.glob("*"):
                if old.stat().st_mtime < time.time() - _KEEP_TREES_S:
                    shutil.rmtree(old, ignore_errors=True)
            unfinished = tree.with_suffix(".new")
            contents = build.contents(files, compiled=True)
            build.write_tree(contents | {"shim.romfs": _shim_image(contents)}, unfinished)
            unfinished.rename(tree)
        tree.touch()
    return tree


def _shim_image(tree: Mapping[str, bytes]) -> bytes:
    """For `sim.shim.micropython.rom`."""
    image = VfsRomWriter()
    for name, content in tree.items():
        if name.startswith("sim/shim/"):
            image.mkfile(name.rpartition("/")[2], content)
    return bytes(image.finalise())


def _tree_files() -> dict[str, Path]:
    shim = build.files_under(build.PACKAGES / "sim" / "shim", "sim/shim")
    return build.firmware_files() | {
        name: path for name, path in shim.items() if "/cpython/" not in name
    }


def _is_usable(executable: str) -> bool:
    try:
        code = "import sys; print(sys.implementation.name, *sys.implementation.version)"
        said = subprocess.run([executable, "-c", code], capture_output=True, text=True, timeout=20)
    except (OSError, subprocess.TimeoutExpired):
        return False
    version = re.match(r"micropython (\d+) (\d+)", said.stdout)
    return bool(version and (int(version[1]), int(version[2])) >= _OLDEST_USABLE)


def _install(prefix: Path) -> None:
    if sys.platform == "win32":
        raise SimulatorError(
            "there is no MicroPython for Windows here: use WSL, or --runtime cpython"
        )
    by_hand = "Put `micropython` on the PATH"
    install_from_conda_forge("MicroPython", f"micropython {_RELEASE}.*", prefix, by_hand)
