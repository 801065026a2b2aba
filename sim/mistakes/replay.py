"""Plays a crash again on another device.

On MicroPython the guards would take heap from the game, and so change what is being tested. So a
game runs there unchecked, and if it crashes, the same presses are made on CPython to learn why.
"""

import json
import shutil
from functools import partial
from pathlib import Path

from firmware.storage.saves import CURRENT
from sim.device import Device
from sim.hardware.assembly import Hardware

_MOST_MOVES = 1000  # Each press is two. More would keep the author waiting for the traceback.
_LAST_WAIT_MS = 1000


class Recording:
    """The data folder as it was at the latest boot, and the buttons' moves since then."""

    def __init__(self, hardware: Hardware, data: Path, copy: Path) -> None:
        self.data_at_boot = copy
        self._data = data
        self._clock = hardware.clock
        self._booted_at = 0
        self._moves: list[tuple[int, str, tuple[object, ...]]] = []  # When, and which call.
        hardware.buttons.on_press.append(partial(self._note, "press"))
        hardware.buttons.on_touch.append(partial(self._note, "touch_glass"))

    def start(self) -> None:
        shutil.rmtree(self.data_at_boot, ignore_errors=True)
        shutil.copytree(self._data, self.data_at_boot, ignore=shutil.ignore_patterns("*.lock"))
        self._booted_at, self._moves = self._clock.now, []

    def crash_on(self, device: Device) -> str:
        """Makes the same moves at the same times. Returns the traceback, or "" if there is none."""
        device.stops_on_crash = False

        def crashes_by(ms: int) -> bool:
            wait = max(0, ms - device.hardware.clock.now)
            return device.run(wait, lambda: bool(device.console.crash))

        if len(self._moves) > _MOST_MOVES:
            return ""
        for ms, move, arguments in self._moves:
            if crashes_by(ms):
                break
            getattr(device.hardware.buttons, move)(*arguments)
        end = self._clock.now - self._booted_at + _LAST_WAIT_MS
        return device.output() if crashes_by(end) else ""

    def has_saved_false_json(self) -> bool:
        """MicroPython writes a set as `{1, 2}`, and reads that back as `{1: 2}` without a word."""
        try:
            for line in (self._data / "flash" / CURRENT).read_bytes().splitlines():
                if line.startswith(b"game."):
                    json.loads(line.partition(b" ")[2])
        except FileNotFoundError:
            return False
        except ValueError:
            return True
        return False

    def _note(self, move: str, *arguments: object) -> None:
        self._moves.append((self._clock.now - self._booted_at, move, arguments))
