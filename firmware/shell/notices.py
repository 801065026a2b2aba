"""A short message from the shell, which the player dismisses."""

from micropython import const

from firmware.inputs import TOP
from firmware.ui.screen import Layout, Screen, heading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Labels


async def notice(
    context: "Context",
    title: str,
    text: str,
    name: str = "NOTICE",
    label: str = "OK",
    has_menu: bool = True,
) -> None:
    """A short message, which TOP dismisses."""
    screen = notice_screen(context.layout, title, text, name, (label, "", ""))
    if not has_menu:
        screen.holds = "", "", ""
    while await context.ask(screen) != TOP:
        pass


def notice_screen(layout: Layout, title: str, text: str, name: str, taps: "Labels") -> Screen:
    screen = Screen(layout, name, taps)
    y = heading(screen, title)
    font, room = layout.body, layout.height - y
    if len(font.wrap(text, layout.width)) * font.height > room:
        font = layout.caption
    # The lines of a long message close up, until they nearly touch.
    steps = max(1, len(font.wrap(text, layout.width)) - 1)
    pitch = max(font.height - 3, min(font.height, (room - font.height) // steps))
    screen.paragraph(0, y, layout.width, text, font, pitch=pitch)
    return screen
