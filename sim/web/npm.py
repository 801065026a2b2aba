"""Fetches what package.json pins into the user's cache, with npm."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from sim.errors import SimulatorError
from sim.fetched import cache_folder, install_from_conda_forge

PINS = json.loads((Path(__file__).parent / "package.json").read_bytes())

_NODE_RELEASE = "22"
_PATIENCE_S = 300


def package(name: str) -> Path:
    """The folder of a pinned package, which is fetched on first use."""
    version = (PINS["dependencies"] | PINS["devDependencies"])[name]
    home = cache_folder() / "npm" / f"{name.rpartition('/')[2]}-{version}"
    with FileLock(cache_folder() / "npm.lock"):
        if not home.is_dir():
            unfinished = home.with_name(home.name + ".new")
            unfinished.mkdir(parents=True, exist_ok=True)
            _install(f"{name}@{version}", unfinished)
            unfinished.rename(home)
    return home / "node_modules" / name


def run_with_node(program: str, *arguments: str | Path, folder: Path) -> int:
    """Runs `node` or `npm`, and returns its exit status."""
    path = _path_with_node()
    command = [shutil.which(program, path=path) or program, *arguments]
    environment = os.environ | {"PATH": path}
    # Our own output may be somebody's input, so the program's goes to standard error.
    finished = subprocess.run(command, cwd=folder, env=environment, stdout=2, timeout=_PATIENCE_S)
    return finished.returncode


def _install(requirement: str, folder: Path) -> None:
    print(f"Fetching {requirement} with npm, once...", file=sys.stderr)
    quietly = "--loglevel=error", "--no-audit", "--no-fund", "--no-update-notifier"
    plainly = "--prefix=.", "--no-package-lock", "--ignore-scripts", "--fetch-retries=0"
    try:
        status = run_with_node("npm", "install", requirement, *quietly, *plainly, folder=folder)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SimulatorError(f"npm could not be run: {error}") from None
    if status:
        raise SimulatorError(f"npm could not fetch {requirement}. Is this computer online?")


def _path_with_node() -> str:
    """The PATH as it is if it has Node, or else with conda-forge's, installed on first use."""
    path = os.environ.get("PATH", os.defpath)
    if shutil.which("node") and shutil.which("npm"):
        return path
    prefix = cache_folder() / f"node-{_NODE_RELEASE}"
    with FileLock(cache_folder() / "install.lock"):
        if not (prefix / "bin" / "npm").exists():
            shutil.rmtree(prefix, ignore_errors=True)
            by_hand = "Put `node` and `npm` on the PATH"
            install_from_conda_forge("Node.js", f"nodejs {_NODE_RELEASE}.*", prefix, by_hand)
    return f"{prefix / 'bin'}{os.pathsep}{path}"
