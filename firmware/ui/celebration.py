"""The animation for a big win."""

from micropython import const

from firmware.ui import catalog, theme

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.ui.screen import Screen

_SPARKLE_SIZES = (0, 1, 2, 1, 0)  # One sparkle's life, a frame at a time.
_SPARKLES = const(12)


def celebrate(still: "Screen") -> "Iterator[Screen]":
    """Sparkles flare and fade all over the body, one starting in each frame."""
    layout = still.layout
    largest = layout.atlas.find(catalog.SPARKLES + 2)[0]
    for step in range(_SPARKLES + len(_SPARKLE_SIZES)):
        frame = still.copy()
        for age, size in enumerate(_SPARKLE_SIZES):
            number = step - age
            if 0 <= number < _SPARKLES:
                # Steps of these sizes scatter the places evenly, with no need for chance.
                x = (layout.width - largest) * ((20 + 62 * number) % 100) // 100
                y = (layout.height - largest) * ((50 + 27 * number) % 100) // 100
                ground = still.colour_at(x + largest // 2, y + largest // 2)
                inset = (largest - layout.atlas.find(catalog.SPARKLES + size)[0]) // 2
                colour = theme.WHITE if ground == theme.GOLD else theme.GOLD
                frame.sprite(x + inset, y + inset, catalog.SPARKLES + size, colour)
        yield frame
