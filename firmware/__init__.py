"""Everything that runs on the board."""

VERSION = "2.0.0"
# The first is what a new device plays.
GAMES = ("baccarat", "blackjack", "sudoku", "scorecard", "drill")
FOLDER = __file__[: __file__.rindex("__init__")]  # "firmware/", or "/lib/firmware/" after mip.


def package_of(game: str) -> str:
    return ("firmware.games." if game in GAMES else "games.") + game
