"""The three sets of house rules."""

from firmware.games.blackjack.table import ARCADE, CASINO, CLASSIC, CLEARING, INTRO, Table
from firmware.money import CREDIT


class Rules:
    """The casino's, unless a preset says otherwise."""

    name = CASINO
    decks = 6  # With none, cards come from the shift register.
    reserve = 78  # Shuffle once no more than this many cards are left.
    hole_card = True
    full_game = True  # Double, split, insurance and the dealer's peek.
    surrender = True
    smallest = CREDIT
    largest = 5000 * CREDIT
    chip = 10 * CREDIT
    unit = 1  # Winnings are rounded down to a multiple of this.
    goal = 0  # If set, the game ends at this purse, or at nothing.


def new_table(preset: str) -> Table:
    """The start of a game. The casino's purse is the caller's to fill."""
    table = Table()
    rules = table.rules = Rules()
    table.phase = CLEARING
    table.purse = table.turn = table.insurance = table.net = 0
    table.hands, table.stakes, table.dealer, table.gains = [], [], [], []
    table.gave_up = False
    rules.name = preset
    rules.full_game = rules.surrender = preset == CASINO
    if preset == CLASSIC:
        rules.decks, rules.reserve, rules.hole_card, rules.smallest = 1, 16, False, 0
        table.phase = INTRO
    elif preset == ARCADE:
        rules.decks, rules.largest, rules.goal = 0, 15 * CREDIT, 1000 * CREDIT
        rules.chip = rules.unit = CREDIT
        table.purse = 200 * CREDIT
    table.stake = rules.chip
    return table
