"""Everything that runs on the board."""

VERSION = "1.0.0"
GAMES = ("baccarat", "blackjack", "sudoku")  # The first is what a new device plays.
FOLDER = __file__[: __file__.rindex("__init__")]  # "firmware/", or "/lib/firmware/" after mip.
