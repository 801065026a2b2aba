"""How long a board would take to answer, to animate and to start. All of it is modelled."""

from collections import defaultdict
from statistics import median

from bench.esp32_model import INTERPRETER_START_MS
from bench.figure import Figure
from bench.flashed import flashed
from bench.hands import FETCH_MS
from bench.stopwatch import Lap, Moment, Stopwatch
from sim.console import Event
from sim.device import Device
from sim.player import HOLD_MS, Player

_ROUNDS = 9
_BOOTS = 5
_WHOLE_SCREEN_MS = 350
# For each kind of press, the most milliseconds to its answer's first pixel.
_FIRST_PIXEL_MS = {
    "A chip": 30,
    "A menu step": 30,
    "A deal": 60,
    "A result": 60,
    "A new bet": 60,
    "Going on from DEAL": None,
    "Opening the menu": None,
    "Leaving the menu": None,
}


class _TimedPlayer(Player):
    """Sorts the laps in which the firmware drew by what it was drawing."""

    def __init__(self, device: Device, stopwatch: Stopwatch) -> None:
        super().__init__(device)
        self.laps = stopwatch.laps
        self.marks: list[Lap] = []
        self.answers: dict[str, list[Lap]] = defaultdict(list)
        self.frames: list[Lap] = []
        self._laps_with_named_screens: set[int] = set()
        device.console.on_event.append(self._note_screen)

    def time(self, kind: str, button: str, is_hold: bool = False) -> None:
        start = len(self.laps)
        self.down(button)
        self.marks += [lap for lap in self.laps[start:] if lap.first_pixel][:1]
        start = len(self.laps)
        if is_hold:
            self.device.run(HOLD_MS)
        self.up(button)
        self.settle()
        answer, *rest = (at for at in range(start, len(self.laps)) if self.laps[at].first_pixel)
        self.answers[kind].append(self.laps[answer])
        if not is_hold:
            self.frames += [self.laps[at] for at in rest if at not in self._laps_with_named_screens]

    def _note_screen(self, event: Event) -> None:
        if event["event"] == "screen":
            self._laps_with_named_screens.add(len(self.laps))


def latency(board: str, heap: int) -> list[Figure]:
    stopwatch = Stopwatch()
    with flashed(board, heap, stopwatch) as device:
        player = _TimedPlayer(device, stopwatch)
        player.wait(FETCH_MS)
        modules = [_play_a_hand(player) for _ in range(_ROUNDS)]
        for _ in range(_ROUNDS):
            player.time("Opening the menu", "top", is_hold=True)
            player.time("A menu step", "bottom")
            player.time("Leaving the menu", "top", is_hold=True)

    figures = [_first_pixel("A button's mark", player.marks, None)]
    for kind, most in _FIRST_PIXEL_MS.items():
        figures.append(_first_pixel(kind, player.answers[kind], most))
    for kind in _FIRST_PIXEL_MS:
        figures.append(_last_pixel(kind, player.answers[kind]))
    ends = [lap.end for lap in player.frames]
    frames_a_second = 1000 / median(end.ms for end in ends)
    slowest = f"slowest {1000 / max(end.ms for end in ends):.0f}; {_causes(ends)}"
    return [
        *figures,
        Figure("Animation, frames a second", frames_a_second, note=slowest, least=25),
        Figure("Modules loaded during a hand", max(modules), 0),
    ]


def start_up(board: str, heap: int) -> list[Figure]:
    """With a saved shoe and no network."""
    seconds, reads = [], 0
    stopwatch = Stopwatch()
    with flashed(board, heap, stopwatch) as device:
        player, clock, laps = Player(device), device.hardware.clock, stopwatch.laps
        player.wait(FETCH_MS)
        player.fault("wifi-off")
        for _ in range(_BOOTS):
            laps.clear()
            started = clock.now
            player.power_cut()
            working_ms = sum(lap.end.ms - lap.end.blocked_ms for lap in laps)
            seconds.append((INTERPRETER_START_MS + clock.now - started + working_ms) / 1000)
            reads = sum(lap.end.flash_reads for lap in laps)
    return [Figure("Power-on to playable, s", median(seconds), 4, 1, f"{reads:,} reads")]


def _play_a_hand(player: _TimedPlayer) -> int:
    """Returns how many modules it loaded."""
    start = len(player.laps)
    player.time("A chip", "center")
    player.time("A deal", "top")
    while player.screen != "REPLAY":
        player.time("Going on from DEAL" if player.screen == "DEAL" else "A result", "top")
    player.time("A new bet", "bottom")
    return sum(lap.modules_loaded for lap in player.laps[start:])


def _first_pixel(kind: str, laps: list[Lap], most: int | None) -> Figure:
    moments = [lap.first_pixel for lap in laps if lap.first_pixel]
    ms = median(moment.ms for moment in moments)
    return Figure(f"{kind}: first pixel, ms", ms, most, note=_causes(moments))


def _last_pixel(kind: str, laps: list[Lap]) -> Figure:
    """A screen may be shown at once and saved behind. What is drawn after that is another one."""
    moments = [lap.last_before_saving or lap.last_pixel for lap in laps]
    ms, note = median(moment.ms for moment in moments), _causes(moments)
    after_saving = median(lap.last_pixel.ms for lap in laps)
    if after_saving > ms:
        note += f"; draws again by {after_saving:,.0f}"
    return Figure(f"{kind}: last pixel, ms", ms, _WHOLE_SCREEN_MS, note=note)


def _causes(moments: list[Moment]) -> str:
    """The flash's share of the time."""
    reads = f"{median(moment.flash_reads for moment in moments):,.0f} reads"
    blocked_ms = median(moment.blocked_ms for moment in moments)
    return f"{reads}, {blocked_ms:.0f} ms writing" if blocked_ms else reads
