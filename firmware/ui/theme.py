"""The colours."""


def rgb(colour: int) -> int:
    """0xRRGGBB as RGB565 with its bytes swapped: `framebuf` and the panel disagree on the order."""
    packed = (colour >> 8 & 0xF800) | (colour >> 5 & 0x07E0) | (colour >> 3 & 0x001F)
    return (packed & 0xFF) << 8 | packed >> 8


FELT = rgb(0x0A5434)
DARK = rgb(0x082018)
WHITE = rgb(0xFFFFFF)
MUTED = rgb(0xA8C8B4)
GOLD = rgb(0xFFD450)
PAPER = rgb(0xF4F0E0)
BLACK = rgb(0x101010)
RED = rgb(0xD02028)
BLUE = rgb(0x2060E0)
GREEN = rgb(0x189848)
ALERT = rgb(0xFF9878)
