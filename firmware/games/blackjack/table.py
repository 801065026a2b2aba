"""Blackjack's phases, and every move between them. It does no I/O.

    INTRO      Classic only: the tutorial, and whether to bet.
    CLEARING   Between rounds, while the loop sees to an empty purse or a used-up shoe.
    BET        CENTER and BOTTOM change the stake, and TOP deals.
    INSURANCE  Casino only, against an ace.
    PLAY       The player's moves, one hand at a time. Holds double and split.
    SHOWDOWN   The dealer has played, and nothing is paid yet. It passes by itself.
    RESULT     TOP goes on to the next round, and CENTER deals it with the same bet.

`wish_for` says what a button means now, and `step` makes a move and says what kind it was.
"""

from firmware.games.blackjack.hand import is_natural, points, value
from firmware.games.blackjack.presets import ARCADE, CASINO, CLASSIC, Purse, rules_for
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, TOP
from firmware.money import CREDIT, amount, debit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.cards.shoe import Shoe
    from firmware.money import Wallet

INTRO = "INTRO"
CLEARING = "CLEARING"
BET = "BET"
INSURANCE = "INSURANCE"
PLAY = "PLAY"
SHOWDOWN = "SHOWDOWN"
RESULT = "RESULT"

# What the player can wish for. Where there is a console key for it, it is that key.
DEAL = "deal"
HIT = "h"
STAND = "s"
DOUBLE = "d"
SPLIT = "p"
SURRENDER = "r"
INSURE = "y"
DECLINE = "n"
VIEW = "v"
INFO = "i"
EXIT = "e"
CANCEL = "q"
MORE = "more"
NEW_BET = "new bet"
SAME_BET = "same bet"
TRAY = "tray"

# The kinds of move that the loop has to act on. `step` returns "" for any other.
STAKED = "staked"
DEALT = "dealt"
PLAYED = "played"

_BUTTONS = {
    BET: {TOP: DEAL},
    INSURANCE: {TOP: DECLINE, CENTER: INSURE},
    PLAY: {TOP: MORE, CENTER: HIT, BOTTOM: STAND, HOLD_CENTER: DOUBLE, HOLD_BOTTOM: SPLIT},
    RESULT: {TOP: NEW_BET, CENTER: SAME_BET, BOTTOM: TRAY},
}
_CHIPS = {CENTER: 1, BOTTOM: -1, HOLD_CENTER: 10, HOLD_BOTTOM: -10}


class Table:
    def __init__(
        self,
        credits: "Wallet",
        settings: "dict[str, Any]",
        draw: "Callable[[], int]",
        saved: "dict[str, Any]",
    ) -> None:
        """`saved` is from `to_save`, or empty. Only the casino plays for the shared `credits`."""
        rules = self.rules = rules_for(settings["preset"])
        self.settings = settings
        self.draw = draw
        self.wallet = credits if rules.name == CASINO else Purse(saved.get("purse", rules.purse))
        self.phase: str = saved.get("phase", INTRO if rules.name == CLASSIC else CLEARING)
        self.stake: int = saved.get("stake", rules.chip)  # The standing bet.
        self.was_for_fun: bool = saved.get("for_fun", False)  # Whether betting was off last round.
        self.hands: list[list[int]] = saved.get("hands", [])
        self.stakes: list[int] = saved.get("stakes", [])  # One for each hand.
        self.turn: int = saved.get("turn", 0)  # Which hand is being played.
        self.dealer: list[int] = saved.get("dealer", [])
        self.insurance: int = saved.get("insurance", 0)
        self.gave_up: bool = saved.get("gave_up", False)
        self.gains: list[int] = saved.get("gains", [])  # One for each hand, once they are paid.
        self.net: int = saved.get("net", 0)
        self.remark = ""  # One line for the player, until the next move.
        self.deals_at_once = False  # Whether the player asked for the same bet again.
        self.shoe: Shoe | None = None  # The loop keeps it here, for `draw` and for the coach.

    def to_save(self) -> "dict[str, Any]":
        return {
            "phase": self.phase,
            "purse": self.wallet.bankroll,
            "stake": self.stake,
            "for_fun": self.was_for_fun,
            "hands": self.hands,
            "stakes": self.stakes,
            "turn": self.turn,
            "dealer": self.dealer,
            "insurance": self.insurance,
            "gave_up": self.gave_up,
            "gains": self.gains,
            "net": self.net,
        }

    # What can be asked of it

    def is_open(self) -> bool:
        """Whether a round has been dealt and not yet paid."""
        return self.phase in (INSURANCE, PLAY, SHOWDOWN)

    def worth(self) -> int:
        """The purse as it was before the open round's stakes left it."""
        return self.wallet.bankroll + (sum(self.stakes) if self.is_open() else 0)

    def chip(self) -> int:
        """What one press adds to the bet. The arcade's bets are too small for a choice of chips."""
        return self.rules.chip if self.rules.name == ARCADE else int(self.settings["chip"])

    def takes_bets(self) -> bool:
        return self.rules.name != CLASSIC or bool(self.settings["betting"])

    def in_view(self) -> "list[list[int | None]]":
        """The dealer's cards and then each hand's. Till the result, the hole card is None."""
        rows: list[list[int | None]] = [list(cards) for cards in [self.dealer] + self.hands]
        if self.is_open():
            rows[0][1:] = [None] if self.rules.hole_card else []
        return rows

    def price(self, move: str) -> int:
        """What a move takes from the purse."""
        if move == INSURE:
            return self.stake // 2
        return self.stake if move in (DEAL, DOUBLE, SPLIT) else 0

    def can_pay_for(self, move: str) -> bool:
        """Classic's purse is only a score, so it may go below zero."""
        return self.rules.name == CLASSIC or self.price(move) <= self.wallet.bankroll

    def moves(self) -> "list[str]":
        """The moves with cards that the rules and the purse allow now.

        Another game may have spent the credits since the round began, so this is never kept.
        """
        if self.phase == BET:
            return [DEAL] if self.can_pay_for(DEAL) else []
        if self.phase == INSURANCE:
            return [INSURE, DECLINE] if self.can_pay_for(INSURE) else [DECLINE]
        if self.phase != PLAY:
            return []
        moves, hand = [HIT, STAND], self.hands[self.turn]
        if self.rules.name == CASINO and len(hand) == 2:
            if self.can_pay_for(DOUBLE):
                moves.append(DOUBLE)
                if points(hand[0]) == points(hand[1]) and len(self.hands) < 4:
                    moves.append(SPLIT)
            if self.settings["surrender"] and len(self.hands) == 1:
                moves.append(SURRENDER)
        return moves

    def wish_for(self, event: str) -> str:
        if event == HOLD_CENTER and self.phase == RESULT and self.rules.name == CLASSIC:
            return EXIT
        return _BUTTONS.get(self.phase, {}).get(event, event)

    def reading(self, cards: "list[int]") -> str:
        """A hand's total. While there is still a choice to make, a soft one reads as "7/17"."""
        total, is_soft = value(cards)
        return f"{total - 10}/{total}" if is_soft and self.phase == PLAY else str(total)

    def gain(self, hand: "list[int]", stake: int) -> int:
        """What this hand wins or loses at that stake, once the dealer has played."""
        total, dealer = value(hand)[0], value(self.dealer)[0]
        if self.gave_up:
            return -(stake // 2)
        if len(self.hands) == 1 and is_natural(hand):
            unit = self.rules.unit
            return 0 if is_natural(self.dealer) else stake * 3 // 2 // unit * unit
        # With no hole card, the dealer's two-card 21 is an ordinary 21.
        if total > 21 or (self.rules.hole_card and is_natural(self.dealer)):
            return -stake
        if dealer > 21 or total > dealer:
            return stake
        return 0 if total == dealer else -stake

    # The moves

    def step(self, wish: str) -> str:
        """Make the player's move, and all of the dealer's that follow from it."""
        if wish in self.moves() and self._pay_for(wish):
            self.remark = ""
            self._move(wish)
            return DEALT if wish == DEAL else PLAYED
        if self.phase == BET and wish in _CHIPS:
            self._change_stake(_CHIPS[wish])
            return STAKED
        if wish == VIEW and (self.is_open() or self.phase == RESULT):
            self.remark = "Hand value: " + self.reading(self.hands[self.turn])
        elif wish == VIEW:
            self.remark = "No cards to value yet"
        elif self.phase == RESULT and wish in (NEW_BET, SAME_BET):
            self.phase, self.remark = CLEARING, ""
            self.deals_at_once = wish == SAME_BET
        return ""

    def new_game(self) -> None:
        """For classic and the arcade, which have purses of their own."""
        self.phase, self.stake = CLEARING, self.rules.chip
        self.wallet.bankroll = self.rules.purse

    def open_betting(self) -> str:
        """From CLEARING to BET. Returns DEAL if there is nothing to ask the player there."""
        self.phase, stake = BET, self.stake
        if self.was_for_fun:
            self.stake = self.chip()
        self._keep_stake_within_limits()
        self.was_for_fun = not self.takes_bets()
        if self.was_for_fun:
            self.stake = 0
            return DEAL
        return DEAL if self.deals_at_once and self.stake == stake else ""

    def pay(self) -> None:
        """From SHOWDOWN to RESULT."""
        self.gains = [self.gain(hand, stake) for hand, stake in zip(self.hands, self.stakes)]
        insurance_gain = 2 * self.insurance if is_natural(self.dealer) else -self.insurance
        self.net = sum(self.gains) + insurance_gain
        self.wallet.bankroll += sum(self.stakes) + self.insurance + self.net
        self.phase = RESULT

    def leave(self) -> None:
        """Classic starts from its tutorial next time, unless a round is open."""
        if self.rules.name == CLASSIC and not self.is_open():
            self.phase = INTRO

    def _change_stake(self, chips: int) -> None:
        """A stake that is not whole chips goes to the next one that is."""
        chip = self.chip()
        whole_chips = (self.stake if chips > 0 else self.stake + chip - 1) // chip
        self.stake, self.remark = (whole_chips + chips) * chip, ""
        self._keep_stake_within_limits()

    def _keep_stake_within_limits(self) -> None:
        rules, purse = self.rules, self.wallet.bankroll
        if self.stake > rules.largest:
            self.stake, self.remark = rules.largest, "The limit is " + amount(rules.largest)
        if self.stake > purse and rules.name != CLASSIC:
            self.stake, self.remark = purse // CREDIT * CREDIT, "That is all you have"
        self.stake = max(self.stake, rules.smallest)

    def _pay_for(self, move: str) -> bool:
        if self.rules.name == CLASSIC:
            self.wallet.bankroll -= self.price(move)
            return True
        return debit(self.wallet, self.price(move))

    def _move(self, move: str) -> None:
        if move == DEAL:
            self._deal()
        elif move == INSURE:
            self.insurance = self.price(INSURE)
            self._look_for_naturals()
        elif move == DECLINE:
            self._look_for_naturals()
        elif move == SURRENDER:
            self.gave_up, self.phase = True, SHOWDOWN
        elif move == SPLIT:
            self._split()
        elif move == STAND:
            self._next_hand()
        else:
            self._take_card(is_double=move == DOUBLE)

    def _deal(self) -> None:
        draw = self.draw
        self.stakes, self.turn, self.insurance, self.gave_up = [self.stake], 0, 0, False
        first, up_card = draw(), draw()
        self.hands = [[first, draw()]]
        self.dealer = [up_card, draw()] if self.rules.hole_card else [up_card]
        if self.rules.name == CASINO and points(up_card) == 11 and self.can_pay_for(INSURE):
            self.phase = INSURANCE
        else:
            self._look_for_naturals()

    def _look_for_naturals(self) -> None:
        """Only the casino's dealer peeks at the hole card."""
        dealer_has_one = self.rules.name == CASINO and is_natural(self.dealer)
        self.phase = SHOWDOWN if dealer_has_one or is_natural(self.hands[0]) else PLAY

    def _take_card(self, is_double: bool) -> None:
        hand = self.hands[self.turn]
        hand.append(self.draw())
        if is_double:
            self.stakes[self.turn] += self.stake
        if is_double or value(hand)[0] > 21:
            self._next_hand()

    def _split(self) -> None:
        hand = self.hands[self.turn]
        self.hands.insert(self.turn + 1, [hand.pop()])
        self.stakes.insert(self.turn + 1, self.stake)
        hand.append(self.draw())
        if points(hand[0]) == 11:  # Split aces get one card each, and no choices.
            self.hands[1].append(self.draw())
            self._play_dealer()

    def _next_hand(self) -> None:
        if self.turn + 1 < len(self.hands):
            self.turn += 1
            self.hands[self.turn].append(self.draw())  # A split hand has only one card so far.
        else:
            self._play_dealer()

    def _play_dealer(self) -> None:
        self.phase = SHOWDOWN
        if any(value(hand)[0] <= 21 for hand in self.hands):
            while value(self.dealer)[0] < 17:
                self.dealer.append(self.draw())
