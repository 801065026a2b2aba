"""Models how long a battery lasts: `python -m bench.battery`.

The times are the simulator's. The currents and capacities are assumptions, and nothing has been
measured on a board.
"""

from typing import NamedTuple

from sim.hardware.sleep import Sleep
from sim.player import Player
from sim.simulator import Options, simulated

_AWAKE_MA = 40
_PANEL_MA = 25
_RADIO_MA = 40  # On average, for a radio that is joined to a network and mostly dozing.
_LIGHT_SLEEP_MA = 0.8
_DEEP_SLEEP_MA = 0.01
_AWAKE_MS_FOR_A_NAP = 3  # To wake, read three buttons and sleep again.

_HANDS = 80  # A shoe, so that one fetch is among them.
_THINKING_MS = 10_000
_DAY_MS = 24 * 3_600_000


class Supply(NamedTuple):
    capacity_mah: int
    board_ma: float  # What its regulator, charger and sleeping panel draw all the time.
    has_psram: bool = True  # Without it the radio is on only to fetch, even with no Battery saver.


_SUPPLIES = {
    "feather-s3-reverse": Supply(400, 0.1),
    "m5stickc-plus2": Supply(200, 0.3),
    "m5stack-core": Supply(110, 8, has_psram=False),
}


_Tally = dict[str, float]


def _tally(sleep: Sleep) -> _Tally:
    """The simulator's times. A nap's waking takes none there, so it is added here."""
    ms: _Tally = dict(sleep.times())
    ms["awake_ms"] += sleep.naps * _AWAKE_MS_FOR_A_NAP
    return ms


def _hours(board: str, before: _Tally, after: _Tally, is_lit: bool) -> float:
    """How long a full battery would last, if all its time were spent like this stretch."""
    ms = {name: after[name] - before[name] for name in after}
    charge = (
        ms["awake_ms"] * (_AWAKE_MA + (_PANEL_MA if is_lit else 0))
        + ms["radio_ms"] * _RADIO_MA
        + (ms["asleep_ms"] - ms["deep_sleep_ms"]) * _LIGHT_SLEEP_MA
        + ms["deep_sleep_ms"] * _DEEP_SLEEP_MA
    )
    supply = _SUPPLIES[board]
    return supply.capacity_mah / (charge / (ms["awake_ms"] + ms["asleep_ms"]) + supply.board_ma)


def _play_and_turn_off(board: str, has_saver: bool) -> tuple[float, float]:
    """Hours of play, and hours off. Battery saver comes on by itself if the board is unplugged."""
    faults = [] if _SUPPLIES[board].has_psram else ["tight-memory"]
    with simulated(Options(board, seed=1, faults=faults)) as device:
        player, sleep = Player(device), device.hardware.sleep
        player.settle()
        if has_saver:
            player.battery(90)
        player.wait(_THINKING_MS)
        player.press("center")
        started = _tally(sleep)
        for _ in range(_HANDS):
            player.press("top", until="REPLAY")
            player.wait(_THINKING_MS)
        played = _tally(sleep)
        player.hold("top")
        player.choose("Turn off")
        player.wait(_DAY_MS)
        return _hours(board, started, played, True), _hours(board, played, _tally(sleep), False)


def main() -> None:
    print("| Board | Battery | Play, saver off | Play, saver on | Off, never asleep | Off |")
    print("|---|---|---|---|---|---|")
    for board, supply in _SUPPLIES.items():
        plain, _ = _play_and_turn_off(board, has_saver=False)
        saving, off = _play_and_turn_off(board, has_saver=True)
        awake = supply.capacity_mah / (_AWAKE_MA + supply.board_ma)
        figures = f"{plain:.1f} h | {saving:.1f} h | {awake:.1f} h | {off / 24:.1f} days"
        print(f"| `{board}` | {supply.capacity_mah} mAh | {figures} |")


if __name__ == "__main__":
    main()
