"""How much heap the firmware needs, in a board's bytes, with every game in its fullest state."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bench.figure import Figure
from bench.fullest import TOURS, write_device
from bench.smallest import smallest
from sim import build
from sim.device import Device
from sim.hardware.memory import RADIO_BYTES
from sim.player import Player
from sim.simulator import Options, simulated

_MOST_LIVE = 140_000
_MOST_NEEDED = 160_000
_LEAST_FREE = 40_000
_STEP = 1000
_LEAST_TRIED = 80_000
_STARTER = build.PACKAGES / "punto" / "starter"


class _GaugingPlayer(Player):
    """Measures the live heap whenever the firmware waits for the player."""

    most = 0, ""

    def settle(self) -> None:
        super().settle()
        self.most = max(self.most, (self.device.stats()["heap_used"] or 0, self.screen))


def live_heap(board: str, heap: int) -> list[Figure]:
    """Raises SimulatorError if a tour does not fit in `heap`."""
    figures = []
    for game, tour in TOURS.items():
        with _fullest(board, heap, game) as device:
            player = _GaugingPlayer(device)
            player.settle()
            tour(player)
        size, screen = player.most
        figures.append(Figure(f"Most live heap in {game}, bytes", size, _MOST_LIVE, note=screen))
    with simulated(Options(board, "micropython", heap, game_folder=_STARTER, seed=1)) as device:
        Player(device).settle()
        free = device.stats()["heap_free"] or 0
    return [*figures, Figure("Free beside the starter game, bytes", free, least=_LEAST_FREE)]


def smallest_heap(board: str, heap: int) -> list[Figure]:
    """Baccarat needs the most. Raises SimulatorError if its tour does not fit in `heap`."""

    def tour_within(whole_heap: int) -> None:
        with _fullest(board, whole_heap - RADIO_BYTES, "baccarat") as device:
            player = Player(device)
            player.settle()
            TOURS["baccarat"](player)

    least = smallest(tour_within, _LEAST_TRIED + RADIO_BYTES, heap + RADIO_BYTES, _STEP)
    return [Figure("Smallest heap for baccarat and its pages, bytes", least, _MOST_NEEDED)]


@contextmanager
def _fullest(board: str, heap: int, game: str) -> Iterator[Device]:
    with tempfile.TemporaryDirectory(prefix="punto-") as data:
        write_device(Path(data), board)
        with simulated(
            Options(board, "micropython", heap, Path(data), game=game, seed=1)
        ) as device:
            yield device
