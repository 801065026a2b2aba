"""Baccarat's five states, and every move between them. It does no I/O.

    BET     TOP deals, or on an empty table steps through the tray of chips. The same bet again,
            or a free hand, is dealt after a moment.
    DEAL    Four cards come out, and are turned over or squeezed. TOP goes on.
    THIRD   So do any third cards. TOP goes on, or a moment does if nobody draws.
    FINAL   The winner is named, and the bets are paid. It passes by itself.
    REPLAY  TOP makes the same bet, BOTTOM a new one, and CENTER turns the device off.
            Holding CENTER doubles the bet, and holding BOTTOM halves it.

`wait_ms` says when a timed move is due, and `step` makes a move and says what kind it was.
"""

from micropython import const

from firmware.games.baccarat import rules
from firmware.games.baccarat.rules import BANKER, PLAYER, STANDARD, TIE, Coup
from firmware.games.baccarat.stakes import (
    CHIP_SETTINGS,
    SMALLEST_BET,
    add_chip,
    bet_name,
    beyond_limits,
    is_offered,
    main_bet,
    rescaled,
    side_bets,
)
from firmware.inputs import BOTTOM, CENTER, CHIP, HOLD_BOTTOM, HOLD_CENTER, RELEASE, TIMEOUT, TOP
from firmware.money import CREDIT, debit

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.cards.shoe import Shoe
    from firmware.money import Wallet

BET = "BET"
DEAL = "DEAL"
THIRD = "THIRD"
FINAL = "FINAL"
REPLAY = "REPLAY"

# The kinds of move that the loop has to act on. `step` returns "" for any other.
STAKED = "staked"  # The bets or the chip have changed.
DEALT = "dealt"  # The stakes have left the bankroll, and no card is face up yet.
DECIDED = "decided"  # The winner is known. The loop must `pay` before anything else.
TURN_OFF = "turn off"

TRAY = "tray"  # The input from a touch on the chip in use.

DEFAULT_SETTINGS = {
    "chip": 10,
    "side_chip": 0,  # With 0, side bets use the main chip.
    "pace": "step",
    "variant": STANDARD,
    "decks": 8,
    "tie_pays": 8,
}

_BOOKMARKED = (
    "state bets gains notice is_tray_open deals_itself is_guarded final_ms laid shown peeled"
)
_CHIP_BUTTONS = {CENTER: PLAYER, BOTTOM: BANKER, HOLD_CENTER: TIE}
_AGAIN = {100: "same bet", 200: "to double", 50: "half"}
_SAME_BET_MS = const(350)
_PEEL_PERCENT = const(4)  # Of a squeezed card, at each step.
_PEEL_MS = const(60)
_OPENED_MS = const(600)
_READING_MS = const(1300)
_FINAL_MS = const(300)
# When THIRD passes by itself, a late press that was meant for it must land here, and not bet again.
_UNASKED_FINAL_MS = const(2000)
_GUARD_MS = const(400)


class Table:
    def __init__(
        self, wallet: "Wallet", settings: "dict[str, Any]", shoe: "Shoe", saved: "dict[str, Any]"
    ) -> None:
        """`saved` is from `to_save`, or empty. A hand that was open is dealt again."""
        self.wallet = wallet
        self.settings = settings
        self.bets: dict[str, int] = saved.get("bets", {})
        self.totals: dict[str, int] = saved.get("totals", {})  # Over all shoes.
        self.records: dict[str, int] = saved.get("records", {})  # For these two, see `settlement`.
        self.stakes: dict[str, int] = saved.get("stakes", {})
        self.state = BET
        self.notice = ""  # Why the last press was refused, or which record the hand has broken.
        self.is_tray_open = False
        self.deals_itself = False
        self.coup = Coup([], [])
        self.turns: list[tuple[str, int]] = []  # Each card's side and place, in the order shown.
        self.laid = 0  # How many of those cards are on the table,
        self.shown = 0  # and how many are face up.
        self.peeled = 0  # The percentage of the next card that has been squeezed open.
        self.gains: dict[str, int] | None = None  # What each bet won, once they are paid.
        self.final_ms = _FINAL_MS
        self.is_guarded = False  # REPLAY ignores presses at first, so one too many bets nothing.
        self.use_shoe(shoe, saved)
        if saved.get("open"):
            self._lay_out_cards()
        else:
            self.new_bet()

    def to_save(self) -> "dict[str, Any]":
        return {
            "open": self.is_open(),
            "bets": self.bets if self.is_open() else side_bets(self.bets),
            "variant": self.variant,
            "tie_pays": self.tie_pays,
            "results": self.results,
            "totals": self.totals,
            "records": self.records,
            "stakes": self.stakes,
        }

    def to_bookmark(self) -> "list[Any]":
        """What the save leaves out: the main bet before a deal, and how far a deal has got."""
        values = [getattr(self, field) for field in _BOOKMARKED.split()]
        return [values, self.turns, self.coup.player, self.coup.banker]

    def resume(self, bookmark: "list[Any]") -> None:
        values, turns, player, banker = bookmark
        for field, value in zip(_BOOKMARKED.split(), values):
            setattr(self, field, value)
        self.turns = [(side, place) for side, place in turns]
        self.coup = Coup(player, banker)

    # What can be asked of it

    def is_open(self) -> bool:
        """Whether a hand has been dealt and not yet paid."""
        return self.state != BET and self.gains is None

    def staked(self) -> int:
        return sum(self.bets.values())

    def net(self) -> int:
        """What the hand has won or lost in all."""
        return sum(self.gains.values()) if self.gains else 0

    def is_big_win(self) -> bool:
        """One of three times the stakes, or of 500 credits."""
        return self.net() > 0 and self.net() >= min(3 * self.staked(), 500 * CREDIT)

    def is_last_hand(self) -> bool:
        return self.shoe.left() <= rules.CARDS_BEHIND_CUT

    def is_between_shoes(self) -> bool:
        """Whether the next hand will be the first of a shoe, and so follow the settings."""
        return not self.is_open() and not (self.shoe.position and self.shoe.left())

    def next_rules(self) -> "tuple[str, int, int]":
        """The variant, what Tie pays, and the number of decks, for the hand that is to come."""
        if self.is_between_shoes():
            return self.settings["variant"], self.settings["tie_pays"], self.settings["decks"]
        return self.variant, self.tie_pays, self.shoe.decks()

    def cards_out(self) -> int:
        """How many cards past the shoe's position have been burnt, or lie on the table."""
        burnt = self._first_card() - self.shoe.position
        return burnt + self.laid if self.is_open() else burnt

    def next_stop(self) -> "tuple[int, int]":
        """What `laid` and `shown` will be when the dealer next waits for the player.

        The dealer stops at a card that is to be squeezed. Whether another card follows can depend
        on that one, so none is laid behind it.
        """
        last = 4 if self.state == DEAL else len(self.turns)
        squeezed_side = self.turns[3][0] if self.settings["pace"] == "squeeze" else ""
        shown = self.shown
        while shown < last and self.turns[shown][0] != squeezed_side:
            shown += 1
        return min(max(shown + 1, 4), last), shown

    def is_dealing(self) -> bool:
        return self.is_open() and self.next_stop() != (self.laid, self.shown)

    def is_squeezing(self) -> bool:
        return self.shown < self.laid and not self.is_dealing()

    def goes_on_by_itself(self) -> bool:
        nobody_draws = self.state == THIRD and self.coup.size() == 4
        return nobody_draws or self.settings["pace"] == "auto"

    def wait_ms(self) -> "int | None":
        """How long until the next timed move, or None if it is the player's turn."""
        if self.state == BET:
            return _SAME_BET_MS if self.deals_itself else None
        if self.state == FINAL:
            return self.final_ms
        if self.state == REPLAY:
            return _GUARD_MS if self.is_guarded else None
        if self.is_dealing():
            return 0
        if self.peeled:
            return _PEEL_MS if self.peeled < 100 else _OPENED_MS
        return _READING_MS if self.goes_on_by_itself() else None

    # The moves

    def step(self, event: str) -> str:
        """Take an input, or TIMEOUT. Any input brings a timed move forward."""
        if self.state == BET:
            return self._step_bet(event)
        if self.state == REPLAY:
            return self._step_replay(event)
        if self.state == FINAL:
            self.state, self.is_guarded = REPLAY, True
        elif self.is_dealing():
            self.laid, self.shown = self.next_stop()
            self.peeled = 0
        elif self.is_squeezing():
            self._squeeze(event)
        elif event == TOP or (self.goes_on_by_itself() and event != RELEASE):
            if self.state == THIRD:
                self.state = FINAL
                self.final_ms = _UNASKED_FINAL_MS if event == TIMEOUT else _FINAL_MS
                return DECIDED
            self.state = THIRD
        return ""

    def pay(self, gains: "dict[str, int]") -> None:
        """Close the hand. `gains` is what each bet has won or lost."""
        self.gains = gains
        self.wallet.bankroll += self.staked() + self.net()
        if self.is_last_hand():
            self.shoe.discard()
        else:
            self.shoe.position = self._first_card() + self.coup.size()

    def chip_for(self, bet: str) -> int:
        """What one press adds to this bet."""
        side_chip = 0 if bet in (PLAYER, BANKER) else self.settings["side_chip"]
        return CREDIT * int(side_chip or self.settings["chip"])

    def add_chip(self, bet: str) -> None:
        self.notice = add_chip(self.bets, bet, self.chip_for(bet), self.wallet.bankroll)

    def new_bet(self) -> None:
        """Back to BET. Side bets stand, if the player can afford them."""
        self.state, self.deals_itself, self.is_guarded = BET, False, False
        self.bets, self.notice = side_bets(self.bets), ""
        if self.staked() > self.wallet.bankroll:
            self.bets, self.notice = {}, "Can't afford side bets"

    def back_to_betting(self) -> None:
        """A page calls this before it changes a bet. Until then, a result stays on the table."""
        if self.state != BET:
            self.new_bet()
        self.is_tray_open, self.deals_itself, self.notice = False, False, ""

    def deal_again(self, percent: int = 100) -> None:
        """Back to BET, and after a moment deal, with the main bet at this share of itself.

        If that cannot be staked in full, nothing is dealt, and the notice says why.
        """
        bets = rescaled(self.bets, percent)
        if max(sum(bets.values()), SMALLEST_BET) > self.wallet.bankroll:
            if self.staked() > self.wallet.bankroll:
                self.new_bet()
            self.state, self.notice = BET, "Can't afford " + _AGAIN[percent]
            return
        self.state, self.notice = BET, beyond_limits(bets)
        self.deals_itself = not self.notice
        if self.deals_itself:
            self.bets = bets

    def end_sitting(self) -> None:
        self.records["hands"] = self.records["net"] = 0

    def use_shoe(self, shoe: "Shoe", saved: "dict[str, Any]") -> None:
        """`saved` has that shoe's rules and results. For a new shoe, the settings will do."""
        self.shoe = shoe  # Its position moves on only when a hand is paid.
        self.variant: str = saved.get("variant", STANDARD)
        self.tie_pays: int = saved.get("tie_pays", 8)
        self.results: str = saved.get("results", "")  # As `roads.mark` writes them.
        if dropped := sorted(bet for bet in self.bets if not is_offered(bet, self.variant)):
            self.bets = {bet: self.bets[bet] for bet in self.bets if bet not in dropped}
            self.notice = " and ".join(map(bet_name, dropped)) + " removed: EZ only"
            self.deals_itself = False  # These are no longer the same bets.

    def _step_bet(self, event: str) -> str:
        if self.deals_itself or (event == TOP and self.bets):
            if not debit(self.wallet, self.staked()):
                self.deals_itself, self.notice = False, "Not enough credits"
                return ""
            self._lay_out_cards()
            return DEALT
        if event == TOP and self.is_tray_open:
            following = CHIP_SETTINGS.index(self.settings["chip"]) + 1
            self.settings["chip"] = CHIP_SETTINGS[following % len(CHIP_SETTINGS)]
            return STAKED
        if event.startswith(CHIP):
            self.settings["chip"], self.is_tray_open = int(event[len(CHIP) :]) // CREDIT, False
            return STAKED
        before = dict(self.bets)
        if event in (TOP, TRAY):
            self.is_tray_open, self.notice = True, ""
        elif event in _CHIP_BUTTONS:
            self.is_tray_open = False
            self.add_chip(_CHIP_BUTTONS[event])
        elif event == HOLD_BOTTOM:
            self.bets, self.is_tray_open, self.notice = {}, False, ""
        return STAKED if self.bets != before else ""

    def _step_replay(self, event: str) -> str:
        if self.is_guarded:
            self.is_guarded = False
        elif event == CENTER:
            return TURN_OFF
        elif event == BOTTOM:
            self.new_bet()
        elif event == TOP:
            self.deal_again()
        elif event in (HOLD_CENTER, HOLD_BOTTOM) and main_bet(self.bets):
            self.deal_again(200 if event == HOLD_CENTER else 50)
        return ""

    def _squeeze(self, event: str) -> None:
        """Holding CENTER peels the card. It opens at the end, on letting go, or with TOP."""
        if self.peeled == 100:
            if event != RELEASE:
                self.shown, self.peeled = self.shown + 1, 0
        elif event == (TIMEOUT if self.peeled else HOLD_CENTER):
            self.peeled += _PEEL_PERCENT
        elif self.peeled or event == TOP:
            self.peeled = 100

    def _lay_out_cards(self) -> None:
        """The same position in the shoe always gives the same hand."""
        start = self._first_card()
        cards = map(self.shoe.card_at, range(start, start + 6))
        self.coup = rules.deal(lambda: next(cards))
        # The side that the player has backed shows last. With neither backed, Banker does.
        first, last = (BANKER, PLAYER) if PLAYER in self.bets else (PLAYER, BANKER)
        self.turns = [(first, 0), (first, 1), (last, 0), (last, 1)]
        for side in PLAYER, BANKER:
            if len(getattr(self.coup, side)) == 3:
                self.turns.append((side, 2))
        self.state, self.laid, self.shown, self.gains = DEAL, 0, 0, None
        self.deals_itself, self.is_tray_open, self.notice = False, False, ""

    def _first_card(self) -> int:
        """Where the next hand starts. A new shoe shows one card, and burns some more."""
        return self.shoe.position or 1 + rules.burn_count(self.shoe.card_at(0))
