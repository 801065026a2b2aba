"""The heap that Punto needs as source and as .mpy: `python -m bench.source_install`.

Each figure is the smallest heap, in a board's bytes and in steps of 2,000, in which desktop
MicroPython fetches over HTTPS through the stage, plays three hands of baccarat, opens its largest
pages, and starts the other games. An ESP32 without PSRAM gives a game 160,000.
"""

import tempfile
from pathlib import Path

from bench.hands import baccarat_hands, leave_menu, open_menu
from bench.smallest import smallest
from firmware import GAMES
from sim import build
from sim.errors import SimulatorError
from sim.hardware.memory import RADIO_BYTES
from sim.player import Player
from sim.simulator import Options, simulated

TOO_SMALL, ENOUGH, STEP = 134_000, 198_000, 2_000
HANDS = 3
PAGES = ("Roads", "Odds", "History")
BOARD = "m5stack-core"


def play_within(heap: int, as_source: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        flash = Path(folder, "flash")
        tree = {"config.json": b'{"wifi": {"ssid": "Home", "password": "not a secret"}}'}
        if as_source:  # The board's root comes first on the import path.
            tree |= build.contents(build.firmware_files(), compiled=False)
        build.write_tree(tree, flash)
        options = Options(
            BOARD, "micropython", heap - RADIO_BYTES, Path(folder), https=True, seed=1
        )
        with simulated(options) as device:
            _play(Player(device))


def _play(player: Player) -> None:
    player.settle()
    player.expect("online")
    list(baccarat_hands(player, HANDS))
    for page in PAGES:
        open_menu(player, page)
        leave_menu(player)
    for game in GAMES[1:]:
        open_menu(player, "Games", game)


def smallest_heap(as_source: bool) -> int:
    try:
        return smallest(lambda heap: play_within(heap, as_source), TOO_SMALL, ENOUGH, STEP)
    except SimulatorError:
        raise SystemExit(f"It does not play even in {ENOUGH:,} bytes.") from None


def main() -> None:
    print(f"{'Install':<10}{'Files':>6}{'Bytes':>10}{'Heap':>10}")
    for name, as_source in ("compiled", False), ("source", True):
        tree = build.contents(build.firmware_files(), compiled=not as_source)
        size = sum(map(len, tree.values()))
        print(f"{name:<10}{len(tree):>6}{size:>10,}{smallest_heap(as_source):>10,}")


if __name__ == "__main__":
    main()
