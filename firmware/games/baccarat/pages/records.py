"""The Records page."""

from micropython import const

from firmware.inputs import BOTTOM, CENTER, HOLD_TOP, TOP
from firmware.money import amount, signed
from firmware.ui import theme
from firmware.ui.screen import BACK, RIGHT, Screen, heading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout


async def show(context: "Context") -> None:
    table = context.scratch["table"]
    while True:
        event = await context.ask(_screen(context.layout, table.records))
        if event in (CENTER, HOLD_TOP):
            return
        if event == BOTTOM and await _is_sure(context):
            table.end_sitting()
            context.save(table.to_save())


async def _is_sure(context: "Context") -> bool:
    """The button that opened this question means No here, so a double tap loses nothing."""
    layout = context.layout
    screen = Screen(layout, "CONFIRM", ("Yes", "", "No"), BACK)
    text = "Its hands and its net go back to 0. Your records and your credits stay."
    screen.paragraph(0, heading(screen, "Start a new sitting?"), layout.width, text, layout.body)
    while (event := await context.ask(screen)) not in (TOP, CENTER, BOTTOM, HOLD_TOP):
        pass
    return event == TOP


def _screen(layout: "Layout", records: "dict[str, int]") -> Screen:
    screen = Screen(layout, "RECORDS", ("", "Done", "New sitting"), BACK)
    y = heading(screen, "Records")
    height, margin = (layout.height - y) // 5, layout.gap + 1
    width = layout.width - 2 * margin
    font = layout.title if layout.size == 320 else layout.strong
    for label, value, colour in (
        ("Highest bankroll", amount(records.get("bankroll", 0)), theme.GOLD),
        ("Biggest win", amount(records.get("win", 0)), theme.GOLD),
        ("Longest run", str(records.get("run", 0)), theme.GOLD),
        ("Hands this sitting", str(records.get("hands", 0)), theme.WHITE),
        ("Net this sitting", signed(records.get("net", 0)), theme.WHITE),
    ):
        screen.panel(0, y, layout.width, height - 1, theme.SHADE)
        label_font = layout.body if layout.size > 160 else layout.caption
        if label_font.measure(label) + layout.caption.measure(value) >= width:
            label = label.split()[0]  # Make room for a very large amount.
        screen.text(margin, y, width, label, label_font, height=height - 1)
        left = label_font.measure(label) + 1
        screen.text(margin + left, y, width - left, value, font, colour, RIGHT, height - 1)
        y += height
    return screen
