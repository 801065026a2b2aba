"""The two hands on the felt: side by side, or on a narrow panel one above the other."""

from micropython import const

from firmware.games.baccarat import rules
from firmware.games.baccarat.rules import BANKER, PLAYER, TIE
from firmware.games.baccarat.screens import felt
from firmware.ui import cards, pieces, theme
from firmware.ui.screen import MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.games.baccarat.table import Table
    from firmware.ui.screen import Layout, Screen

_ABSENT = const(-1)  # In a hand, the place of a card that is not on the table.
_NARROW = const(150)
_TALLEST_CARD = const(62)
_SMALL_CARD = const(22)
_LEAST_BLOCK_WIDTH = const(39)  # Of the coloured block with a name over a total.
_LEAST_BLOCK_HEIGHT = const(30)


class Hands:
    """Where the cards lie, if they are to leave room for a banner and `lines` of small text."""

    def __init__(self, layout: "Layout", lines: int) -> None:
        gap = layout.gap
        room = layout.height - layout.title.height - lines * (layout.caption.height - 1) - gap
        self.is_stacked = layout.width < _NARROW
        if self.is_stacked:
            self.inset, self.width = gap, layout.width - 2 * gap
            room = room // 2 - 2 * gap
        else:
            self.inset = gap - 2
            self.width = (layout.width - gap) // 2 - 2 * self.inset
            room -= 2 * gap
        # A hand's name goes above its cards if there is room, and otherwise to their left.
        self.tag_height = layout.strong.height + gap
        if self.is_stacked or room - self.tag_height < _SMALL_CARD:
            self.tag_height = 0
            card_width = (self.width - max(_LEAST_BLOCK_WIDTH, self.width // 3)) // 3 - 1
        else:
            card_width = (self.width - 2 * (gap - 1)) // 3
        card_height = room - self.tag_height
        self.layout, self.lines = layout, lines
        self.card_height = min(card_height, card_width * 8 // 5, _TALLEST_CARD)
        self.card_width = min(card_width, self.card_height * 4 // 5)
        self.height = self.tag_height + self.card_height  # This and `width` are one hand's.
        self.bottom = self.corner(BANKER)[1] + self.height + gap

    def place(self, side: str, index: int) -> "tuple[int, int, int, int]":
        """The x, y, width and height of a card."""
        x, y = self.corner(side)
        step = self.card_width + self.layout.gap - 1
        if not self.tag_height:
            x += self.width - 3 * step + 1
        return x + index * step, y + self.tag_height, self.card_width, self.card_height

    def draw(
        self, screen: "Screen", table: "Table", shown: int, backs: "list[tuple[str, int]]"
    ) -> None:
        """The first `shown` of the table's turns lie face up, and those in `backs` face down."""
        hands = []
        for side in PLAYER, BANKER:
            faces: list[int | None] = list(felt.face_up(table, side, shown))
            faces += [None if (side, index) in backs else _ABSENT for index in range(len(faces), 3)]
            hands.append(tuple(faces))
        screen.region(_both, self.lines, "" if table.is_open() else table.coup.winner, *hands)

    def corner(self, side: str) -> "tuple[int, int]":
        gap = self.layout.gap
        if side == PLAYER:
            return self.inset, gap
        if self.is_stacked:
            return self.inset, self.height + 3 * gap
        return self.layout.width - self.inset - self.width, gap

    def label(self, screen: "Screen", side: str, total: str) -> None:
        layout = self.layout
        x, y = self.corner(side)
        if self.tag_height:
            pieces.tag(screen, x, y, self.width, side.upper(), total, felt.COLOURS[side])
            return
        width = self.place(side, 0)[0] - x - 1
        if self.height < _LEAST_BLOCK_HEIGHT or not self.is_stacked:
            name = (
                side.upper() if width > layout.caption.measure("BANKER 9") + 5 else side[0].upper()
            )
            y += (self.height - layout.strong.height) // 2
            pieces.tag(screen, x, y, width, name, total, felt.COLOURS[side])
            return
        screen.panel(x, y, width, self.height, felt.COLOURS[side])
        screen.text(x, y + 1, width, side.upper(), layout.caption, theme.WHITE, MIDDLE)
        above = layout.caption.height
        screen.text(
            x,
            y + above,
            width,
            total,
            layout.headline,
            theme.WHITE,
            MIDDLE,
            self.height - above - 2,
        )


def _both(screen: "Screen", lines: int, winner: str, *hands: "Sequence[int | None]") -> None:
    """Player's hand and then Banker's. Until there is a `winner`, neither is lit."""
    places, gap = Hands(screen.layout, lines), screen.layout.gap
    if winner:  # One outline goes round the winner, or round both hands in a tie.
        left, top = places.corner(BANKER if winner == BANKER else PLAYER)
        x, y = places.corner(PLAYER if winner == PLAYER else BANKER)
        width, height = x + places.width - left, y + places.height - top
        pieces.outline(screen, left - gap, top - gap, width + 2 * gap, height + 2 * gap)
    for side, faces in zip((PLAYER, BANKER), hands):
        seen = [face for face in faces if face is not None and face != _ABSENT]
        places.label(screen, side, str(rules.total(seen)) if seen else "?")
        for index, face in enumerate(faces):
            if face != _ABSENT:
                x, y, width, height = places.place(side, index)
                cards.card(screen, x, y, width, height, face, winner not in ("", side, TIE))
