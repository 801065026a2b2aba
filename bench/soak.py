"""A long, rough run on real MicroPython and littlefs: `python -m bench.soak`.

Faults come and go, and the power is cut in flash operations and at screens, while `Books` checks
every cent. The last fifth of the hands has no cuts, since a restart would hide a leak.
"""

import random
import statistics
import time

import click

from bench.books import Books, BooksError
from sim import card_server
from sim.console import Event
from sim.device import Device
from sim.errors import SimulatorError
from sim.hardware.errors import Restart
from sim.player import Player
from sim.simulator import Options, simulated

FLAT_BYTES = 2048
# Not those that stop saving, which a cut would rightly undo, or that stop the player.
FAULTS = [
    *(name for name in card_server.FAULTS if not name.startswith("tls-")),
    *("wifi-off", "wifi-password", "wifi-memory", "no-internet", "dns", "bounce", "glitch"),
]
_HANDS_A_SPELL = 25  # With one fault on, or with none.
_LONG_OUTAGE = range(1000, 1300)  # Hands. It outlasts the shoe that was fetched ahead.
_OPERATIONS_A_HAND = 30
_SCREENS_A_HAND = 5
_MOST_STEPS_A_HAND = 100


def step(player: Player, chance: random.Random) -> None:
    """Whatever moves the game on from this screen."""
    if player.screen == "BET":
        player.press(chance.choice(("center", "bottom")))
        player.press("top")
    elif player.screen == "REPLAY":
        player.press(chance.choice(("top", "top", "bottom")))
    elif player.screen == "TEST":  # The power came back while CENTER was down.
        player.hold("top")
    else:
        player.press("top")


class Soak:
    def __init__(self, device: Device, seed: int) -> None:
        self.player = Player(device)
        self.books = Books()
        self.heap: list[int] = []
        self.faults_seen: set[str] = set()
        self._hardware = device.hardware
        self._chance = random.Random(seed)
        self._fault = ""
        self._screens_until_cut = 0
        self._has_lost_power = False
        self.cuts = 0
        device.console.on_event += [self.books.note, self._note]

    def run(self, hands: int, cuts: int) -> None:
        rough_hands = hands * 4 // 5
        self.player.settle()
        while self.books.hands < hands:
            played = self.books.hands
            if played % _HANDS_A_SPELL == 0:
                self._change_fault(played)
            is_cut_due = self.cuts < min(cuts, cuts * (played + 1) / max(rough_hands, 1))
            if is_cut_due and not (self._screens_until_cut or self._hardware.flash.cut_at):
                self._arm_cut()
            self._play_hand()
            if self.cuts >= cuts and played >= rough_hands:
                self._measure_heap()
            if self.books.hands % 500 == 0:
                print(f"  {self.books.hands:,} hands, {self.cuts:,} cuts", flush=True)

    def _play_hand(self) -> None:
        played = self.books.hands
        for _ in range(_MOST_STEPS_A_HAND):
            step(self.player, self._chance)
            if self.books.hands > played:
                return
        raise SimulatorError(f"the game is stuck on {self.player.screen}")

    def _change_fault(self, played: int) -> None:
        if self._fault:
            self.player.fault(self._fault, False)
        self._fault = "" if self._fault else self._chance.choice(FAULTS)
        if played in _LONG_OUTAGE:
            self._fault = "error-500"
        if self._fault:
            self.faults_seen.add(self._fault)
            self.player.fault(self._fault)

    def _arm_cut(self) -> None:
        self._has_lost_power = True
        if self._chance.random() < 0.5:
            flash = self._hardware.flash
            flash.cut_at = flash.operations + self._chance.randint(1, _OPERATIONS_A_HAND)
        else:
            self._screens_until_cut = self._chance.randint(1, _SCREENS_A_HAND)

    def _note(self, event: Event) -> None:
        if event["event"] == "boot" and self.books.boots > 1:
            if not self._has_lost_power:
                raise SimulatorError("the device restarted by itself")
            self.cuts += 1
            self._has_lost_power = False
        elif event["event"] == "screen" and event["name"] == "NOTICE":
            raise SimulatorError(f"a cut left something to report: {event['text']}")
        elif event["event"] == "screen" and self._screens_until_cut:
            self._screens_until_cut -= 1
            if not self._screens_until_cut:
                raise Restart

    def _measure_heap(self) -> None:
        """Like with like: on REPLAY, and with no fetch under way."""
        if self.player.screen == "REPLAY" and "+" not in self.player.text:
            stats = self.player.device.stats()
            if stats["heap_used"] and not stats["open_sockets"]:
                self.heap.append(stats["heap_used"])


def heap_growth(samples: list[int]) -> int:
    """The last quarter's median over the first's. A single sample depends on the cards on show."""
    quarter = max(len(samples) // 4, 1)
    return round(statistics.median(samples[-quarter:]) - statistics.median(samples[:quarter]))


@click.command(help=__doc__)
@click.option("--hands", type=click.IntRange(20), default=10_000, show_default=True)
@click.option("--cuts", type=click.IntRange(0), default=1000, show_default=True)
@click.option("--heap", type=click.IntRange(1), default=112_000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
def main(hands: int, cuts: int, heap: int, seed: int) -> None:
    if cuts > hands // 2:
        raise click.UsageError("--cuts can be half of --hands at most")
    started = time.monotonic()
    options = Options(runtime="micropython", heap=heap, littlefs=True, https=True, seed=seed)
    with simulated(options) as device:
        soak = Soak(device, seed)
        try:
            soak.run(hands, cuts)
        except (BooksError, SimulatorError) as error:
            raise click.ClickException(f"after {soak.books.hands:,} hands: {error}") from None
    books, samples = soak.books, soak.heap
    if not samples:
        raise click.ClickException("the heap was never measured: play more hands")
    print(f"{books.hands:,} hands in a heap of {heap:,}, in {time.monotonic() - started:,.0f} s")
    print(f"  power cuts     {soak.cuts:,}, of which {books.unlogged} swallowed a coup event")
    print(f"  faults         {len(soak.faults_seen)} kinds of {len(FAULTS)}")
    print(f"  cards          {books.sources['api']:,} hands online, {books.sources['local']:,} not")
    print(f"  books          right to the cent, at {books.bankroll:,} hundredths; no crash")
    print(f"  live heap      {min(samples):,} to {max(samples):,} bytes in {len(samples)} samples")
    print(f"  heap growth    {heap_growth(samples):+,} bytes (target: within {FLAT_BYTES:,})")
    print(f"  flash erases   {device.hardware.flash.erases / books.hands:.1f} a hand")
    if abs(heap_growth(samples)) > FLAT_BYTES:
        raise click.ClickException("the live heap is not flat")


if __name__ == "__main__":
    main()
