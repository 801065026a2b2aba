"""What playing sends to the panel, the service and the flash, and what it costs the simulator."""

import json
import tempfile
from pathlib import Path

from bench.figure import Figure
from bench.flashed import flashed
from bench.hands import FETCH_MS, baccarat_hands
from firmware.storage.record import checksum
from sim.console import Event
from sim.player import Player
from sim.simulator import Options, simulated


def traffic(board: str, heap: int) -> list[Figure]:
    """Over one whole shoe of baccarat."""
    with flashed(board, heap) as device:
        player, hardware = Player(device), device.hardware
        spi, panel = hardware.spi, hardware.panel
        player.wait(FETCH_MS)
        before_chip = spi.bytes_sent
        player.press("center")
        chip = spi.bytes_sent - before_chip

        sent, changed = spi.bytes_sent, panel.pixels_changed
        messages = device.messages
        hands = _play_a_shoe(player)
        sent, changed = spi.bytes_sent - sent, 2 * (panel.pixels_changed - changed)
        messages = device.messages - messages
        requests = hardware.stand_in.requests if hardware.stand_in else []
        asked = len(requests) / sum("draw" in path for path in requests)  # For each shoe.

        before_idling = spi.bytes_sent
        player.wait(600_000)
        idle = spi.bytes_sent - before_idling
    width, height = hardware.board.glass.size
    chip_percent = 100 * chip / (2 * width * height)
    return [
        Figure("SPI to add a chip, % of a frame", chip_percent, 5, 1, f"{chip:,} bytes"),
        Figure("SPI bytes for each byte that changed", sent / changed, 3, 2),
        Figure("Pixels sent twice in one update", panel.pixels_sent_twice, 0),
        Figure("SPI bytes in ten idle minutes", idle, 0),
        Figure("HTTP requests a hand", asked / hands, 0.03, 3),
        Figure("Messages to the simulator a hand", messages / hands),
    ]


def with_age(board: str, heap: int) -> list[Figure]:
    """The same cards on a new device, and on one whose save and journal are 9,990 hands old."""
    figures = []
    for played in 0, 9990:
        with tempfile.TemporaryDirectory() as data:
            _write_past(Path(data, "flash", "saves"), played)
            with simulated(Options(board, "micropython", heap, Path(data), seed=1)) as device:
                player = Player(device)
                player.wait(FETCH_MS)
                *_, before, after = (device.stats() for _ in baccarat_hands(player, 10))
        sent, writes = (
            (after[key] or 0) - (before[key] or 0) for key in ("spi_bytes", "flash_writes")
        )
        note = f"{writes} files, heap {after['heap_used']:,}"
        figures.append(Figure(f"Hand {played + 10:,}: SPI bytes", sent, note=note))
    return figures


def _play_a_shoe(player: Player) -> int:
    """Returns how many hands it held."""
    events: list[Event] = []
    player.device.console.on_event.append(events.append)
    while not any(event.get("shoe") == 2 for event in events):
        player.press("top")
    return sum(event["event"] == "coup" for event in events)


def _write_past(folder: Path, hands: int) -> None:
    folder.mkdir(parents=True)
    if hands:
        totals = {"hands": hands, "player": hands, "staked": 1000 * hands, "net": 0}
        line = b"game.baccarat " + json.dumps({"totals": totals}).encode()
        (folder / "state").write_bytes(b"punto-save 1 %08x\n%b\n" % (checksum([line]), line))
        for name in "baccarat.log", "baccarat.log.old":
            (folder / name).write_text(f"{hands} 123 9SKD 8HQC player:1000 1000 100000\n" * 170)
