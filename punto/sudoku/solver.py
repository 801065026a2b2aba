"""Finds every solution, by search.

All 729 options, one for each digit in each cell, are bits of one integer: 81 * (digit - 1) + cell.
Sudoku is then 324 constraints, each wanting exactly one of nine bits. They come in four families of
one shape each, so a few shifts examine a whole family at once.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firmware.games.sudoku.grid import unit


class _Family(NamedTuple):
    offsets: Sequence[int]  # Of a constraint's nine bits, from its lowest.
    shape: int  # The same, as a mask.
    anchors: int  # The lowest bit of each constraint.


def _family(offsets: Sequence[int], anchors: Sequence[int]) -> _Family:
    return _Family(offsets, sum(1 << at for at in offsets), sum(1 << at for at in anchors))


def _unit_family(first: int) -> _Family:
    corners = [unit(index)[0] for index in range(first, first + 9)]
    return _family(unit(first), [81 * digit + cell for digit in range(9) for cell in corners])


def _bits(mask: int) -> Iterator[int]:
    while mask:
        bit = mask.bit_length() - 1
        yield bit
        mask ^= 1 << bit


def _compatible_options() -> list[int]:
    masks = [_EVERYTHING] * 729
    for _, shape, anchors in _FAMILIES:
        for anchor in _bits(anchors):
            for option in _bits(shape << anchor):
                masks[option] &= ~(shape << anchor) | 1 << option
    return masks


_EVERYTHING = (1 << 729) - 1
_FAMILIES = [_family(range(0, 729, 81), range(81)), *map(_unit_family, (0, 9, 18))]
_COMPATIBLE = _compatible_options()


def solutions(digits: str) -> Iterator[str]:
    """Takes and gives 81 digits, with 0 for an empty cell."""
    given = sum(1 << 81 * (int(sign) - 1) + cell for cell, sign in enumerate(digits) if sign != "0")
    pending = [(_EVERYTHING, 0, given)]
    while pending:
        options, placed, guesses = _settle(*pending.pop())
        if guesses:
            guess = guesses & -guesses
            pending += [(options ^ guess, placed, 0), (options, placed, guess)]
        elif options:
            by_cell = sorted((option % 81, option // 81 + 1) for option in _bits(options))
            yield "".join(str(digit) for _, digit in by_cell)


def _settle(options: int, placed: int, forced: int) -> tuple[int, int, int]:
    """Place `forced` and all that follows. Returns the options left (none after a contradiction),
    those that are placed, and the best ones to guess next."""
    while True:
        for option in _bits(forced):
            options &= _COMPATIBLE[option]
        placed |= forced
        if placed & ~options:
            return 0, 0, 0
        forced = 0
        in_pairs = [_EVERYTHING, 0, 0, 0, 0]  # Options in at least 0 to 4 two-way constraints.
        in_triple = 0
        for offsets, shape, anchors in _FAMILIES:
            once = twice = thrice = more = 0
            for offset in offsets:
                shifted = options >> offset
                more |= thrice & shifted
                thrice |= twice & shifted
                twice |= once & shifted
                once |= shifted
            if anchors & ~once:
                return 0, 0, 0
            # Multiplying by the shape spreads each anchor over its constraint's nine bits.
            forced |= (anchors & ~twice) * shape & options & ~placed
            if forced:
                break
            in_triple |= (anchors & ~more) * shape
            pairs = (anchors & ~thrice) * shape
            for count in 4, 3, 2, 1:
                in_pairs[count] |= in_pairs[count - 1] & pairs
        if not forced:
            undecided = options & ~placed
            ranked = (mask & undecided for mask in (*in_pairs[:0:-1], in_triple))
            return options, placed, next(filter(None, ranked), undecided)
