"""The Accuracy page: Banker's table a line at a time, and then the other questions."""

from micropython import const

from firmware.games.drill.game import drill_of
from firmware.games.drill.questions import BANKER_LINES, LINES
from firmware.games.drill.screens import show_streaks
from firmware.ui import theme
from firmware.ui.pages import turn
from firmware.ui.screen import RIGHT, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context

_PAGES = (BANKER_LINES, LINES[len(BANKER_LINES) :])
_NAMES = {
    "stood": "Player stood",
    "natural": "Naturals",
    "player": "Player's draw",
    "winner": "The winner",
    "pay": "Payouts",
}
_GOOD_PERCENT = const(90)


async def show(context: "Context") -> None:
    drill = drill_of(context)

    def draw(screen: Screen, y: int, page: int) -> None:
        show_streaks(screen, drill)
        pitch = (screen.layout.height - y - 1) // len(BANKER_LINES)
        for line in _PAGES[page]:
            right, asked = drill.scores[LINES.index(line)]
            _row(screen, y, pitch, _NAMES.get(line, "Banker " + line), right, asked)
            y += pitch

    await turn(context, "ACCURACY", "Accuracy", lambda: len(_PAGES), draw)


def _row(screen: Screen, y: int, height: int, name: str, right: int, asked: int) -> None:
    layout = screen.layout
    width, gap = layout.width, layout.gap
    font = layout.body if layout.size == 320 else layout.caption
    screen.text(0, y, width, name, font)
    if not asked:
        screen.text(0, y, width, "not yet", font, theme.MUTED, RIGHT)
        return
    percent = 100 * right // asked  # Rounded down, so that only a clean sheet shows 100.
    is_good = percent >= _GOOD_PERCENT
    left, end = font.measure("Player's draw") + gap, width - font.measure("100%") - 2 * gap
    if layout.size > 160:
        count = f"{right}/{asked}" if asked < 1000 else f"of {asked}"
        screen.text(0, y, end, count, font, theme.MUTED, RIGHT)
        end -= font.measure("000/000") + gap
    screen.text(0, y, width, f"{percent}%", font, theme.GOLD if is_good else theme.ALERT, RIGHT)
    thickness = height // 2
    y += (font.height - thickness + 1) // 2
    screen.panel(left, y, end - left, thickness, theme.DARK)
    if filled := (end - left) * percent // 100:
        screen.panel(left, y, filled, thickness, theme.GOLD if is_good else theme.ALERT)
