"""Baccarat's scoreboards for a typed list of results: as data, and drawn for a terminal."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from firmware.games.baccarat.derived_roads import (
    BIG_EYE_BOY,
    COCKROACH_PIG,
    SMALL_ROAD,
    ask,
    bead_plate,
    derived_road,
)
from firmware.games.baccarat.roads import CELL_SIZE, IS_RED, NO_RING, ROWS, big_road
from firmware.games.baccarat.rules import BANKER, PLAYER

MAX_COUPS = 10_000

_DERIVED = (
    ("big_eye", "Big eye boy", BIG_EYE_BOY),
    ("small", "Small road", SMALL_ROAD),
    ("cockroach", "Cockroach pig", COCKROACH_PIG),
)
_STYLES = {
    "B": "bold red",
    "P": "bold bright_blue",
    "T": "bold green",
    "r": "red",
    "b": "bright_blue",
    "-": "dim",
    ".": "dim",
}


class _Cell(NamedTuple):
    column: int
    row: int
    flags: int
    ties: int

    @property
    def winner(self) -> str:
        return "T" if self.flags & NO_RING else "B" if self.flags & IS_RED else "P"

    @property
    def colour(self) -> str:
        return "r" if self.flags & IS_RED else "b"


def parse_results(text: str) -> str:
    """Only the letters B, P and T, in upper case. Raises ValueError naming anything else."""
    letters = re.sub(r"[\s,\ufeff]+", "", text)
    if len(letters) > MAX_COUPS:
        raise ValueError(f"{len(letters):,} results are more than the limit of {MAX_COUPS:,}.")
    if wrong := re.search("[^BPTbpt]", letters):
        raise ValueError(
            f"{wrong[0]!r} (result {wrong.end()}) is not B for Banker, P for Player or T for a tie."
        )
    return letters.upper()


def describe(results: str) -> dict[str, object]:
    rings = [cell for cell in _cells(big_road(results, [])) if cell.winner != "T"]
    report: dict[str, object] = {
        "name": _summary(results),
        "outcomes": results,
        "leading_ties": len(results) - len(results.lstrip("T")),
        "big": [[cell.column, cell.row, cell.winner, cell.ties] for cell in rings],
    }
    for key, _, look_back in _DERIVED:
        cells = _cells(derived_road(results, look_back, []))
        report[key] = {
            "marks": "".join(cell.colour for cell in cells),
            "cells": [[cell.column, cell.row] for cell in cells],
        }
    report["ask"] = {"B": ask(results, BANKER), "P": ask(results, PLAYER)}
    return report


def draw(results: str, width: int) -> Iterator[Text]:
    """The lines of all five boards. A board wider than `width` goes on below."""
    yield Text(_summary(results))
    beads = _cells(bead_plate(results, []))
    yield from _board("Bead plate", {cell: cell.winner for cell in beads}, width)
    rings = _cells(big_road(results, []))
    labels = {cell: f"{cell.winner}{cell.ties or ''}" for cell in rings}
    yield from _board("Big road (a number counts ties)", labels, width)
    for _, title, look_back in _DERIVED:
        marks = {cell: cell.colour for cell in _cells(derived_road(results, look_back, []))}
        yield from _board(f"{title} (r repeats, b breaks)", marks, width)
    yield Text("\nAsk the road (big eye boy, small road, cockroach pig)", "bold")
    for winner in BANKER, PLAYER:
        answers = (_styled(colour, 2) for colour in ask(results, winner))
        yield Text.assemble(f"{winner.title()} next: ", *answers)


def _summary(results: str) -> str:
    return f"Banker {results.count('B')}, Player {results.count('P')}, Tie {results.count('T')}"


def _cells(road: Sequence[int]) -> list[_Cell]:
    return [_Cell(*road[at : at + CELL_SIZE]) for at in range(0, len(road), CELL_SIZE)]


def _board(title: str, labels: dict[_Cell, str], width: int) -> Iterator[Text]:
    yield Text(f"\n{title}", "bold")
    if not labels:
        yield Text("Nothing yet", "dim")
        return
    grid = {(cell.column, cell.row): label for cell, label in labels.items()}
    columns = range(max(cell.column for cell in labels) + 1)
    pitch = max(map(len, labels.values())) + 1
    columns_a_band = max(width // pitch, 1)
    for first in columns[::columns_a_band]:
        if first:
            yield Text(f"from column {first + 1}", "dim")
        band = columns[first : first + columns_a_band]
        for row in range(ROWS):
            yield Text.assemble(*(_styled(grid.get((at, row), "."), pitch) for at in band))


def _styled(label: str, pitch: int) -> Text:
    letter, ties = label[0], label[1:]
    return Text.assemble((letter, _STYLES[letter]), (ties, "green"), " " * (pitch - len(label)))
