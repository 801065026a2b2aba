"""The table during a round: a seat for the dealer and for each hand, and the bet on its spot.

Below the seats is the footer, which each screen fills in its own way.
"""

from micropython import const

from firmware.games.blackjack.hand import value
from firmware.games.blackjack.presets import ARCADE, CLASSIC
from firmware.games.blackjack.screens import arcade
from firmware.games.blackjack.table import BET, PLAY, RESULT
from firmware.money import CREDIT, amount, signed
from firmware.ui import cards, chips, pieces, theme
from firmware.ui.screen import MIDDLE, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import TypeAlias

    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Labels, Layout

    Place: TypeAlias = tuple[int, int, int, int]  # The x, y, width and height.
    Lines: TypeAlias = list[tuple[str, int]]  # Each with its colour.
    Plate: TypeAlias = tuple[
        str, str, int, bool
    ]  # A name, a total, a colour, and whether it is the arcade's.
    Faces: TypeAlias = tuple[int | None, ...]
    Rows: TypeAlias = list[list[int | None]]  # As from `Table.in_view`.

# For each panel size: the footer's height, and the widths of a seat's plate and of the spot.
_SIZES = {160: (40, 35, 30), 240: (43, 44, 40), 320: (52, 56, 56)}
_NARROWEST_CARD = const(10)  # With less of it showing, a card cannot be read.

# The styles of seat.
_WHOLE = const(0)  # It spans the body, with its plate to the left of its cards.
_SIDE_BY_SIDE = const(1)  # It has half of the width, with its plate above its cards.
_SPLIT = const(2)  # One of several hands, with a narrow plate.


def blank(layout: "Layout", table: "Table", name: str, taps: "Labels") -> Screen:
    """A screen with nothing in its body yet."""
    screen = Screen(layout, name, taps)
    screen.title = title(table, table.worth())
    if layout.size > 160:
        screen.caption = "Blackjack"
    return screen


def title(table: "Table", purse: int) -> str:
    """For the header. Only the casino's shows the shared credits."""
    if table.rules.name == CLASSIC:
        return "Classic " + signed(purse) if purse else "Classic"
    return "Arcade" if table.rules.name == ARCADE else ""


def draw(screen: "Screen", table: "Table", lines: "Lines | None") -> int:
    """The cards in view, and a footer with these lines. With None, the caller draws the footer.

    Returns the y at which the footer begins.
    """
    _lay_out(screen, table, table.in_view())
    if lines is not None:
        _footer(screen, table, lines)
    return _footer_top(screen.layout, table)


def still(
    layout: "Layout", table: "Table", rows: "Rows", moving: "int | None" = None
) -> "tuple[Screen, Place]":
    """The table while cards are being dealt, and the place that is left for the one that moves."""
    screen = blank(layout, table, "", ("", "Skip", ""))
    place = _lay_out(screen, table, rows, moving)
    _footer(screen, table, [])
    return screen, place


def _lay_out(
    screen: "Screen", table: "Table", rows: "Rows", moving: "int | None" = None
) -> "Place":
    """The last card of the row `moving` is left out for an animation. Returns that card's place."""
    layout = screen.layout
    top = 0 if table.rules.decks else arcade.top_line(screen, table, table.worth())
    seats = _seats(layout, top, _footer_top(layout, table) - top, len(rows) - 1)
    gap = seats[0]
    for row, faces in enumerate(rows):
        x, y, width, height = seats[row]
        if row and _has_spot_beside(layout, table):
            width -= _SIZES[layout.size][2]
            screen.region(_spot, _on_the_spot(table), x + width, y, height)
        standing, count = _standing(table, row, moving), len(faces) - (row == moving)
        known = [face for face in faces[:count] if face is not None]
        total = "" if not known else table.reading(known) if row else str(value(known)[0])
        name, colour, style = "DEALER", theme.RED, _SIDE_BY_SIDE if seats[1][0] else _WHOLE
        if row and len(rows) > 2:
            name = "x2" if table.stakes[row - 1] > table.stake else f"#{row}"
            colour, style = theme.BLUE if standing > 0 else theme.LINE, _SPLIT
        elif row:
            name, colour = "YOU", theme.BLUE
        plate = name, total, colour, not table.rules.decks
        last = screen.region(
            _seat, (x, y, width, height), style, plate, tuple(faces), count, standing
        )
        if row == moving:
            gap = last
    return gap


def _seat(
    screen: Screen,
    place: "Place",
    style: int,
    plate: "Plate",
    faces: "Faces",
    count: int,
    standing: int,
) -> "Place":
    """A plate, and the first `count` of the cards. Returns the place of the last of them all."""
    (x, y, width, height), (name, total, colour, is_arcade) = place, plate
    layout, draw_plate = screen.layout, arcade.readout if is_arcade else _plate
    pieces.outline(screen, x, y, width, height, standing > 0)
    inset = layout.size // 160 + 1
    x, y, width, height = x + inset, y + inset, width - 2 * inset, height - 2 * inset
    if style == _SIDE_BY_SIDE:
        rise = layout.strong.height
        draw_plate(screen, (x, y, width, rise - 1), name, total, colour)
        y, height = y + rise, height - rise
    else:
        run = _SIZES[layout.size][1]
        if style == _SPLIT:
            run = max(min(run, width * 3 // 10), layout.caption.measure(total) + 2)
        draw_plate(screen, (x, y, run, height), name, total, colour)
        x, width = x + run + inset, width - run - inset
    return _hand(screen, (x, y, width, height), faces, count, standing < 0)


def _footer_top(layout: "Layout", table: "Table") -> int:
    """The arcade has no insurance to speak of, and gives that line's room to its lamps."""
    top = layout.height - _SIZES[layout.size][0]
    return top if table.rules.decks else top + layout.caption.height - 2


def _footer(screen: "Screen", table: "Table", lines: "Lines") -> None:
    """Up to four lines, each with its colour, beside the spot unless they need its room."""
    layout, x, y = screen.layout, 0, _footer_top(screen.layout, table)
    font, room, spot_width = layout.caption, layout.height - y, _SIZES[layout.size][2]
    widest = max([0] + [font.measure(text) for text, _ in lines])
    if table.stake and not _has_spot_beside(layout, table) and widest <= layout.width - spot_width:
        screen.region(_spot, _on_the_spot(table), 0, y, room)
        x = spot_width
    pitch = min(font.height + 1, (room - font.height) // max(1, len(lines) - 1))
    y += (room + 1 - font.height - pitch * (len(lines) - 1)) // 2
    face = layout.strong if pitch >= font.height else font  # The first line stands out.
    for text, colour in lines:
        screen.text(x, y, layout.width - x, text, face, colour, MIDDLE, font.height)
        y, face = y + pitch, font


def _seats(layout: "Layout", top: int, height: int, hands: int) -> "list[Place]":
    """The dealer sits above the player, or on a low and wide panel, to the left."""
    width, gap = layout.width, layout.gap // 2
    if hands == 1 and width > 150 and layout.size < 320:
        half = (width - 2) // 2
        return [(0, top, half, height - 1), (width - half, top, half, height - 1)]
    rows, columns = (3, 2) if hands > 2 and height >= 66 else (2, hands)
    run, rise = (width + gap) // columns, height // rows
    seats = [(0, top, width, rise - gap)]
    for index in range(hands):
        row, column = divmod(index, columns)
        seats.append((column * run, top + (row + 1) * rise, run - gap, rise - gap))
    return seats


def _standing(table: "Table", row: int, moving: "int | None") -> int:
    """Above 0 for a seat that is lit: a winner, or the split hand in play. Below 0 for a loser."""
    if table.phase == RESULT:
        gains = [table.gain(hand, CREDIT) for hand in table.hands]  # There may be no real bet.
        if row:
            return gains[row - 1]
        return 1 if max(gains) < 0 else -1 if min(gains) > 0 else 0
    if moving is None and table.phase == PLAY:
        moving = table.turn + 1
    return 1 if row and row == moving and len(table.hands) > 1 else 0


def _plate(screen: "Screen", place: "Place", name: str, total: str, colour: int) -> None:
    """A seat's name and total. On a small plate the total alone is drawn."""
    x, y, width, height = place
    layout = screen.layout
    if width > 3 * height:
        pieces.tag(screen, x, y, width, name, total, colour)
        return
    screen.panel(x, y, width, height, colour)
    font = layout.body if height > 50 else layout.caption
    if height >= font.height + layout.strong.height - 2:
        screen.text(x, y + height // 20, width, name, font, align=MIDDLE)
        y, height = y + font.height - 2, height - font.height + 2
    font = layout.headline
    while font.smaller and font.height > height + 1:
        font = font.smaller
    screen.text(x + 1, y, width - 2, total, font, align=MIDDLE, height=height)


def _hand(screen: "Screen", place: "Place", faces: "Faces", count: int, is_dim: bool) -> "Place":
    """Draw the first `count` cards, with room for them all. Returns the place of the last."""
    x, y, room, height = place
    width = min(height * 7 // 9, max(_NARROWEST_CARD, room - _NARROWEST_CARD * (len(faces) - 1)))
    buried = max(0, len(faces) - 1 - (room - width) // _NARROWEST_CARD)
    if buried:  # The earliest cards of a very long hand are squared up under the rest.
        screen.box(x, y + 1, 1, height - 2, theme.WHITE)
        screen.words += [cards.card_name(face) for face in faces[:buried] if face is not None]
        x, room = x + 2, room - 2
    step = min(width + screen.layout.gap // 2, (room - width) // max(1, len(faces) - buried - 1))
    if count > buried:
        room = step * (count - buried - 1) + width
        cards.fan(screen, x, y, room, width, height, faces[buried:count], is_dim)
    return x + step * (len(faces) - buried - 1), y, width, height


def _has_spot_beside(layout: "Layout", table: "Table") -> bool:
    """Only the largest panel has room for the spot beside the cards, and not after a split."""
    return layout.size == 320 and (len(table.hands) == 1 or table.phase == BET)


def _on_the_spot(table: "Table") -> int:
    """What is at stake, or at the result, what comes back."""
    stake = table.stake if table.phase == BET else sum(table.stakes)
    return stake + sum(table.gains) if table.phase == RESULT else stake


def _spot(screen: Screen, stake: int, x: int, y: int, height: int) -> None:
    layout, width = screen.layout, _SIZES[screen.layout.size][2]
    if stake:
        is_large = height > 52
        font, size = layout.strong if is_large else layout.body, chips.chip_size(layout, is_large)
        y += min(height, (height + size + font.height + 6) // 2) - font.height
        if height < size + font.height - 2:  # The amount has to stand beside the chips.
            chips.stack(screen, x, y + font.height - size - 1, stake)
            x, y, width = x + size, y - 4, width - size
        else:
            chips.stack(screen, x + (width - size) // 2, y - size + 1, stake, is_large)
        screen.words.append("Bet")
        screen.text(x, y, width, amount(stake), font, theme.GOLD, MIDDLE)
