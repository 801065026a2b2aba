"""The grid's geometry, and its one rule. Cells count from 0 at the top left, row by row.

`digits` are 81 characters, with "0" for an empty cell. A `board` is a puzzle and its solution in
81 characters: a given is its digit, and a hidden 1 to 9 is a letter, "a" to "i".
"""


def _all_units() -> bytearray:
    cells = bytearray(3 * 81)
    for at in range(81):
        which, place = divmod(at, 9)
        cells[at] = which // 3 * 27 + which % 3 * 3 + place // 3 * 9 + place % 3
        cells[81 + at] = at
        cells[162 + at] = 9 * place + which
    return cells


_UNITS = _all_units()


def unit(index: int) -> "list[int]":
    """The cells of box 0 to 8, row 9 to 17 or column 18 to 26."""
    return list(_UNITS[9 * index : 9 * index + 9])


def clashes(digits: str) -> bytearray:
    """For each cell, 1 if its digit is also elsewhere in its box, row or column."""
    found = bytearray(81)
    for digit in "123456789":
        mark_clashes(found, digits, digit)
    return found


def mark_clashes(found: bytearray, digits: str, digit: str) -> None:
    """Bring `found` up to date for the cells that hold this digit."""
    held, once, twice = [], 0, 0
    cell = digits.find(digit)
    while cell >= 0:
        row, column = divmod(cell, 9)
        units = 1 << (row // 3 * 3 + column // 3) | 1 << (9 + row) | 1 << (18 + column)
        twice |= once & units  # These masks have a bit for each unit, numbered as in `unit`.
        once |= units
        held.append((cell, units))
        cell = digits.find(digit, cell + 1)
    for cell, units in held:
        found[cell] = 1 if units & twice else 0


def givens(board: str) -> str:
    return bytes(ord(sign if sign <= "9" else "0") for sign in board).decode()


def answers(board: str) -> str:
    return bytes(0x30 + ord(sign) % 16 for sign in board).decode()  # "1" is 0x31, and "a" is 0x61.
