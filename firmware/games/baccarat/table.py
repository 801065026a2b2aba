"""Baccarat's state machine: `step` takes a table and an input to the next table. No I/O."""

from firmware.games.baccarat import rules
from firmware.games.baccarat.rules import BANKER, EZ, PLAYER, STANDARD, TIE
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, TIMEOUT, TOP
from firmware.money import CREDIT, amount

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.cards.shoe import Shoe

BET = "BET"
DEAL = "DEAL"
THIRD = "THIRD"
FINAL = "FINAL"
REPLAY = "REPLAY"

TRANSITIONS: "dict[str, dict[str, Callable[[Table], Table]]]" = {
    BET: {
        TOP: lambda table: _deal(table) if table.bets else table.but(notice="Place a bet first"),
        CENTER: lambda table: add_chip(table, PLAYER),
        BOTTOM: lambda table: add_chip(table, BANKER),
        HOLD_CENTER: lambda table: add_chip(table, TIE),
        HOLD_BOTTOM: lambda table: table.but(bets={}),
        TIMEOUT: lambda table: _deal(table),  # For the same bet again, or a free hand.
    },
    DEAL: {TOP: lambda table: table.but(state=THIRD)},
    THIRD: {TOP: lambda table: _settle(table)},
    FINAL: {TIMEOUT: lambda table: table.but(state=REPLAY)},
    REPLAY: {
        TOP: lambda table: _same_bet(table),
        BOTTOM: lambda table: reopen(table),
    },
}

SMALLEST_BET = CREDIT
MAIN_LIMIT = 5000 * CREDIT
SIDE_LIMIT = 500 * CREDIT
MOST_SIDE_BETS = 3  # Tie counts as one.
EZ_ONLY = ("dragon7", "panda8")


class Table:
    """Never changed in place. `shoe` is only read: `position` is where the next coup starts."""

    state = BET
    bankroll = 0
    bets: "dict[str, int]" = {}
    chip = 10 * CREDIT
    notice = ""
    variant = STANDARD
    tie_pays = 8
    shoe: "Shoe"
    position = 0
    results = ""  # This shoe's, as `roads.mark` writes them.
    totals: "dict[str, int]" = {}  # Over all shoes.
    deals_itself = False
    hands: "tuple[list[int], list[int]]"
    shown = 0  # How many of the hands' cards are out.
    gains: "dict[str, int]" = {}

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
        return {bet: stake for bet, stake in self.bets.items() if bet not in (PLAYER, BANKER)}

    def first_card(self) -> int:
        """Where the next coup starts, once a new shoe's cards have been burnt."""
        return self.position or 1 + rules.burn_count(self.shoe.card_at(0))

    def is_last_hand(self) -> bool:
        return len(self.shoe.cards) - self.position <= rules.CARDS_BEHIND_CUT


def step(table: Table, event: str) -> Table:
    transition = TRANSITIONS[table.state].get(event)
    return transition(table.but(notice="") if table.notice else table) if transition else table


def add_chip(table: Table, bet: str) -> Table:
    bets = dict(table.bets)
    is_main = bet in (PLAYER, BANKER)
    other_side = BANKER if bet == PLAYER else PLAYER
    if is_main and other_side in bets:
        bets[bet] = bets.pop(other_side)
        return table.but(bets=bets)
    if not is_main and bet not in bets and len(table.side_bets()) == MOST_SIDE_BETS:
        return table.but(notice="Three side bets at most")
    stake, limit = bets.get(bet, 0), MAIN_LIMIT if is_main else SIDE_LIMIT
    if stake == limit:
        return table.but(notice="The limit is " + amount(limit))
    spare = (table.bankroll - table.staked()) // CREDIT * CREDIT
    if not spare:
        return table.but(notice="Not enough credits")
    bets[bet] = stake + min(table.chip, limit - stake, spare)
    return table.but(bets=bets)


def reopen(table: Table) -> Table:
    """Back to BET. Side bets stand, if the player can afford them."""
    table = table.but(state=BET, bets=table.side_bets(), deals_itself=False)
    if table.staked() > table.bankroll:
        return table.but(bets={}, notice="Can't afford side bets")
    return table


def with_new_shoe(table: Table, variant: str, tie_pays: int) -> Table:
    bets = {bet: stake for bet, stake in table.bets.items() if variant == EZ or bet not in EZ_ONLY}
    return table.but(bets=bets, results="", variant=variant, tie_pays=tie_pays)


def with_cards_out(table: Table) -> Table:
    """DEAL, for stakes that have left the bankroll. The same position gives the same cards."""
    start = table.first_card()
    cards = map(table.shoe.card_at, range(start, start + 6))
    coup = rules.deal(lambda: next(cards))
    return table.but(state=DEAL, hands=(coup.player, coup.banker), shown=0, deals_itself=False)


def _deal(table: Table) -> Table:
    return with_cards_out(table.but(bankroll=table.bankroll - table.staked()))


def _same_bet(table: Table) -> Table:
    if max(table.staked(), SMALLEST_BET) > table.bankroll:
        return reopen(table).but(notice="Can't afford same bet")
    return table.but(state=BET, deals_itself=True)


def _settle(table: Table) -> Table:
    from firmware.games.baccarat.settlement import settled  # Loaded only for this moment.

    return settled(table)
