"""How well and how fast the TCP blackjack player learns, and how fast it plays over loopback.

Everything runs through the real commands, so times include start-up and saving.
"""

import json
import subprocess
import sys
import tempfile
import time

import click

PUNTO = [sys.executable, "-m", "punto"]
TRAINING_GAMES = 5_000_000
SOCKET_GAMES = 50_000
WORST_RETURN = -0.0435
MOST_SECONDS = 60
FEWEST_GAMES_A_SECOND = 2_000


def punto(*arguments: object) -> str:
    call = [*PUNTO, *map(str, arguments)]
    return subprocess.run(call, check=True, capture_output=True, text=True).stdout


def measure_training(seed: int) -> tuple[float, float]:
    """The learnt table's exact return, and the seconds that it took to learn."""
    with tempfile.TemporaryDirectory() as tables:
        start = time.perf_counter()
        punto("train", TRAINING_GAMES, "--seed", seed, "--tables", tables)
        seconds = time.perf_counter() - start
        return json.loads(punto("strategy", "--json", "--tables", tables))["return"], seconds


def measure_games_a_second() -> float:
    call = [*PUNTO, "dealer", str(SOCKET_GAMES), "0", "--pace", "0", "--seed", "1"]
    with (
        tempfile.TemporaryDirectory() as tables,
        subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as dealer,
    ):
        try:
            assert dealer.stdout
            port = int(dealer.stdout.readline().rpartition(":")[2])
            start = time.perf_counter()
            summary = punto("player", "Bench", "127.0.0.1", port, "--train", "--tables", tables)
            seconds = time.perf_counter() - start
        finally:
            dealer.kill()
    assert f"{SOCKET_GAMES:,} games" in summary
    return SOCKET_GAMES / seconds


@click.command(help=__doc__)
@click.option("--seeds", default=3, show_default=True, help="How many trainings to run.")
def main(seeds: int) -> None:
    rate = measure_games_a_second()
    click.echo(f"loopback: {rate:,.0f} games a second (target {FEWEST_GAMES_A_SECOND:,})")
    on_target = rate >= FEWEST_GAMES_A_SECOND
    for seed in range(seeds):
        learnt, seconds = measure_training(seed)
        click.echo(
            f"seed {seed}: {learnt:.4%} in {seconds:.1f} s "
            f"(target {WORST_RETURN:.2%} in {MOST_SECONDS} s)"
        )
        on_target &= learnt >= WORST_RETURN and seconds < MOST_SECONDS
    if not on_target:
        raise click.ClickException("a target was missed")


if __name__ == "__main__":
    main()
