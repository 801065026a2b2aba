"""Plays a plan's sessions in batches, a thread for each core, until they are done or stopped.

The batches do not depend on the number of cores, and are added up in order. So the result of a
seed is always the same.
"""

import math
import operator
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

import numpy as np

from punto.simulation.engine import HANDS_DONE, IS_STOPPED, play_sessions
from punto.simulation.layouts import BOOK, HAND, Numbers
from punto.simulation.plan import TRACKED_SESSIONS, Plan
from punto.simulation.tally import Result, Tally

_ENOUGH_BATCHES = 64  # To keep many cores busy until near the end.
_FEWEST_HANDS_A_BATCH = 1_000_000
_MOST_BOOKS_A_BATCH = 16_384
_SMALLEST_COUP = 4
_POLL_SECONDS = 0.1


class _Batch(NamedTuple):
    result: Future[Result | None]
    watch: Numbers


def run(plan: Plan, cores: int, on_progress: Callable[[int], None] = lambda _: None) -> Result:
    """`on_progress` is told how many of the planned hands are played, or will never be needed.

    After Ctrl-C, the result has the sessions that were finished. If none was, it has the first
    session as far as it had got.
    """
    player, to_come = _Player(plan), _batches(plan)
    started: deque[_Batch] = deque()
    total: Result | None = None
    hands_done = 0
    with _noting_ctrl_c() as presses, ThreadPoolExecutor(cores) as pool:
        while True:
            wanted = 0 if presses and (started or total) else 2 * cores - len(started)
            for numbers in islice(to_come, wanted):
                watch = np.zeros(2, np.int64)
                started.append(_Batch(pool.submit(player.play, numbers, watch), watch))
            if not started:
                break
            for batch in started:
                batch.watch[IS_STOPPED] = bool(presses)
            if wait([started[0].result], _POLL_SECONDS).done:
                batch = started.popleft()
                total = _joined(plan, total, batch.result.result())
                hands_done += int(batch.watch[HANDS_DONE])
            on_progress(hands_done + sum(int(batch.watch[HANDS_DONE]) for batch in started))
    assert total, "The engine always plays a shoe of the first session."
    return total


def _batches(plan: Plan) -> Iterator[range]:
    size = max(plan.sessions / _ENOUGH_BATCHES, _FEWEST_HANDS_A_BATCH / plan.hands)
    step = math.ceil(min(size, _MOST_BOOKS_A_BATCH / len(plan.systems)))
    return (range(plan.sessions)[first : first + step] for first in range(0, plan.sessions, step))


def _joined(plan: Plan, total: Result | None, more: Result | None) -> Result | None:
    """A session that was cut short is kept only until there is a whole one."""
    if not more or (total and more.hands_reached < plan.hands):
        return total
    if not total or total.hands_reached < plan.hands:
        return more
    return Result(list(map(operator.add, total.tallies, more.tallies)), plan.hands)


class _Player:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._seed = np.uint64(np.random.SeedSequence(plan.seed).generate_state(1, np.uint64)[0])
        self._dealing = plan.table.dealing(plan.bet.spots)

    def play(self, numbers: range, watch: Numbers) -> Result | None:
        """The result is None if the batch was stopped with nothing to show."""
        plan, checkpoints = self._plan, self._plan.checkpoints()
        tracked = len(range(TRACKED_SESSIONS * plan.is_plotted)[numbers.start : numbers.stop])
        books = np.zeros((len(numbers), len(plan.systems)), BOOK)
        tracks = np.zeros((tracked, len(plan.systems), len(checkpoints)), np.int64)
        finished = play_sessions(
            self._seed,
            numbers.start,
            self._dealing,
            plan.bet.placing(),
            plan.system_records(),
            plan.terms(),
            checkpoints,
            np.zeros(len(self._dealing.cards) // _SMALLEST_COUP, HAND),
            plan.empty_lines(),
            books,
            tracks,
            watch,
        )
        if not finished and numbers.start:
            return None
        kept = max(finished, 1)
        tallies = [
            Tally.of(plan, books[:kept, at], tracks[:kept, at]) for at in range(len(plan.systems))
        ]
        return Result(tallies, plan.hands if finished else int(watch[HANDS_DONE]))


@contextmanager
def _noting_ctrl_c() -> Iterator[list[int]]:
    """Gives a list that grows at each press, so that the work can end where its sums are whole."""
    presses: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        yield presses
    finally:
        signal.signal(signal.SIGINT, before)
