"""Baccarat's five states, and every move between them. It does no I/O.

    BET     TOP deals. The same bet again, or a free hand, is dealt after a moment.
    DEAL    Four cards are turned over, one by one. TOP goes on.
    THIRD   Any third cards are turned over. TOP goes on, or a moment does if nobody draws.
    FINAL   The winner is named, and the bets are paid. It passes by itself.
    REPLAY  TOP makes the same bet, BOTTOM a new one, and CENTER turns the device off.

`wait_ms` says when a timed move is due, and `step` makes a move and says what kind it was.
"""

from micropython import const

from firmware.games.baccarat import roads, rules
from firmware.games.baccarat.bets import SMALLEST_BET, add_chip, is_offered, payout, side_bets
from firmware.games.baccarat.rules import BANKER, PLAYER, STANDARD, TIE, Coup
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, RELEASE, TIMEOUT, TOP
from firmware.money import CREDIT

TYPE_CHECKING = False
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
STAKED = "staked"  # The bets have changed.
DEALT = "dealt"  # The stakes have left the bankroll, and the cards are out, face down.
PAID = "paid"
TURN_OFF = "turn off"

DEFAULT_SETTINGS = {"chip": 10, "pace": "step", "variant": STANDARD, "decks": 8, "tie_pays": 8}
SQUEEZE_STEPS = 10

_CHIP_BUTTONS = {CENTER: PLAYER, BOTTOM: BANKER, HOLD_CENTER: TIE}
_SAME_BET_MS = const(350)
_CARD_MS = const(130)
_SQUEEZE_STEP_MS = const(160)
_READING_MS = const(1300)
_FINAL_MS = const(600)
_GUARD_MS = const(400)


class Table:
    def __init__(
        self, wallet: "Wallet", settings: "dict[str, Any]", shoe: "Shoe", saved: "dict[str, Any]"
    ) -> None:
        """`saved` is from `to_save`, or empty. A hand that was open is dealt again."""
        self.wallet = wallet
        self.settings = settings
        self.shoe = shoe  # Its position moves on only when a hand is paid.
        self.bets: dict[str, int] = saved.get("bets", {})
        self.variant: str = saved.get("variant", STANDARD)  # These two are this shoe's rules.
        self.tie_pays: int = saved.get("tie_pays", 8)
        self.results: str = saved.get("results", "")  # This shoe's, as `roads.mark` writes them.
        self.road = bytes(roads.big_road(self.results))
        self.totals: dict[str, int] = saved.get("totals", {})  # Over all shoes.

        self.state = BET
        self.notice = ""  # Why the last press was refused.
        self.deals_itself = False
        self.coup = Coup([], [])
        self.shown = 0  # How many of the coup's cards are face up.
        self.peeled = 0  # How far a card has been squeezed open.
        self.gains: dict[str, int] | None = None  # What each bet won, once they are paid.
        self.is_guarded = False  # REPLAY ignores presses at first, so one too many bets nothing.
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
        }

    # What can be asked of it

    def is_open(self) -> bool:
        """Whether a hand has been dealt and not yet paid."""
        return self.state != BET and self.gains is None

    def staked(self) -> int:
        return sum(self.bets.values())

    def net(self) -> int:
        """What the hand has won or lost in all."""
        return sum(self.gains.values()) if self.gains else 0

    def is_last_hand(self) -> bool:
        return self.shoe.left() <= rules.CARDS_BEHIND_CUT

    def cards_due(self) -> int:
        """How many cards this state has still to turn over."""
        return (4 if self.state == DEAL else self.coup.size()) - self.shown

    def is_squeezing(self) -> bool:
        """Whether the coup's last card is waiting for the player to open it."""
        is_last_card = self.cards_due() == 1 and self.shown + 1 == self.coup.size()
        return is_last_card and self.settings["pace"] == "squeeze"

    def wait_ms(self) -> "int | None":
        """How long until the next timed move, or None if it is the player's turn."""
        if self.state == BET:
            return _SAME_BET_MS if self.deals_itself else None
        if self.state == FINAL:
            return 0 if self.gains is None else _FINAL_MS
        if self.state == REPLAY:
            return _GUARD_MS if self.is_guarded else None
        if self.is_squeezing():
            return _SQUEEZE_STEP_MS if self.peeled else None
        if self.cards_due():
            return _CARD_MS if self.shown else 0
        return _READING_MS if self._goes_on_by_itself() else None

    # The moves

    def step(self, event: str) -> str:
        """Take an input, or TIMEOUT. Any input brings a timed move forward."""
        if self.state == BET:
            return self._step_bet(event)
        if self.state == FINAL:
            return self._step_final()
        if self.state == REPLAY:
            return self._step_replay(event)
        if self.is_squeezing():
            self._squeeze(event)
        elif self.cards_due():
            self._turn_cards(event)
        elif event == TOP or (self._goes_on_by_itself() and event != RELEASE):
            self._go_on()
        return ""

    def add_chip(self, bet: str) -> None:
        chip = self.settings["chip"] * CREDIT
        self.notice = add_chip(self.bets, bet, chip, self.wallet.bankroll)

    def new_bet(self) -> None:
        """Back to BET. Side bets stand, if the player can afford them."""
        self.state, self.deals_itself, self.is_guarded = BET, False, False
        self.bets = side_bets(self.bets)
        if self.staked() > self.wallet.bankroll:
            self.bets, self.notice = {}, "Can't afford side bets"

    def begin_shoe(self, shoe: "Shoe") -> None:
        """Take a shoe from which nothing has been dealt, with the rules that are set now."""
        self.shoe, self.results, self.road = shoe, "", b""
        self.variant, self.tie_pays = self.settings["variant"], self.settings["tie_pays"]
        self.bets = {bet: self.bets[bet] for bet in self.bets if is_offered(bet, self.variant)}

    def _step_bet(self, event: str) -> str:
        if self.deals_itself or (event == TOP and self.bets):
            self.wallet.bankroll -= self.staked()
            self._lay_out_cards()
            return DEALT
        before = dict(self.bets)
        if event == TOP:
            self.notice = "Place a bet first"
        elif event in _CHIP_BUTTONS:
            self.add_chip(_CHIP_BUTTONS[event])
        elif event == HOLD_BOTTOM:
            self.bets, self.notice = {}, ""
        return STAKED if self.bets != before else ""

    def _step_final(self) -> str:
        if self.gains is None:
            self._pay()
            return PAID
        self.state, self.is_guarded = REPLAY, True
        return ""

    def _step_replay(self, event: str) -> str:
        if self.is_guarded:
            self.is_guarded = False
        elif event == CENTER:
            return TURN_OFF
        elif event == BOTTOM:
            self.new_bet()
        elif event == TOP and max(self.staked(), SMALLEST_BET) > self.wallet.bankroll:
            self.new_bet()
            self.notice = "Can't afford same bet"
        elif event == TOP:
            self.state, self.deals_itself = BET, True
        return ""

    def _turn_cards(self, event: str) -> None:
        """One card, or after a press, all of them but one that is to be squeezed."""
        self.shown += 1
        while event not in (TIMEOUT, RELEASE) and self.cards_due() and not self.is_squeezing():
            self.shown += 1

    def _squeeze(self, event: str) -> None:
        """Holding CENTER peels the card. It opens at the end, on letting go, or with TOP."""
        if event == (TIMEOUT if self.peeled else HOLD_CENTER) and self.peeled + 1 < SQUEEZE_STEPS:
            self.peeled += 1
        elif self.peeled or event == TOP:
            self.shown, self.peeled = self.shown + 1, 0

    def _goes_on_by_itself(self) -> bool:
        nobody_draws = self.state == THIRD and self.coup.size() == 4
        return nobody_draws or self.settings["pace"] == "auto"

    def _go_on(self) -> None:
        self.state = THIRD if self.state == DEAL else FINAL
        if self.cards_due() and not self.is_squeezing():
            self.shown += 1  # The first of the third cards comes at once.

    def _lay_out_cards(self) -> None:
        """The same position in the shoe always gives the same hand."""
        start = self._first_card()
        cards = map(self.shoe.card_at, range(start, start + 6))
        self.coup = rules.deal(lambda: next(cards))
        self.state, self.shown, self.gains = DEAL, 0, None
        self.deals_itself, self.notice = False, ""

    def _first_card(self) -> int:
        """Where the next hand starts. A new shoe shows one card, and burns some more."""
        return self.shoe.position or 1 + rules.burn_count(self.shoe.card_at(0))

    def _pay(self) -> None:
        coup = self.coup
        self.gains = {
            bet: stake * payout(bet, coup, self.variant, self.tie_pays) // 100
            for bet, stake in self.bets.items()
        }
        net = self.net()
        self.wallet.bankroll += self.staked() + net
        for name, more in ("hands", 1), (coup.winner, 1), ("staked", self.staked()), ("net", net):
            self.totals[name] = self.totals.get(name, 0) + more
        self.results += roads.mark(coup)
        self.road = bytes(roads.big_road(self.results))
        if self.is_last_hand():
            self.shoe.discard()
        else:
            self.shoe.position = self._first_card() + coup.size()
