"""Where Punto keeps the programs that it fetches, and how it gets one from conda-forge."""

import asyncio
import sys
from pathlib import Path

import platformdirs

from sim.errors import SimulatorError


def cache_folder() -> Path:
    return platformdirs.user_cache_path("punto", ensure_exists=True)


def install_from_conda_forge(title: str, requirement: str, prefix: Path, by_hand: str) -> None:
    """`by_hand` tells the user how else to get the program."""
    try:
        import rattler
    except ImportError:
        advice = f"{title} is not installed. {by_hand}"
        if sys.platform != "win32":
            advice += ", or let Punto fetch it: install again with the extra, as in "
            advice += '`pip install ".[micropython]"`'
        raise SimulatorError(advice) from None

    async def fetch() -> None:
        machine = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], [requirement], virtual_packages=machine)
        await rattler.install(packages, prefix, show_progress=False)

    print(f"Installing {title} from conda-forge, once...", file=sys.stderr)
    try:
        asyncio.run(fetch())
    except Exception as error:  # Its exceptions share no base class.
        raise SimulatorError(f"{title} could not be installed: {error}") from error
