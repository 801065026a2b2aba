"""The three sets of house rules."""

from firmware.money import CREDIT

CASINO = "casino"
CLASSIC = "classic"
ARCADE = "arcade"

DEFAULT_SETTINGS = {
    "preset": CASINO,
    "surrender": True,
    "betting": True,
    "chip": 10 * CREDIT,
    "coach": False,
    "moves": 0,  # The coach's score.
    "mistakes": 0,
}


class Rules:
    def __init__(
        self,
        name: str,
        decks: int,
        reserve: int = 0,
        hole_card: bool = True,
        smallest: int = CREDIT,
        largest: int = 5000 * CREDIT,
        chip: int = 10 * CREDIT,
        unit: int = 1,
        purse: int = 0,
        goal: int = 0,
    ) -> None:
        self.name = name
        self.decks = decks  # With none, the cards come from a shift register.
        self.reserve = reserve  # The shoe is shuffled once no more than this many cards are left.
        self.hole_card = hole_card
        self.smallest = smallest
        self.largest = largest
        self.chip = chip  # The bet that a game starts with.
        self.unit = unit  # Winnings are rounded down to a multiple of this.
        self.purse = purse  # What a game starts with, unless it is played for the shared credits.
        self.goal = goal  # If there is one, the game ends at this purse, or at nothing.


class Purse:
    """Classic's or the arcade's own money. Classic's starts at 0, and may go below it."""

    def __init__(self, bankroll: int) -> None:
        self.bankroll = bankroll


def rules_for(preset: str) -> Rules:
    if preset == CLASSIC:
        return Rules(CLASSIC, decks=1, reserve=16, hole_card=False, smallest=0)
    if preset == ARCADE:
        return Rules(
            ARCADE,
            decks=0,
            largest=15 * CREDIT,
            chip=CREDIT,
            unit=CREDIT,
            purse=200 * CREDIT,
            goal=1000 * CREDIT,
        )
    return Rules(CASINO, decks=6, reserve=78)
