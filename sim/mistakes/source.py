"""Looks through a game's source, before it runs, for the mistakes that can be seen there."""

import ast
from pathlib import Path

from sim.errors import SimulatorError
from sim.mistakes import awaits, imports
from sim.text import decode


def check_source(path: Path) -> None:
    source = decode(path.read_bytes())
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return  # The runtime that compiles it will say so.
    for line, problem in [*awaits.mistakes(tree), *imports.mistakes(tree)]:
        code = source.splitlines()[line - 1].strip()
        raise SimulatorError(f"{path}, line {line}: {problem}\n    {code}")
