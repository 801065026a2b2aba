"""How long baccarat's odds take: `python -m bench.odds`.

On the desktop, each run is the first call in a fresh process, imports excluded, and covers every
bet. The device's live odds are timed on desktop MicroPython, and scaled to model an ESP32.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from bench.esp32_model import slowdown
from punto.baccarat.odds import MAX_DECKS, exact_odds, shoe_without
from sim.runtimes import micropython_executable

TARGET_MS = 50
RUNS = 5

ON_MICROPYTHON = """
import gc, json, time
from firmware.games.baccarat.odds import live_odds

def run(table):
    slices = [0] * 200
    gc.collect()
    gc.disable()
    heap, count, start = gc.mem_alloc(), 0, time.ticks_us()
    for _ in live_odds([128] + [32] * 9, table):
        now = time.ticks_us()
        slices[count], count, start = time.ticks_diff(now, start), count + 1, now
    return gc.mem_alloc() - heap, slices[:count]

with open("firmware/assets/odds.bin", "rb") as table:
    print(json.dumps([run(table) for _ in range(25)]))
"""


def first_call_ms(shoe: list[int]) -> float:
    start = time.perf_counter()
    exact_odds(shoe)
    return 1000 * (time.perf_counter() - start)


def desktop() -> bool:
    shuffled = random.Random(1).sample(list(range(52)) * 8, 416)
    shoes = {f"{decks}-deck shoe": shoe_without([], decks) for decks in (1, 8, MAX_DECKS)}
    shoes |= {f"{left} cards left": shoe_without(shuffled[left:], 8) for left in (208, 6)}
    print(f"punto odds, {RUNS} fresh processes a shoe (target {TARGET_MS} ms)")
    medians = []
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for name, shoe in shoes.items():
            times = list(fresh.map(first_call_ms, [shoe] * RUNS))
            medians.append(statistics.median(times))
            print(f"  {name:16} median {medians[-1]:5.1f} ms, worst {max(times):5.1f} ms")
    return max(medians) < TARGET_MS


def device() -> None:
    command = [str(micropython_executable()), "-c", ON_MICROPYTHON]
    runs = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[1]))
    by_slice = zip(*(times for _, times in runs), strict=True)
    slices = [statistics.median(times) / 1000 for times in by_slice]
    print(f"Live odds on MicroPython, 8 decks, medians of {len(runs)} runs")
    print(f"  {len(slices)} slices, {runs[-1][0]:,} bytes of short-lived allocations")
    for name, ms in ("in all", sum(slices)), ("longest slice", max(slices)):
        print(f"  {name:16} {ms:5.2f} ms, modelled on an ESP32 {ms * slowdown():4.0f} ms")


if __name__ == "__main__":
    met = desktop()
    device()
    sys.exit(0 if met else "The desktop target was missed.")
