"""The bets on the table: what they are called, and how much may be staked on them."""

from firmware.games.baccarat.rules import BANKER, EZ, PLAYER
from firmware.money import CREDIT, amount

SMALLEST_BET = CREDIT
CHIPS = (1, 5, 10, 25, 100, 500)  # In credits.

_MAIN_LIMIT = 5000 * CREDIT
_SIDE_LIMIT = 500 * CREDIT
_MOST_SIDE_BETS = 3  # Tie counts as one.


def bet_name(bet: str) -> str:
    """Such as "Player Pair" for player_pair, or "Lucky 6" for lucky6."""
    words = [word[0].upper() + word[1:] for word in bet.split("_")]
    if len(words) == 3:  # "Dragon Bonus Player" is too long for the smallest panel.
        words[2] = words[2][0]
    name = " ".join(words)
    return name[:-1] + " " + name[-1] if name[-1].isdigit() else name


def is_offered(bet: str, variant: str) -> bool:
    return variant == EZ or bet not in ("dragon7", "panda8")


def side_bets(bets: "dict[str, int]") -> "dict[str, int]":
    return {bet: bets[bet] for bet in bets if bet not in (PLAYER, BANKER)}


def main_bet(bets: "dict[str, int]") -> str:
    """PLAYER or BANKER, or "" if there is a stake on neither."""
    return PLAYER if PLAYER in bets else BANKER if BANKER in bets else ""


def rescale(bets: "dict[str, int]", percent: int, bankroll: int) -> None:
    """Change the main bet to this share of itself, as far as the limits and the bankroll allow."""
    side = main_bet(bets)
    spare = bankroll - sum(side_bets(bets).values())
    stake = min(bets[side] * percent // 100, _MAIN_LIMIT, spare)
    bets[side] = max(stake - stake % CREDIT, SMALLEST_BET)


def add_chip(bets: "dict[str, int]", bet: str, chip: int, bankroll: int) -> str:
    """Add a chip, or as much of it as fits. Returns why nothing could be added, or else "".

    A stake on Player moves over to Banker instead, and the other way round.
    """
    is_main = bet in (PLAYER, BANKER)
    other_side = BANKER if bet == PLAYER else PLAYER
    if is_main and other_side in bets:
        bets[bet] = bets.pop(other_side)
        return ""
    stake = bets.get(bet, 0)
    limit = _MAIN_LIMIT if is_main else _SIDE_LIMIT
    spare = (bankroll - sum(bets.values())) // CREDIT * CREDIT  # Stakes are whole credits.
    if not (is_main or stake) and len(side_bets(bets)) == _MOST_SIDE_BETS:
        return "Three side bets at most"
    if stake == limit:
        return "The limit is " + amount(limit)
    if not spare:
        return "Not enough credits"
    bets[bet] = stake + min(chip, limit - stake, spare)
    return ""
