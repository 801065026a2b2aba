"""Baccarat's state machine: `step` takes a table and an input to the next table. No I/O.

The larger moves are imported as they are made, so they take up memory only in their own state.
"""

from firmware.games.baccarat import rules
from firmware.games.baccarat.rules import BANKER, PLAYER, STANDARD, TIE
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, TIMEOUT, TOP
from firmware.money import CREDIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.shoe import Shoe

BET = "BET"
DEAL = "DEAL"
THIRD = "THIRD"
FINAL = "FINAL"
REPLAY = "REPLAY"

SMALLEST_BET = CREDIT


def step(table: "Table", event: str) -> "Table":
    state = table.state
    if state == BET:
        from firmware.games.baccarat import staking

        if event in (CENTER, BOTTOM, HOLD_CENTER):
            bet = PLAYER if event == CENTER else BANKER if event == BOTTOM else TIE
            return staking.add_chip(table, bet)
        if event == HOLD_BOTTOM:
            return table.but(bets={}, notice="")
        if event == TOP and not table.bets:
            return table.but(notice="Place a bet first")
        if event in (TOP, TIMEOUT):  # The same bet again, or a free hand, deals itself.
            return staking.with_cards_out(table.but(bankroll=table.bankroll - table.staked()))
    elif state == DEAL and event == TOP:
        return table.but(state=THIRD)
    elif state == THIRD and event == TOP:
        from firmware.games.baccarat import settlement

        return settlement.settled(table).but(state=FINAL)
    elif state == FINAL and event == TIMEOUT:
        return table.but(state=REPLAY)
    elif state == REPLAY and event == TOP:
        if max(table.staked(), SMALLEST_BET) > table.bankroll:
            return reopen(table).but(notice="Can't afford same bet")
        return table.but(state=BET, deals_itself=True)
    elif state == REPLAY and event == BOTTOM:
        return reopen(table)
    return table


def reopen(table: "Table") -> "Table":
    """Back to BET. Side bets stand, if the player can afford them."""
    table = table.but(state=BET, bets=table.side_bets(), deals_itself=False)
    if table.staked() > table.bankroll:
        return table.but(bets={}, notice="Can't afford side bets")
    return table


class Table:
    """Never changed in place. `shoe` is only read: `position` is where the next coup starts."""

    state = BET
    bankroll: int
    bets: "dict[str, int]" = {}
    chip: int
    notice = ""
    deals_itself = False
    variant = STANDARD
    tie_pays = 8
    shoe: "Shoe"
    position: int
    results = ""  # This shoe's, as `roads.mark` writes them.
    road: bytes  # The big road that they draw.
    totals: "dict[str, int]" = {}  # Over all shoes.
    hands: "tuple[list[int], list[int]]"
    shown: int  # How many of the hands' cards are out.
    gains: "dict[str, int]"

    def but(self, **changes: object) -> "Table":
        changed = Table()
        for source in self.__dict__, changes:
            for name, value in source.items():
                setattr(changed, name, value)
        return changed

    def coup(self) -> rules.Coup:
        return rules.Coup(*self.hands)

    def is_open(self) -> bool:
        return self.state in (DEAL, THIRD)

    def staked(self) -> int:
        return sum(self.bets.values())

    def side_bets(self) -> "dict[str, int]":
        bets = dict(self.bets)
        bets.pop(PLAYER if PLAYER in bets else BANKER, 0)
        return bets

    def first_card(self) -> int:
        """Where the next coup starts, once a new shoe's cards have been burnt."""
        return self.position or 1 + rules.burn_count(self.shoe.card_at(0))

    def is_last_hand(self) -> bool:
        return len(self.shoe.cards) - self.position <= rules.CARDS_BEHIND_CUT
