"""The sprites in the art files, by number. `python -m art.pack` writes those files.

Each name is the first of a run, and its comment says what varies within the run, slowest first.
"""

# Masks, which are drawn in any colour.
CORNERS = 0  # Radius 1 to 14; top left, top right, bottom left, bottom right.
MARKS = 56  # Ring, slash, disc, B, P, T; size 1 to 20.
INDICES = 176  # Height 7, 9 and so on to 15, each two pixels wider than that; rank.
PIPS = 241  # Size 7, 9 and so on to 23; suit.
SQUEEZE_PIPS = 277  # Upright, upside down; suit.
LATTICE = 285
SPARKLES = 286  # Small, medium, large.

# Pictures, which have colours of their own.
COURTS = 289  # Small, medium, large, for the squeeze; black, red; jack, queen, king.
CHIPS = 313  # Small, large; 1, 5, 10, 25, 100, 500.
COIN = 325

# A face has the characters up to the end of Latin Extended-A, and then these.
SIGNS = "\u2660\u2666\u2663\u2665\u2212\u2026\u2018\u2019\u201c\u201d\u2013\u20ac"

SHARED = 1 << 20  # Added to the place of a sprite or a face that is in the shared file.
