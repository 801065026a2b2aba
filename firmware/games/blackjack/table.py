"""Blackjack's state, and the moves that it allows. `rules.step` and `payout.settle` change it."""

from firmware.games.blackjack.hand import points, value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.presets import Rules

CLASSIC = "classic"
ARCADE = "arcade"
CASINO = "casino"

# The phases, in order.
INTRO = "INTRO"
CLEARING = "CLEARING"
BET = "BET"
INSURANCE = "INSURANCE"
PLAY = "PLAY"
SHOWDOWN = "SHOWDOWN"
RESULT = "RESULT"

# A move is the console key that makes it.
DEAL = "deal"
HIT = "h"
STAND = "s"
DOUBLE = "d"
SPLIT = "p"
SURRENDER = "r"
INSURE = "y"
DECLINE = "n"


class Table:
    """`presets.new_table` fills it in. All but the rules is plain data, and is saved."""

    rules: "Rules"
    phase: str
    purse: int  # Without what is staked. In classic it starts at 0, and may go below.
    stake: int  # The standing bet.
    hands: "list[list[int]]"
    stakes: "list[int]"  # One a hand.
    turn: int  # Which hand is being played.
    dealer: "list[int]"
    insurance: int
    gave_up: bool
    gains: "list[int]"  # One a hand, once settled.
    net: int

    def is_open(self) -> bool:
        return self.phase in (INSURANCE, PLAY, SHOWDOWN)

    def moves(self) -> "list[str]":
        if self.phase != PLAY:
            return [DEAL] if self.phase == BET else [INSURE, DECLINE] * (self.phase == INSURANCE)
        moves, hand = [HIT, STAND], self.hands[self.turn]
        if len(hand) == 2:
            if self.rules.full_game and self.purse >= self.stake:
                moves.append(DOUBLE)
                if points(hand[0]) == points(hand[1]) and len(self.hands) < 4:
                    moves.append(SPLIT)
            if self.rules.surrender and len(self.hands) == 1:
                moves.append(SURRENDER)
        return moves

    def reading(self, cards: "list[int]") -> str:
        """A hand's total; while there is still a choice to make, a soft one reads as "7/17"."""
        total, is_soft = value(cards)
        return f"{total - 10}/{total}" if is_soft and self.phase == PLAY else str(total)
