"""Baccarat's scoreboards for a shoe's results: as data, and drawn for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from firmware.games.baccarat.roads import (
    BANKER_PAIR,
    BIG_EYE_BOY,
    CELL_SIZE,
    COCKROACH_PIG,
    IS_RED,
    MARKS,
    NO_RING,
    PLAYER_PAIR,
    ROWS,
    SMALL_ROAD,
    ask,
    bead_plate,
    big_road,
    derived_road,
)
from firmware.games.baccarat.rules import BANKER, PLAYER
from punto.baccarat.results.words import Shoe

_DERIVED = (
    ("big_eye", "Big eye boy", BIG_EYE_BOY),
    ("small", "Small road", SMALL_ROAD),
    ("cockroach", "Cockroach pig", COCKROACH_PIG),
)
_PAIR_NAMES = ("none", "player", "banker", "both")
_BOLD = Style(bold=True)
_DIM = Style(dim=True)
_TIES = Style(color="green")
_PAIRS = {"p": Style(color="bright_blue"), "b": Style(color="red")}
_STYLES = {
    "B": Style(color="red", bold=True),
    "P": Style(color="bright_blue", bold=True),
    "T": Style(color="green", bold=True),
    "r": Style(color="red"),
    "b": Style(color="bright_blue"),
    "-": _DIM,
    ".": _DIM,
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

    @property
    def pairs(self) -> str:
        return "p" * bool(self.flags & PLAYER_PAIR) + "b" * bool(self.flags & BANKER_PAIR)


def describe(shoe: Shoe) -> dict[str, object]:
    results = shoe.results
    rings = [cell for cell in _cells(big_road(results, [])) if cell.winner != "T"]
    report: dict[str, object] = {
        "name": _summary(shoe),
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
    if shoe.player_pairs or shoe.banker_pairs:
        report["pairs"] = [_PAIR_NAMES[player + 2 * banker] for player, banker in shoe.pairs()]
    return report


def draw(shoe: Shoe, width: int) -> Iterator[Segment]:
    """All five boards, as styled pieces of text. A board wider than `width` goes on below."""
    results = _marks(shoe)
    yield from _line(_summary(shoe))
    beads = {cell: cell.winner + cell.pairs for cell in _cells(bead_plate(results, []))}
    key = "" if results == shoe.results else " (p is a Player pair, b a Banker pair)"
    yield from _board("Bead plate" + key, beads, width)
    rings = _cells(big_road(results, []))
    labels = {cell: f"{cell.winner}{cell.ties or ''}{cell.pairs}" for cell in rings}
    yield from _board("Big road (a number counts ties)", labels, width)
    for _, title, look_back in _DERIVED:
        marks = {cell: cell.colour for cell in _cells(derived_road(results, look_back, []))}
        yield from _board(f"{title} (r repeats, b breaks)", marks, width)
    yield from _title("Ask the road (big eye boy, small road, cockroach pig)")
    for winner in BANKER, PLAYER:
        yield Segment(f"{winner.title()} next: ")
        yield from _row(list(ask(results, winner)), pitch=2)


def _marks(shoe: Shoe) -> str:
    """The firmware's letter for each coup, which tells its pairs too."""
    return "".join(
        MARKS[MARKS.index(result) + 3 * (PLAYER_PAIR * player + BANKER_PAIR * banker)]
        for result, (player, banker) in zip(shoe.results, shoe.pairs(), strict=True)
    )


def _summary(shoe: Shoe) -> str:
    counts = {name: shoe.results.count(name[0]) for name in ("Banker", "Player", "Tie")}
    for name, pairs in ("Banker pair", shoe.banker_pairs), ("Player pair", shoe.player_pairs):
        if pairs:
            counts[name] = sum(pairs)
    return ", ".join(f"{name} {count}" for name, count in counts.items())


def _cells(road: Sequence[int]) -> list[_Cell]:
    return [_Cell(*road[at : at + CELL_SIZE]) for at in range(0, len(road), CELL_SIZE)]


def _board(title: str, labels: dict[_Cell, str], width: int) -> Iterator[Segment]:
    yield from _title(title)
    if not labels:
        yield from _line("Nothing yet", _DIM)
        return
    columns = max(cell.column for cell in labels) + 1
    grid = [["."] * columns for _ in range(ROWS)]
    for cell, label in labels.items():
        grid[cell.row][cell.column] = label
    pitch = max(map(len, labels.values())) + 1
    columns_a_band = max(width // pitch, 1)
    for first in range(0, columns, columns_a_band):
        if first:
            yield from _line(f"from column {first + 1}", _DIM)
        for row in grid:
            yield from _row(row[first : first + columns_a_band], pitch)


def _row(labels: list[str], pitch: int) -> Iterator[Segment]:
    """Neighbouring cells of one style are joined, since each piece of text takes time to print."""
    gap = ""
    for label, run in groupby(labels):
        letter, notes = label[0], label[1:]
        padding = " " * (pitch - len(label))
        if notes:
            for _ in run:
                yield Segment(gap + letter, _STYLES[letter])
                yield from (Segment(note, _PAIRS.get(note, _TIES)) for note in notes)
                gap = padding
        else:
            yield Segment(gap + padding.join(run), _STYLES[letter])
            gap = padding
    yield Segment.line()


def _title(text: str) -> list[Segment]:
    return [Segment.line(), *_line(text, _BOLD)]


def _line(text: str, style: Style | None = None) -> list[Segment]:
    return [Segment(text, style), Segment.line()]
