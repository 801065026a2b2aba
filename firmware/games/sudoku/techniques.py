"""The deductions that a person makes. They give the hints, and grade the boards.

`options` has a mask for each cell, in which bit 0 says that 1 could go there. A filled cell's is 0.
"""

from array import array

from firmware.games.sudoku.grid import unit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Options: TypeAlias = array[int]

UNIT_NAMES = ("box", "row", "column")


def options_of(digits: str) -> "Options":
    options = array("H", (511 if digit == "0" else 0 for digit in digits))
    for index in range(27):
        cells = unit(index)
        used = 0
        for cell in cells:
            used |= 1 << int(digits[cell]) >> 1
        _strike(options, cells, used)
    return options


def single(options: "Options") -> "tuple[int, int, str] | None":
    """A cell that can be filled now, its digit, and why."""
    for index in range(27):
        cells = unit(index)
        once = twice = 0
        for cell in cells:
            twice |= once & options[cell]
            once |= options[cell]
        for cell in cells if once != twice else ():
            for digit in _digits_in(options[cell] & ~twice):
                return cell, digit, f"the only place for {digit} in this {UNIT_NAMES[index // 9]}"
    for cell in range(81):
        digits = _digits_in(options[cell])
        if len(digits) == 1:
            return cell, digits[0], f"only {digits[0]} fits in this cell"
    return None


def box_line(options: "Options") -> str:
    """If a box can hold a digit only in one line, the rest of that line cannot, and vice versa.

    Strikes out the options of one such case and describes it, or returns "".
    """
    for box in range(9):
        in_box = unit(box)
        for at in range(6):
            line = 9 + box // 3 * 3 + at if at < 3 else 15 + box % 3 * 3 + at
            in_line = unit(line)
            box_rest = [cell for cell in in_box if cell not in in_line]
            line_rest = [cell for cell in in_line if cell not in in_box]
            box_has, line_has = _union(options, box_rest), _union(options, line_rest)
            shared = _union(options, in_box) & _union(options, in_line)
            for digit in _digits_in(shared & (box_has ^ line_has)):
                bit = 1 << digit - 1
                _strike(options, box_rest + line_rest, bit)
                owner, place = (line, box) if box_has & bit else (box, line)
                return f"{_name(owner)} has its {digit} in {_name(place)}"
    return ""


def subset(options: "Options") -> str:
    """Naked and hidden pairs and triples: digits that must fill as many cells of one unit.

    Strikes out the options of one such case and describes it, or returns "".
    """
    for index in range(27):
        cells = [cell for cell in unit(index) if options[cell]]
        group = missing = _union(options, cells)
        while group := (group - 1) & missing:  # Every smaller set of the missing digits.
            size = bin(group).count("1")
            if size not in (2, 3):
                continue
            touched = [cell for cell in cells if options[cell] & group]
            mixed = [cell for cell in touched if options[cell] & ~group]
            if mixed and size in (len(touched), len(touched) - len(mixed)):
                _strike(options, mixed, ~group if size == len(touched) else group)
                digits = "-".join([str(digit) for digit in _digits_in(group)])
                return f"{_name(index)} has the {'pair' if size == 2 else 'triple'} {digits}"
    return ""


def _strike(options: "Options", cells: "list[int]", mask: int) -> None:
    for cell in cells:
        options[cell] &= ~mask


def _union(options: "Options", cells: "list[int]") -> int:
    mask = 0
    for cell in cells:
        mask |= options[cell]
    return mask


def _digits_in(mask: int) -> "list[int]":
    return [digit for digit in range(1, 10) if mask << 1 >> digit & 1] if mask else []


def _name(index: int) -> str:
    return f"{UNIT_NAMES[index // 9]} {index % 9 + 1}"
