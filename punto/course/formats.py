"""The table files as text: the course's two, and ours, which holds what they cannot.

The course has one cell for a soft and a hard total, and none for a total of 4 or an up-card of 2.
"""

import re
from collections.abc import Iterator

from punto.course.table import HANDS, SITUATIONS, Average, Moves, Table, empty_table

VERSION = 1
_MAGIC = "punto-qtable"
_COLUMNS = "hand total up-card hit-mean hit-count stand-mean stand-count"
_CELLS = [(total, up) for total in range(5, 22) for up in range(3, 12)]
_COURSE_LINES = 2 * len(_CELLS)
_ROUNDING = 2e-6  # Six decimals, and perhaps a trip through a C float.
_FAR_MORE = 20
_MOST_BORROWED = 200  # Enough to outweigh a run of luck, and few enough for training to correct.
_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII)
_ROW_NAMES = {
    f"{'soft' if soft else 'hard'} {total} {up}": (total, soft, up)
    for total, soft, up in SITUATIONS
}


class FormatError(ValueError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")


def format_means(table: Table) -> str:
    return "".join(f"{average.mean:z.6f}\n" for average in _course_averages(table))


def format_counts(table: Table) -> str:
    return "".join(f"{average.count}\n" for average in _course_averages(table))


def format_full(table: Table) -> str:
    lines = [f"{_MAGIC} {VERSION}", f"# {_COLUMNS}"]
    for name, situation in _ROW_NAMES.items():
        hit, stand = table[situation]
        lines.append(f"{name} {hit.mean:z.9f} {hit.count} {stand.mean:z.9f} {stand.count}")
    return "\n".join(lines) + "\n"


def parse_means(text: str) -> list[float]:
    return [_mean(line, word) for line, word in _course_lines(text)]


def parse_counts(text: str) -> list[int]:
    return [_count(line, word) for line, word in _course_lines(text)]


def parse_full(text: str) -> Table:
    lines = _lines(text)
    line, header = next(lines, (1, ""))
    if header.split() != [_MAGIC, str(VERSION)]:
        raise FormatError(
            line, f"this version of Punto reads '{_MAGIC} {VERSION}', not {header[:30]!r}"
        )
    table: Table = {}
    for line, row in lines:
        words = row.split()
        situation = _ROW_NAMES.get(" ".join(words[:3]))
        if situation is None or len(words) != 7:
            raise FormatError(line, f"expected '{_COLUMNS}', not {row[:60]!r}")
        if situation in table:
            raise FormatError(line, f"a second row for {' '.join(words[:3])}")
        table[situation] = Moves(
            Average(_mean(line, words[3]), _count(line, words[4])),
            Average(_mean(line, words[5]), _count(line, words[6])),
        )
    for name, situation in _ROW_NAMES.items():
        if situation not in table:
            raise FormatError(line + 1, f"the file ends with no row for {name}")
    return table


def combine(full: Table | None, means: list[float], counts: list[int] | None) -> tuple[Table, int]:
    """Join the three files' contents, and count the cells in which they disagreed.

    There the course's files win, because another program has written them since we did.
    """
    table = full or empty_table()
    ours = _course_averages(table)
    counts = counts or [average.count for average in ours]
    theirs = list(map(Average, means, counts))
    replaced = 0
    for index, (total, up) in enumerate(_CELLS):
        pair = slice(2 * index, 2 * index + 2)
        if not all(map(_agree, ours[pair], theirs[pair])):
            _share_out(table, total, up, Moves(*theirs[pair]))
            replaced += 1
    _borrow_for_a_two(table, is_imported=replaced > 0)
    return table, replaced if full else 0


def _borrow_for_a_two(table: Table, is_imported: bool) -> None:
    """Fill the cells for an up-card of 2 from those for a 3, against which play is much the same.

    The two are dealt equally often. So if the 3 has far more games, they came from a C program,
    which has no cells for a 2. With those left empty, the player would hit a hard 20 against a 2.
    """
    for total, soft in HANDS:
        two, three = table[total, soft, 2], table[total, soft, 3]
        own, others = (moves.hit.count + moves.stand.count for moves in (two, three))
        # Among a few games of our own, the 3 may be ahead by chance.
        if (
            own < _MOST_BORROWED
            and others > _FAR_MORE * own
            and (is_imported or others > _MOST_BORROWED)
        ):
            for average, neighbour in zip(two, three, strict=True):
                games = min(neighbour.count, _MOST_BORROWED)
                average.add(neighbour.mean * games, games)


def _course_averages(table: Table) -> list[Average]:
    """In the order of the course's lines, with soft and hard hands pooled."""
    averages = []
    for total, up in _CELLS:
        pooled = list(map(_as_saved, table[total, False, up]))
        soft_moves = map(_as_saved, table.get((total, True, up), ()))
        for average, soft in zip(pooled, soft_moves, strict=False):
            average.add(soft.sum, soft.count)
        averages += pooled
    return averages


def _as_saved(average: Average) -> Average:
    """A copy rounded as in our file, so that loading and saving again changes no digit."""
    return Average(round(average.mean, 9), average.count)


def _share_out(table: Table, total: int, up: int, moves: Moves) -> None:
    """The reverse of pooling: both kinds of hand get the cell's mean, and half of its count."""
    if (total, True, up) in table:
        table[total, True, up] = Moves(*(Average(a.mean, a.count // 2) for a in moves))
        moves = Moves(*(Average(a.mean, a.count - a.count // 2) for a in moves))
    table[total, False, up] = moves


def _agree(ours: Average, theirs: Average) -> bool:
    return ours.count == theirs.count and abs(ours.mean - theirs.mean) <= _ROUNDING


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.lower().splitlines(), 1):
        if content := line.partition("#")[0].strip():
            yield number, content


def _course_lines(text: str) -> Iterator[tuple[int, str]]:
    line = found = 0
    for found, (line, word) in enumerate(_lines(text), 1):
        if found > _COURSE_LINES:
            raise FormatError(line, f"the file goes on after its {_COURSE_LINES} values")
        yield line, word
    if found < _COURSE_LINES:
        raise FormatError(line + 1, f"the file ends after {found} of its {_COURSE_LINES} values")


def _mean(line: int, word: str) -> float:
    if not _DECIMAL.fullmatch(word) or abs(float(word)) > 1:
        raise FormatError(line, f"{word[:30]!r} is not a number from -1 to 1, such as -0.620696")
    return float(word)


def _count(line: int, word: str) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,18}", word):
        raise FormatError(line, f"{word[:30]!r} is not a count, a whole number from 0 up")
    return int(word)
