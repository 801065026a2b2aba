"""From a user's file to the boards that the game plays, and their file on a device."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import click

from firmware.games.sudoku.shelf import HEADER, OWN, is_board, path_of
from punto.device.files import Files
from punto.reading.files import read_lines
from punto.sudoku.drafts import Draft, PuzzleError
from punto.sudoku.lines import MOST_LINES
from punto.sudoku.links import Link, has_link
from punto.sudoku.reading import read_puzzles
from sim.text import decode

OWN_FILE = path_of(OWN)
MOST_BYTES = 5_000_000
MOST_OWN_BOARDS = 1000


def board_of(digits: str, solution: str) -> str:
    """firmware/games/sudoku/grid.py describes the result."""
    pairs = zip(digits, solution, strict=True)
    return "".join(" abcdefghi"[int(answer)] if given == "0" else given for given, answer in pairs)


def read_boards(source: Path | Link, base: int | None = None, most: int | None = None) -> list[str]:
    """Every puzzle in the source, solved, or a click error about the first that is unsound."""
    try:
        lines = _lines(source)
        drafts = read_puzzles(lines, base)
        if not drafts:
            hint = ". Nothing is fetched, so a link must spell out the 81 cells."
            raise click.ClickException(
                f"{source} has no puzzle in it{hint if any(map(has_link, lines)) else ''}"
            )
        puzzles = sum("0" in draft.digits for draft in drafts)
        if most and puzzles > most:
            raise click.ClickException(f"{source} has {puzzles:,} puzzles; the limit is {most:,}")
        boards = _solve_all(drafts)
    except OSError as error:
        raise click.ClickException(f"cannot read {source}: {error.strerror}") from None
    except PuzzleError as error:
        raise click.ClickException(f"{source}, {error}") from None
    if drafts[0].remark:
        click.echo(f"{source}: {drafts[0].remark}", err=True)
    return boards


def _lines(source: Path | Link) -> list[str]:
    if isinstance(source, Link):
        return [source.address]
    # One line over the limit is enough for the reader to refuse the file.
    return list(islice(read_lines(source, MOST_BYTES), MOST_LINES + 1))


def read_playable(source: Path | Link, base: int | None = None) -> list[str]:
    boards = read_boards(source, base, MOST_OWN_BOARDS)
    for number, board in enumerate(boards, 1):
        if board.isdigit():
            raise click.ClickException(f"{source}: puzzle {number} has no empty cell to play")
    return boards


def puzzle_to_play(path: Path) -> str:
    """The file's first puzzle, as a board: the device cannot solve, and hints need the answers."""
    boards = read_playable(path)
    if len(boards) > 1:
        click.echo(f"{path}: playing the first of its {len(boards):,} puzzles", err=True)
    return boards[0]


def install(files: Files, boards: Iterable[str]) -> tuple[int, int]:
    """Add those that the device lacks. Returns how many that was, and how many it then has."""
    content = files.read(OWN_FILE, MOST_BYTES)
    kept = list(dict.fromkeys(unpack(content))) if content else []
    together = list(dict.fromkeys([*kept, *boards]))
    if len(together) > MOST_OWN_BOARDS:
        raise click.ClickException(
            f"that would make {len(together):,} boards, and a device holds {MOST_OWN_BOARDS:,}"
        )
    if pack(together) != content:  # This also undoes an editor's changes, which the game refuses.
        files.write(OWN_FILE, pack(together))
    return len(together) - len(kept), len(together)


def pack(boards: Iterable[str]) -> bytes:
    return b"".join(line + b"\n" for line in [HEADER, *map(str.encode, boards)])


def unpack(content: bytes) -> list[str]:
    """Refuses a file that it does not fully understand, so that nothing in it is overwritten."""
    header, *lines = decode(content).rstrip().splitlines() or [""]
    if header.encode() != HEADER:
        raise click.ClickException(
            f"the device's {OWN_FILE} does not start with `{HEADER.decode()}`: "
            "it is damaged, or from a newer Punto"
        )
    for number, line in enumerate(lines, 2):
        if not is_board(line):
            raise click.ClickException(f"the device's {OWN_FILE} is damaged at line {number}")
    return lines


def _solve_all(drafts: list[Draft]) -> list[str]:
    """A full grid that solves an earlier puzzle is its printed answer, not another puzzle."""
    boards, answers = [], set()
    for draft in drafts:
        if draft.digits in answers:
            continue
        solution = draft.solution()
        boards.append(board_of(draft.digits, solution))
        if solution != draft.digits:
            answers.add(solution)
    return boards
