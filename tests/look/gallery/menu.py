"""A page with a picture among its paragraphs, and a way to crash."""

from firmware.ui import cards
from firmware.ui.pages import browse

LONG_PARAGRAPH = "A paragraph that is longer than any page. " * 14 + "The end."


def draw_hand(screen, y):
    cards.fan(screen, 0, y, screen.layout.width, 31, 44, [0, 23, None])


def crash():
    raise ValueError("a long and winding message, " * 30 + "in shoe.json")


def entries(context):
    paragraphs = ["#A hand", (44, draw_hand), "Three cards.", LONG_PARAGRAPH]
    return [
        ("Help", "", "With a picture", lambda: browse(context, "HELP", "Help", lambda: paragraphs)),
        ("Crash", "Now", "With a long message, of which the end matters most", crash),
    ]
