"""Baccarat's costs on real MicroPython, for each panel size: `make bench`."""

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.table import Table

from bench import stopwatch
from bench.esp32_model import slowdown
from firmware.storage.saves import checksum
from sim.console import Event
from sim.errors import SimulatorError
from sim.player import Player
from sim.simulator import Options, simulated

BOARDS = ("reference", "feather-s2-reverse", "m5stack-core")
HEAP = 112_000
_HEAP_STEP = 2000
_PRESSES = 9
_PROBE_BYTES = 4000
_INTERPRETER_START_MS = 600

Figures = dict[str, str]


def options(board: str, heap: int = HEAP) -> Options:
    return Options(board, "micropython", heap, seed=1)


def play_a_shoe(player: Player, after_press: Callable[[], None] = lambda: None) -> list[Event]:
    """Returns its coups. Raises SimulatorError if memory ran out, even for a fetch."""
    events: list[Event] = []
    player.device.console.on_event.append(events.append)
    player.settle()
    player.press("center")
    while not any(event.get("shoe") == 2 for event in events):
        player.press("top")
        after_press()
        if any(event["event"] == "trouble" for event in events):
            raise SimulatorError("a fetch ran out of memory")
    return [event for event in events if event["event"] == "coup"]


def live_heap(player: Player) -> int:
    return player.device.stats()["heap_used"] or 0


def during_a_fetch(board: str) -> Figures:
    """A slow service, so that hands are played while a shoe arrives."""
    chosen = options(board)
    chosen.faults = ["slow-link"]
    with simulated(chosen) as device:
        player = Player(device)
        player.settle()
        player.press("center")
        heap = [live_heap(player)]
        for _ in range(3 * _PRESSES):
            player.press("top")
            heap.append(live_heap(player))
    return {"Most live heap during a fetch": f"{max(heap):,}"}


def over_a_shoe(board: str) -> Figures:
    with simulated(options(board)) as device:
        player, spi, panel = Player(device), device.hardware.spi, device.hardware.panel
        player.wait(5000)
        before = spi.bytes_sent
        player.press("center")
        chip = spi.bytes_sent - before
        sent, changed, requests = (
            spi.bytes_sent,
            panel.pixels_changed,
            len(device.hardware.sockets.request_times),
        )
        heap = [live_heap(player)]
        hands = len(play_a_shoe(player, lambda: heap.append(live_heap(player))))
        ratio = (spi.bytes_sent - sent) / (2 * (panel.pixels_changed - changed))
        requests = len(device.hardware.sockets.request_times) - requests
        before = spi.bytes_sent
        player.wait(600_000)
        width, height = device.hardware.board.glass.size
        return {
            "Most live heap, bytes": f"{max(heap):,}",
            "SPI bytes to add a chip": f"{chip:,} ({chip / (2 * width * height):.1%})",
            "SPI bytes to changed bytes": f"{ratio:.2f}",
            "Pixels sent twice": f"{panel.pixels_sent_twice:,}",
            "Bytes in ten idle minutes": f"{spi.bytes_sent - before:,}",
            "HTTP requests a hand": f"{requests / hands:.3f}",
        }


def smallest_heap(board: str) -> Figures:
    """Searched upwards, since a heap that is too small fails within a hand or two."""
    for heap in range(90_000, 2 * HEAP, _HEAP_STEP):
        try:
            with simulated(options(board, heap)) as device:
                play_a_shoe(Player(device))
        except SimulatorError:
            continue
        return {"Smallest heap for a shoe": f"{heap:,}"}
    raise SimulatorError("no heap was large enough")


def latency(board: str) -> Figures:
    marks: list[float] = []
    first: dict[str, list[float]] = {}
    whole: dict[str, list[float]] = {}
    with stopwatch.probed(), simulated(options(board, HEAP + _PROBE_BYTES)) as device:
        player = Player(device)

        def press(kind: str, button: str) -> None:
            seen = len(stopwatch.wakes(device))
            player.press(button)
            mark, answer, *_ = (wake for wake in stopwatch.wakes(device)[seen:] if wake.first_pixel)
            marks.append(mark.first_pixel)
            first.setdefault(kind, []).append(answer.first_pixel)
            whole.setdefault(kind, []).append(answer.last_pixel)

        player.wait(5000)
        for _ in range(_PRESSES):
            press("chip", "center")
            press("deal", "top")
            while player.screen != "REPLAY":
                press("go on" if player.screen == "DEAL" else "settle", "top")
            press("new bet", "bottom")
        player.hold("top")
        for _ in range(_PRESSES):
            press("menu", "bottom")
    return {"Press to first pixel, ms (modelled)": f"{statistics.median(marks):.0f}"} | {
        f"{kind.capitalize()}: first, last pixel, ms (modelled)": (
            f"{statistics.median(first[kind]):.0f}, {statistics.median(whole[kind]):.0f}"
        )
        for kind in first
    }


def start_up(board: str) -> Figures:
    with tempfile.TemporaryDirectory() as data:
        chosen = options(board, HEAP + _PROBE_BYTES)
        chosen.data = Path(data)
        with simulated(chosen) as device:
            Player(device).wait(5000)
        chosen.faults = ["wifi-off"]
        times = []
        for _ in range(5):
            with stopwatch.probed(), simulated(chosen) as device:
                Player(device).settle()
                busy = stopwatch.wakes(device)[0].idle_again
                times.append(_INTERPRETER_START_MS + device.hardware.clock.now + busy)
    return {"Power-on to playable, s (modelled)": f"{statistics.median(times) / 1000:.1f}"}


def with_age(board: str) -> Figures:
    """The same cards on a new device, and on one whose save and journal are 9,990 hands old."""
    figures = {}
    for played in 0, 9990:
        with tempfile.TemporaryDirectory() as data:
            chosen = options(board)
            chosen.data = Path(data)
            _write_past(chosen.data / "flash" / "saves", played)
            with simulated(chosen) as device:
                player = Player(device)
                player.wait(5000)
                player.press("center")
                for _ in range(10):
                    before = device.stats()
                    player.press_until("top", "REPLAY")
                after = device.stats()
        sent, writes = (
            (after[key] or 0) - (before[key] or 0) for key in ("spi_bytes", "flash_writes")
        )
        figures[f"Hand {played + 10:,}: SPI, writes, heap"] = (
            f"{sent:,}; {writes}; {after['heap_used']:,}"
        )
    return figures


def _write_past(folder: Path, hands: int) -> None:
    folder.mkdir(parents=True)
    if hands:
        totals = {"hands": hands, "player": hands, "staked": 1000 * hands, "net": 0}
        line = b"game.baccarat " + json.dumps({"totals": totals}).encode()
        (folder / "state").write_bytes(b"punto-save 1 %08x\n%b\n" % (checksum([line]), line))
        for name in "baccarat.log", "baccarat.log.old":
            (folder / name).write_text(f"{hands} 123 9SKD 8HQC player:1000 1000 100000\n" * 170)


def hundred_hands_on_cpython() -> float:
    """Seconds, start-up included."""
    started = time.monotonic()
    with simulated(Options(seed=1)) as device:
        player = Player(device)
        player.settle()
        player.press("center")
        for _ in range(100):
            player.press_until("top", "REPLAY")
    return time.monotonic() - started


def main() -> None:
    measures = (over_a_shoe, during_a_fetch, smallest_heap, latency, start_up, with_age)
    columns = [
        {key: value for measure in measures for key, value in measure(board).items()}
        for board in BOARDS
    ]
    table = Table(
        "Figure", *BOARDS, caption=f"An ESP32 is modelled as {slowdown():.0f} times slower."
    )
    for figure in columns[0]:
        table.add_row(figure, *(column[figure] for column in columns))
    Console(width=110).print(table)
    print(f"100 hands, headless on CPython: {hundred_hands_on_cpython():.0f} s")


if __name__ == "__main__":
    main()
