"""Lints and type-checks the page: `python -m sim.web.check`. With `--write` it also formats it."""

import sys
from pathlib import Path

from sim.web import npm


def main(biome_options: list[str]) -> int:
    biome = npm.package("@biomejs/biome") / "bin" / "biome"
    tsc = npm.package("typescript") / "bin" / "tsc"
    commands: list[list[str | Path]] = [
        [biome, "check", "--error-on-warnings", *biome_options],
        [tsc, "--project", "tsconfig.json"],
        [tsc, "--project", "tsconfig.worker.json"],  # A service worker has other globals.
    ]
    folder = Path(__file__).parent
    return max(npm.run_with_node("node", *command, folder=folder) for command in commands)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
