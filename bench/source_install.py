"""The heap that Punto needs as source and as .mpy: `python -m bench.source_install`.

Each figure is the smallest heap, in steps of 4,000 bytes, in which desktop MicroPython boots,
fetches a shoe, plays three hands and opens the menu.
"""

import tempfile
from bisect import bisect_left
from pathlib import Path

from sim import build
from sim.errors import SimulatorError
from sim.player import Player
from sim.simulator import Options, simulated

HEAPS = range(88_000, 216_000, 4_000)
HANDS = 3
BOARD = "m5stack-core"


def plays_in(heap: int, as_source: bool) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        flash = Path(folder, "flash")
        tree = {"config.json": b'{"wifi": {"ssid": "Home", "password": "not a secret"}}'}
        if as_source:  # The board's root comes first on the import path.
            tree |= build.contents(build.firmware_files(), compiled=False)
        build.write_tree(tree, flash)
        options = Options(BOARD, "micropython", heap, Path(folder), seed=1)
        try:
            with simulated(options) as device:
                player = Player(device)
                player.wait(30_000)
                player.expect("online")
                player.press("center")
                for _ in range(HANDS):
                    player.press_until("top", "REPLAY")
                player.hold("top")
                return player.screen == "MENU"
        except SimulatorError:
            return False


def smallest_heap(as_source: bool) -> int:
    index = bisect_left(HEAPS, True, key=lambda heap: plays_in(heap, as_source))
    if index == len(HEAPS):
        raise SystemExit(f"It does not play even in {HEAPS[-1]:,} bytes.")
    return HEAPS[index]


def main() -> None:
    print(f"{'Install':<10}{'Files':>6}{'Bytes':>10}{'Heap':>10}")
    for name, as_source in ("compiled", False), ("source", True):
        tree = build.contents(build.firmware_files(), compiled=not as_source)
        size = sum(map(len, tree.values()))
        print(f"{name:<10}{len(tree):>6}{size:>10,}{smallest_heap(as_source):>10,}")


if __name__ == "__main__":
    main()
