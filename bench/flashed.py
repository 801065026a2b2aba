"""A device that runs from littlefs exactly as `punto flash` left it.

The firmware is found there before the simulator's own copy, since a board looks in `/` first.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest import mock

from bench.stopwatch import Stopwatch
from sim import build, runtimes
from sim.boards import BOARDS
from sim.device import Device
from sim.errors import SimulatorError
from sim.simulator import Options, simulated
from sim.virtual_board import virtual_board

HEAP = 112_000  # What an ESP32 without PSRAM can spare.

_PROBE = Path(__file__).with_name("probe.py")


@contextmanager
def flashed(board: str, heap: int, stopwatch: Stopwatch | None = None) -> Iterator[Device]:
    """A newly flashed device. With a stopwatch, it carries the probe."""
    with tempfile.TemporaryDirectory(prefix="punto-") as folder:
        data = Path(folder)
        image = shutil.copy(_image(), data / "flash.img")
        # The image has its own config.json, which the shim would replace with the folder's.
        prelude = "from sim.shim.micropython import littlefs; littlefs.copy_config = int; "
        if stopwatch:
            touch_select = f"pin {BOARDS[board].wires.get('touch_cs')}"
            given = {"IMAGE": str(image), "TOUCH_SELECT": touch_select}
            prelude += f"execfile({str(_PROBE)!r}, {given!r}); "
        options = Options(board, "micropython", heap, data, littlefs=True, seed=1)
        with _running_first(prelude), simulated(options) as device:
            if stopwatch:
                stopwatch.attach(device)
            yield device


def _running_first(prelude: str) -> AbstractContextManager[object]:
    plain = runtimes.micropython_command
    return mock.patch.object(
        runtimes, "micropython_command", lambda code, options: plain(prelude + code, options)
    )


@cache
def _image() -> Path:
    """Flashing takes a while, so the image is kept until the firmware or the installer changes."""
    installer = sorted((build.PACKAGES / "punto" / "flashing").glob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in installer)).hexdigest()
    image = runtimes.compiled_tree() / f"flashed-{digest[:16]}.img"
    if not image.exists():
        with tempfile.TemporaryDirectory(dir=image.parent) as folder:
            _flash(Path(folder))
            Path(folder, "flash.img").replace(image)
    return image


def _flash(data: Path) -> None:
    with virtual_board(Options(runtime="micropython", data=data, seed=1), 0) as board:
        # The board restarts into Punto, and the image must be taken before that saves anything.
        snapshots: list[bytes] = []

        def take_snapshot(event: dict[str, Any]) -> None:
            if event["event"] == "boot":
                snapshots.append(bytes(board.hardware.flash.blocks))

        board.console.on_event.append(take_snapshot)
        command = [sys.executable, "-m", "punto", "flash", "--port", board.url]
        with subprocess.Popen([*command, "--board", "reference"], stdout=sys.stderr) as installer:
            while installer.poll() is None:
                board.keep_pace()
                board.run(20)
        if installer.returncode or not board.run(60_000, lambda: bool(snapshots)):
            raise SimulatorError("the virtual board could not be flashed")
    (data / "flash.img").write_bytes(snapshots[0])
