"""The bets on the table: what they are called, and how much may be staked on them."""

from firmware.games.baccarat.rules import BANKER, EZ, PLAYER, TIE
from firmware.money import CHIPS, CREDIT, amount

SMALLEST_BET = CREDIT
CHIP_SETTINGS = tuple(chip // CREDIT for chip in CHIPS)  # The settings name a chip in credits.

_MAIN_LIMIT = 5000 * CREDIT
_SIDE_LIMIT = 500 * CREDIT
_MOST_SIDE_BETS = 3  # Tie counts as one.
NAMES = {
    PLAYER: "Player",
    BANKER: "Banker",
    TIE: "Tie",
    "player_pair": "Player Pair",
    "banker_pair": "Banker Pair",
    "perfect_pair": "Perfect Pair",
    "either_pair": "Either Pair",
    "big": "Big",
    "small": "Small",
    "lucky6": "Lucky 6",
    "dragon_bonus_player": "Dragon Bonus P",  # In full, these two are too long for a small panel.
    "dragon_bonus_banker": "Dragon Bonus B",
    "dragon7": "Dragon 7",
    "panda8": "Panda 8",
}


def bet_name(bet: str) -> str:
    return NAMES[bet]


def is_offered(bet: str, variant: str) -> bool:
    return variant == EZ or bet not in ("dragon7", "panda8")


def side_bets(bets: "dict[str, int]") -> "dict[str, int]":
    return {bet: bets[bet] for bet in bets if bet not in (PLAYER, BANKER)}


def main_bet(bets: "dict[str, int]") -> str:
    """PLAYER or BANKER, or "" if there is a stake on neither."""
    return PLAYER if PLAYER in bets else BANKER if BANKER in bets else ""


def rescaled(bets: "dict[str, int]", percent: int) -> "dict[str, int]":
    """The same bets, with the main one at this share of itself, in whole credits."""
    bets, side = dict(bets), main_bet(bets)
    if side:
        bets[side] = bets[side] * percent // 100 // CREDIT * CREDIT
    return bets


def beyond_limits(bets: "dict[str, int]") -> str:
    """Why the table would not take this main bet, or else ""."""
    stake = bets.get(main_bet(bets), SMALLEST_BET)
    if stake < SMALLEST_BET:
        return "The least bet is " + amount(SMALLEST_BET)
    return "The limit is " + amount(_MAIN_LIMIT) if stake > _MAIN_LIMIT else ""


def room_for(bets: "dict[str, int]", bet: str, chip: int, bankroll: int) -> "tuple[int, str]":
    """How much of a chip can go on this bet, and if none of it can, the reason."""
    is_main, stake = bet in (PLAYER, BANKER), bets.get(bet, 0)
    limit = _MAIN_LIMIT if is_main else _SIDE_LIMIT
    spare = (bankroll - sum(bets.values())) // CREDIT * CREDIT  # Stakes are whole credits.
    if not (is_main or stake) and len(side_bets(bets)) == _MOST_SIDE_BETS:
        return 0, "Three side bets at most"
    if stake == limit:
        return 0, "The limit is " + amount(limit)
    if spare <= 0:
        return 0, "Not enough credits"
    return min(chip, limit - stake, spare), ""


def add_chip(bets: "dict[str, int]", bet: str, chip: int, bankroll: int) -> str:
    """Add a chip, or as much of it as fits. Returns why nothing could be added, or else "".

    A stake on Player moves over to Banker instead, and the other way round.
    """
    other_side = BANKER if bet == PLAYER else PLAYER
    if bet in (PLAYER, BANKER) and other_side in bets:
        bets[bet] = bets.pop(other_side)
        return ""
    more, refusal = room_for(bets, bet, chip, bankroll)
    if more:
        bets[bet] = bets.get(bet, 0) + more
    return refusal
