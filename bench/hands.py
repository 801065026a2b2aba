"""Ways of playing that several measures share."""

from collections.abc import Iterator

from sim.errors import SimulatorError
from sim.player import MOST_TAPS, Player

FETCH_MS = 5000  # Long enough for the first shoe and the spare one to arrive.


def open_menu(player: Player, *items: str) -> None:
    player.hold("top")
    player.choose(*items)


def leave_menu(player: Player) -> None:
    for _ in range(MOST_TAPS):
        if player.device.console.screen["holds"][0] != "Back":
            return
        player.hold("top")
    raise SimulatorError(f"holding TOP does not leave {player.screen}")


def baccarat_hands(player: Player, count: int) -> Iterator[int]:
    """Bets one chip, and then plays that bet again and again. It yields after each hand."""
    player.press("center")
    for number in range(count):
        player.press_until("top", "REPLAY")
        yield number
