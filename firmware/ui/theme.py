"""The colours."""


def rgb(colour: int) -> int:
    """0xRRGGBB as RGB565 with its bytes swapped: `framebuf` and the panel disagree on the order."""
    packed = (colour >> 8 & 0xF800) | (colour >> 5 & 0x07E0) | (colour >> 3 & 0x001F)
    return (packed & 0xFF) << 8 | packed >> 8


FELT = rgb(0x0C5C3C)
SHADE = rgb(0x08442C)  # A darker patch of felt, such as a betting spot.
LINE = rgb(0x3C8C68)  # Lines printed on the felt.
DARK = rgb(0x081C18)
WHITE = rgb(0xFFFFFF)
MUTED = rgb(0xA8C8B4)
GOLD = rgb(0xF8C84C)
PAPER = rgb(0xF4F0E0)
BLACK = rgb(0x141418)
RED = rgb(0xD8323C)
BLUE = rgb(0x2F72E8)
GREEN = rgb(0x1FA35A)
ALERT = rgb(0xFF9878)
