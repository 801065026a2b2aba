"""The sounds of a card table, for `context.sound`: hertz, milliseconds, hertz, and so on."""

CHIP = (1800, 15)
CARD = (1200, 12)
WIN = (784, 80, 988, 80, 1319, 160)
LOSS = (330, 120, 262, 180)
