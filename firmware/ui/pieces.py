"""Small things that every table needs: a result, a hand's tag and a lit outline."""

from micropython import const

from firmware.ui import theme
from firmware.ui.screen import LEFT, MIDDLE, RIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.ui.screen import Screen

WIN = const(0)
LOSS = const(1)
PUSH = const(2)
BIG_WIN = const(3)

# For each outcome: the fill, the border, and the colours of the words and of the amount. A win is
# solid and bright, a loss is dark, a push is only an outline, and a big win has a frame.
_BANNERS = (
    (theme.GOLD, None, theme.BLACK, theme.BLACK),
    (theme.DARK, None, theme.MUTED, theme.WHITE),
    (theme.FELT, theme.WHITE, theme.WHITE, theme.WHITE),
    (theme.GOLD, theme.WHITE, theme.RED, theme.BLACK),
)


def banner(
    screen: "Screen", y: int, outcome: int, text: str, net: str = "", height: int = 0
) -> int:
    """A result across the body, with the amount won or lost. Returns the y below it."""
    layout = screen.layout
    height = height or layout.headline.height + layout.gap - 2
    fill, border, text_colour, net_colour = _BANNERS[outcome]
    screen.panel(0, y, layout.width, height, fill, 0, border, 2 if outcome == BIG_WIN else 1)
    margin = 2 * layout.gap
    room = layout.width - 2 * margin
    # The amount is a size larger than the words, and both shrink together until they fit.
    text_font, net_font = layout.title, layout.headline
    while net_font.smaller and (
        net_font.height > height + 2 or text_font.measure(text) + net_font.measure(net) >= room
    ):
        text_font, net_font = text_font.smaller or text_font, net_font.smaller
    net_width = net_font.measure(net)
    screen.text(
        margin, y, room - net_width, text, text_font, text_colour, LEFT if net else MIDDLE, height
    )
    screen.text(margin, y, room, net, net_font, net_colour, RIGHT, height)
    return y + height


def tag(screen: "Screen", x: int, y: int, width: int, name: str, total: str, colour: int) -> int:
    """A hand's name and its total on a coloured bar. Returns the y below it."""
    layout = screen.layout
    height, margin = layout.strong.height + layout.gap // 2 - 1, layout.gap + 1 if total else 1
    screen.panel(x, y, width, height, colour)
    room = width - 2 * margin
    name_room = room - layout.strong.measure(total) - 2 if total else room
    screen.text(
        x + margin,
        y,
        name_room,
        name,
        layout.strong,
        theme.WHITE,
        LEFT if total else MIDDLE,
        height,
    )
    screen.text(x + margin, y, room, total, layout.strong, theme.WHITE, RIGHT, height)
    return y + height


def outline(screen: "Screen", x: int, y: int, width: int, height: int, is_lit: bool = True) -> None:
    """A patch of felt for a hand or a bet, edged in gold if lit. Draw it before what lies on it."""
    layout = screen.layout
    thickness = 2 if is_lit and layout.size > 160 else 1
    screen.panel(
        x,
        y,
        width,
        height,
        theme.SHADE,
        layout.radius + 2,
        theme.GOLD if is_lit else theme.LINE,
        thickness,
    )
