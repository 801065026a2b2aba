"""The betting systems by name, and those that a user spells out."""

import re
from typing import NamedTuple

from punto.simulation.layouts import DALEMBERT, LABOUCHERE, LADDER, MOST_STEPS, OSCAR

_TO_THE_START = -(2**40)  # More steps back than a session could ever have climbed.


class System(NamedTuple):
    """Most systems are ladders: lists of stakes, along which wins and losses move.

    No move goes before the first step. Past the last, a ladder starts again or stays at that stake.
    """

    name: str
    rule: int = LADDER
    steps: tuple[int, ...] = (1,)  # In units.
    on_win: int = 0
    on_loss: int = 0
    starts_again: bool = False

    def first_stake(self) -> int:
        """In units."""
        has_two_ends = self.rule == LABOUCHERE and len(self.steps) > 1
        return self.steps[0] + self.steps[-1] * has_two_ends

    def record(self, unit: int, limit: int) -> tuple[object, ...]:
        """The fields of a `layouts.SYSTEM`."""
        stakes = [min(step * unit, limit) for step in self.steps]
        padded = stakes + [0] * (MOST_STEPS - len(stakes))
        return self.rule, padded, len(stakes), self.on_win, self.on_loss, self.starts_again


def _climbs_on_wins(name: str, steps: tuple[int, ...]) -> System:
    return System(name, LADDER, steps, on_win=1, on_loss=_TO_THE_START, starts_again=True)


def _climbs_on_losses(name: str, steps: tuple[int, ...]) -> System:
    return System(name, LADDER, steps, on_win=_TO_THE_START, on_loss=1, starts_again=True)


def _fibonacci_numbers() -> tuple[int, ...]:
    numbers = [1, 1]
    while len(numbers) < MOST_STEPS:
        numbers.append(numbers[-2] + numbers[-1])
    return tuple(numbers)


# The two endless ladders pass any table's limit long before their last step.
_DOUBLINGS = tuple(2**step for step in range(MOST_STEPS))
NAMED = {
    system.name: system
    for system in (
        System("flat"),
        System("martingale", LADDER, _DOUBLINGS, on_win=_TO_THE_START, on_loss=1),
        _climbs_on_wins("paroli", (1, 2, 4)),
        System("fibonacci", LADDER, _fibonacci_numbers(), on_win=-2, on_loss=1),
        System("dalembert", DALEMBERT),
        System("labouchere", LABOUCHERE, (1, 2, 3, 4)),
        _climbs_on_wins("1-3-2-6", (1, 3, 2, 6)),
        System("oscar", OSCAR),
    )
}
_OWN = re.compile(r"(?:(win|loss|labouchere):)?([0-9]{1,9}(?:[-,][0-9]{1,9})*)")


def parse_system(text: str) -> System:
    """A system's name, or a sequence such as 1-2-4 or loss:1-2-4. Raises ValueError."""
    name = re.sub(r"(?<=\d)\s+(?=\d)", "-", text.lower().replace("è", "e"))
    name = re.sub(r"['\u2019\s]", "", name)
    if name in NAMED:
        return NAMED[name]
    own = _OWN.fullmatch(name)
    if not own:
        raise ValueError(
            f"{text[:40]!r} is not a system. Choose from {', '.join(NAMED)}, or give whole units "
            "of your own: 1-2-4 moves on after a win, and loss:1-2-4 after a loss"
        )
    steps = tuple(map(int, re.split("[-,]", own[2])))
    if 0 in steps or len(steps) > MOST_STEPS:
        raise ValueError(f"a sequence has up to {MOST_STEPS} steps, each of 1 unit or more")
    if own[1] == "labouchere":
        return System(name, LABOUCHERE, steps)
    return (_climbs_on_losses if own[1] == "loss" else _climbs_on_wins)(name, steps)
