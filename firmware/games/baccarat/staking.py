"""The moves that are made from BET."""

from firmware.games.baccarat import rules
from firmware.games.baccarat.rules import BANKER, EZ, PLAYER
from firmware.games.baccarat.table import DEAL, Table
from firmware.money import CREDIT, amount

MAIN_LIMIT = 5000 * CREDIT
SIDE_LIMIT = 500 * CREDIT
MOST_SIDE_BETS = 3  # Tie counts as one.


def add_chip(table: Table, bet: str) -> Table:
    bets = dict(table.bets)
    is_main = bet in (PLAYER, BANKER)
    other_side = BANKER if bet == PLAYER else PLAYER
    stake, limit = bets.get(bet, 0), MAIN_LIMIT if is_main else SIDE_LIMIT
    spare = (table.bankroll - table.staked()) // CREDIT * CREDIT
    refusal = ""
    if is_main and other_side in bets:
        bets[bet] = bets.pop(other_side)
    elif not (is_main or stake) and len(table.side_bets()) == MOST_SIDE_BETS:
        refusal = "Three side bets at most"
    elif stake == limit:
        refusal = "The limit is " + amount(limit)
    elif not spare:
        refusal = "Not enough credits"
    else:
        bets[bet] = stake + min(table.chip, limit - stake, spare)
    return table.but(bets=bets, notice=refusal)


def is_offered(bet: str, variant: str) -> bool:
    return variant == EZ or bet not in ("dragon7", "panda8")


def with_new_shoe(table: Table, variant: str, tie_pays: int) -> Table:
    bets = {bet: stake for bet, stake in table.bets.items() if is_offered(bet, variant)}
    return table.but(bets=bets, results="", road=b"", variant=variant, tie_pays=tie_pays)


def with_cards_out(table: Table) -> Table:
    """DEAL, for stakes that have left the bankroll. The same position gives the same cards."""
    start = table.first_card()
    cards = map(table.shoe.card_at, range(start, start + 6))
    coup = rules.deal(lambda: next(cards))
    hands = coup.player, coup.banker
    return table.but(state=DEAL, hands=hands, shown=0, deals_itself=False, notice="")
