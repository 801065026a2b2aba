"""The fetching stage of a board without PSRAM: its smallest heap, and how long the player waits."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from bench.figure import Figure
from bench.smallest import smallest
from sim import heap, runtimes
from sim.device import Device
from sim.errors import SimulatorError
from sim.hardware.memory import FIRST_HEAP_BYTES, RADIO_BYTES
from sim.player import Player
from sim.simulator import Options, simulated

SHOES_IN_A_STAGE = 5  # Of baccarat's eight decks.
_MODE = b"fetch"  # As in `firmware.drivers.modes`, which only a board can import.


@contextmanager
def stage_held_to(device: Device, board_bytes: int) -> Iterator[None]:
    """Starts the stage, and only the stage, in a heap of this size."""
    plain, hardware = runtimes.play_command, device.hardware

    def command(runtime: str, cap: int | None, port: int, token: str) -> list[str]:
        if hardware.rtc_memory.startswith(_MODE):
            cap = heap.to_desktop(board_bytes - RADIO_BYTES)
        return plain(runtime, cap, port, token)

    hardware.memory.radio_bytes = 0  # The radio's memory is outside a heap of this size.
    with mock.patch.object(runtimes, "play_command", command):
        yield


def smallest_heap(board: str, game_heap: int) -> list[Figure]:
    def stock_up(board_bytes: int) -> None:
        options = Options(board, "micropython", game_heap, https=True, littlefs=True, seed=1)
        with simulated(options) as device, stage_held_to(device, board_bytes):
            Player(device).settle()
            if len(device.hardware.sockets.request_times) != 2 * SHOES_IN_A_STAGE:
                raise SimulatorError("the stage did not fill the stock at its first try")

    least = smallest(stock_up, 30_000, 80_000, 500)
    return [Figure("Smallest heap for the fetching stage, bytes", least, FIRST_HEAP_BYTES)]


def first_hand(board: str, game_heap: int) -> list[Figure]:
    """A new device has no shoe in stock. The interpreter's own time is not counted here."""
    figures = []
    for game, preset in ("baccarat", ""), ("blackjack", "casino"), ("blackjack", "classic"):
        options = Options(board, "micropython", game_heap, https=True, seed=1, game=game)
        options.game_options = {"preset": preset} if preset else {}
        with simulated(options) as device:
            Player(device).settle()
            name = f"First hand of {preset} {game}, simulated s".replace("  ", " ")
            note = f"{len(device.hardware.internet.handshakes)} handshake"
            figures.append(Figure(name, device.hardware.clock.now / 1000, 15, 1, note))
    return figures
