"""How much heap the firmware needs, in a board's bytes, over a tour of every game and page."""

from collections import defaultdict

from bench.figure import Figure
from bench.flashed import flashed
from bench.hands import baccarat_hands, leave_menu, open_menu
from sim.console import Event
from sim.device import Device
from sim.errors import SimulatorError
from sim.player import MOST_TAPS, Player

_MOST_LIVE = 88_000
_MOST_NEEDED = 104_000
_STEP = 2000
_LEAST_TRIED = 50_000


class _GaugingPlayer(Player):
    """Measures the live heap whenever the firmware waits for the player."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.most: dict[str, tuple[int, str]] = defaultdict(lambda: (0, ""))

    def settle(self) -> None:
        super().settle()
        stats, place = self.device.stats(), self.device.console.game
        if stats["open_sockets"]:
            place += " during a fetch"
        self.most[place] = max(self.most[place], (stats["heap_used"] or 0, self.screen))


def live_heap(board: str, heap: int) -> list[Figure]:
    """Raises SimulatorError if the tour does not fit in `heap`."""
    with flashed(board, heap) as device:
        player = _GaugingPlayer(device)
        _tour(player)
    return [
        Figure(f"Live heap in {place}, bytes", size, _MOST_LIVE, note=screen)
        for place, (size, screen) in sorted(player.most.items())
    ]


def smallest_heap(board: str, heap: int) -> list[Figure]:
    """Found by halving. Raises SimulatorError if the tour does not fit in `heap`."""
    _tour_within(board, heap)
    too_small, enough = _LEAST_TRIED, heap
    while enough - too_small > _STEP:
        heap = (too_small + enough) // 2 // _STEP * _STEP
        try:
            _tour_within(board, heap)
        except SimulatorError:
            too_small = heap
        else:
            enough = heap
    return [Figure("Smallest heap for every game and page, bytes", enough, _MOST_NEEDED)]


def _tour_within(board: str, heap: int) -> None:
    with flashed(board, heap) as device:
        _tour(Player(device))


def _tour(player: Player) -> None:
    """The link is slow, so that most of the card games are played while a shoe arrives."""
    player.device.console.on_event.append(_refuse_shortage)
    player.device.hardware.set_fault("slow-link", True)
    player.settle()
    _baccarat(player)
    open_menu(player, "Games", "Blackjack")
    _blackjack(player)
    open_menu(player, "Games", "Sudoku")
    _sudoku(player)


def _refuse_shortage(event: Event) -> None:
    """A fetch that runs out of memory does not end the game, but it must end the tour."""
    if event["event"] == "trouble" and "memory" in event["text"]:
        raise SimulatorError(f"a fetch ran out of memory: {event['text']}")


def _baccarat(player: Player) -> None:
    open_menu(player, "Bets", "Tie", "Dragon Bonus B", "Lucky 6", "Done")
    list(baccarat_hands(player, 3))
    _visit(player, "Roads", "Odds", "History", "Help", "Status", "Test card")
    open_menu(player, "Pace", "Pace", "Rules", "New shoe")
    list(baccarat_hands(player, 2))
    _finish_fetching(player)
    player.press_until("top", "REPLAY")
    player.press("center", "top")  # Off, and on again.


def _blackjack(player: Player) -> None:
    open_menu(player, "Coach")
    leave_menu(player)
    for preset in "Classic", "Arcade", "Casino":
        _visit(player, "Help", "Status")
        open_menu(player, "Preset", preset)
        _blackjack_rounds(player, 2)
    _finish_fetching(player)
    _blackjack_rounds(player, 1)


def _blackjack_rounds(player: Player, count: int) -> None:
    events: list[Event] = []
    player.device.console.on_event.append(events.append)
    for _ in range(count * MOST_TAPS):
        player.press("bottom" if player.screen == "PLAY" else "top")
        if sum(event["event"] == "round" for event in events) == count:
            return
    raise SimulatorError(f"blackjack does not get past {player.screen}")


def _sudoku(player: Player) -> None:
    player.press("bottom", "center", "center")
    _visit(player, "Hint", "Help", "Status")
    open_menu(player, "New board", "Hard")


def _visit(player: Player, *pages: str) -> None:
    for page in pages:
        open_menu(player, page)
        player.press("bottom")
        player.hold("top")
        leave_menu(player)


def _finish_fetching(player: Player) -> None:
    player.wait(200_000)
    if player.device.hardware.sockets.connections:
        raise SimulatorError("a fetch never ended")
