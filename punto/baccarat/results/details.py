"""What a file says of each hand besides its winner: its pairs, or its cards."""

import re
from functools import lru_cache

from firmware.games.baccarat.rules import Coup, is_pair
from punto.baccarat.results.rows import Row, plain
from punto.baccarat.results.words import ResultsError, Shoe
from punto.reading.cards import parse_cards

_PLAYER, _BANKER = r"(?:player|punto|p|[闲閒閑]家?)", r"(?:banker|ban[ck]o|bank|b|[庄莊]家?)"
_PAIR = r"(?:pairs?|[对對]子?)"
_PAIR_HEADING = re.compile(rf"{_PAIR}(?: ?(?:type|side|result))?")
_PLAYER_PAIR_HEADING, _BANKER_PAIR_HEADING = (
    re.compile(rf"(?:is|has)? ?{side} ?(?:is|has)? ?{_PAIR}|{_PAIR} ?{side}|{short}")
    for side, short in ((_PLAYER, "pp"), (_BANKER, "bp"))
)
_PLAYER_CARDS_HEADING, _BANKER_CARDS_HEADING = (
    re.compile(rf"{side}(?:'s)? ?(?:cards|hand)?") for side in (_PLAYER, _BANKER)
)
_NO = re.compile(r"|no|n|none|null|nil|false|0|0 0|n/a|no ?pairs?|[无無否]")
_YES = re.compile(rf"yes|y|true|1|1 0|x|[✓✔是有]|{_PAIR}")
_BOTH = re.compile(rf"(?:both|[双雙]) ?{_PAIR}?")
_SIDE = re.compile(rf"(?:(pp|{_PLAYER})|(bp|{_BANKER})) ?{_PAIR}?(?:[ ,;+&/|]|and)*")


def pair_columns(heading: Row) -> list[int]:
    names = _PAIR_HEADING, _PLAYER_PAIR_HEADING, _BANKER_PAIR_HEADING
    return [column for name in names for column in heading.columns_named(name)]


def with_details(shoe: Shoe, heading: Row, rows: list[Row]) -> Shoe:
    """`rows` are the shoe's hands, or its one row.

    Details that cannot be read give a remark and no error, since the winners are still usable.
    """
    try:
        if len(rows) == len(shoe.results):
            shoe = _with_cards(shoe, heading, rows)
        else:
            rows = _by_hand(rows[0], pair_columns(heading), len(shoe.results))
    except ResultsError as error:
        shoe = shoe._replace(remark=str(error))
    try:
        return _with_pairs(shoe, heading, rows) if len(rows) == len(shoe.results) else shoe
    except ResultsError as error:
        return shoe._replace(remark=f"{error}, so the pairs are left out")


def _by_hand(row: Row, columns: list[int], hands: int) -> list[Row]:
    """A row that is a whole shoe may list a word for each hand's pairs, as --json does."""
    words = {column: re.findall(r"[^\s,;]+", row.cell(column)) for column in columns}
    for column, found in words.items():
        if len(found) != hands:
            raise ResultsError(
                f"{row.place}, column {column + 1} does not say which hands had pairs, "
                "so the pairs are left out"
            )
    width = range(max(columns, default=-1) + 1)
    return [
        Row(row.place, [words[column][hand] if column in words else "" for column in width])
        for hand in range(hands)
    ]


def _with_cards(shoe: Shoe, heading: Row, rows: list[Row]) -> Shoe:
    """Columns headed Player and Banker often hold something else, such as totals."""
    sides = [heading.columns_named(name) for name in (_PLAYER_CARDS_HEADING, _BANKER_CARDS_HEADING)]
    columns = [column for side in sides for column in side if _hand(rows[0].cell(column))]
    if len(columns) != 2 or columns[0] not in sides[0] or columns[1] not in sides[1]:
        return shoe
    coups = []
    for row, result in zip(rows, shoe.results, strict=True):
        player, banker = (_hand(row.cell(column)) for column in columns)
        coup = Coup(player, banker)
        if not (player and banker) or coup.winner[0].upper() != result:
            raise ResultsError(
                f"{row.place} does not have two hands that give its result, "
                "so the cards are left out"
            )
        coups.append(coup)
    return shoe._replace(
        coups=tuple(coups),
        player_pairs=tuple(is_pair(coup.player) for coup in coups),
        banker_pairs=tuple(is_pair(coup.banker) for coup in coups),
    )


def _hand(cell: str) -> list[int]:
    """Empty unless the cell holds two or three cards."""
    try:
        cards = parse_cards(cell)
    except ValueError:
        return []
    return cards if len(cards) in (2, 3) else []


def _with_pairs(shoe: Shoe, heading: Row, rows: list[Row]) -> Shoe:
    if shoe.coups:  # The cards say it all, and a column headed Player Pair may be a stake.
        return shoe
    player, banker = map(heading.columns_named, (_PLAYER_PAIR_HEADING, _BANKER_PAIR_HEADING))
    either = heading.columns_named(_PAIR_HEADING)
    if either and not (player and banker):
        players, bankers = zip(*(_sides_in(row, either[0]) for row in rows), strict=True)
        return shoe._replace(player_pairs=players, banker_pairs=bankers)
    if player:
        shoe = shoe._replace(player_pairs=tuple(_has_pair(row, player[0], 0) for row in rows))
    if banker:
        shoe = shoe._replace(banker_pairs=tuple(_has_pair(row, banker[0], 1) for row in rows))
    return shoe


def _has_pair(row: Row, column: int, side: int) -> bool:
    """In a column for one side, which is 0 for Player and 1 for Banker."""
    return bool(_YES.fullmatch(plain(row.cell(column)))) or _sides_in(row, column)[side]


def _sides_in(row: Row, column: int) -> tuple[bool, bool]:
    sides = _sides(row.cell(column))
    if sides is None:
        raise ResultsError(
            f"{row.place}, column {column + 1}: {row.cell(column)[:20]!r} does not say "
            "whether Player or Banker had a pair"
        )
    return sides


@lru_cache(maxsize=256)
def _sides(cell: str) -> tuple[bool, bool] | None:
    """Whether the cell gives Player a pair, and whether Banker. PP and BP are one pair each."""
    text = plain(cell)
    if _NO.fullmatch(text):
        return False, False
    if _BOTH.fullmatch(text):
        return True, True
    if _SIDE.sub("", text):
        return None
    named = _SIDE.findall(text)
    return any(player for player, _ in named), any(banker for _, banker in named)
