"""Time and memory that the desk tools take over large files, start-up included."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click

RUNS = 5
RESULTS = 10_000
PICTURE_BYTES = 33_000_000
MOST_SECONDS = 1.0


def measure(*arguments: str, status: int) -> tuple[float, float]:
    """The median CPU seconds of a command, and its peak memory in MB. Linux only."""
    command = [sys.executable, "-m", "punto", *arguments]
    in_colour = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}
    quiet = subprocess.DEVNULL
    seconds, kilobytes = [], []
    for _ in range(RUNS):
        with subprocess.Popen(command, stdout=quiet, stderr=quiet, env=in_colour) as process:
            _, ending, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(ending) != status:
            raise click.ClickException(f"punto {arguments[0]} did not end with status {status}")
        seconds.append(usage.ru_utime + usage.ru_stime)
        kilobytes.append(usage.ru_maxrss)
    return statistics.median(seconds), max(kilobytes) / 1000


@click.command()
def main() -> None:
    """Fails if a command takes a second or more."""
    winners = random.Random(1).choices(["Banker", "Player", "Tie"], [46, 45, 9], k=RESULTS)
    with tempfile.TemporaryDirectory() as folder:
        hands, picture = Path(folder, "hands.csv"), Path(folder, "surplus.ppm")
        rows = (f"{number},{winner}\n" for number, winner in enumerate(winners, 1))
        hands.write_text("hand,winner\n" + "".join(rows))
        with picture.open("w") as file:  # In pieces, as a child's peak starts from this process's.
            file.write("P3 4 3 255\n")
            file.writelines("10 " * 1000 for _ in range(PICTURE_BYTES // 3000))
        typed = "".join(winner[0] for winner in winners)
        figures = {
            f"Roads of {RESULTS:,} typed results": measure("roads", typed, status=0),
            f"Roads of {RESULTS:,} rows of CSV": measure("roads", str(hands), status=0),
            "Refusing a 33 MB P3 headed 4x3": measure("sprite", str(picture), status=1),
        }
    for title, (seconds, megabytes) in figures.items():
        click.echo(f"{title}: {seconds:.2f} s, {megabytes:.0f} MB")
    if any(seconds >= MOST_SECONDS for seconds, _ in figures.values()):
        raise click.ClickException(f"the target is under {MOST_SECONDS} s")


if __name__ == "__main__":
    main()
