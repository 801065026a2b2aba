"""The bets: what they are called, how much may be staked on them, and what they pay."""

from firmware.games.baccarat.rules import (
    BANKER,
    EZ,
    NO_COMMISSION,
    PLAYER,
    STANDARD,
    TIE,
    Coup,
    is_pair,
)
from firmware.money import CREDIT, amount

SMALLEST_BET = CREDIT
CHIPS = (1, 5, 10, 25, 100, 500)  # In credits.

_MAIN_LIMIT = 5000 * CREDIT
_SIDE_LIMIT = 500 * CREDIT
_MOST_SIDE_BETS = 3  # Tie counts as one.
_LOSES = -100
_DRAGON_BONUS_BY_MARGIN = (-1, -1, -1, -1, 1, 2, 4, 6, 10, 30)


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


def payout(bet: str, coup: Coup, variant: str = STANDARD, tie_pays: int = 8) -> int:
    """What 100 staked on `bet` gains: 95 for a standard Banker win, 0 for a push, -100 if lost."""
    if bet == TIE:
        return 100 * tie_pays if coup.winner == TIE else _LOSES
    if bet not in (PLAYER, BANKER):
        return _side_payout(bet, coup)
    if coup.winner == TIE:
        return 0
    if coup.winner != bet:
        return _LOSES
    if bet == PLAYER:
        return 100
    if variant == EZ:
        return 0 if _is_dragon7(coup) else 100
    if variant == NO_COMMISSION:
        return 50 if coup.banker_total == 6 else 100
    return 95


def _is_dragon7(coup: Coup) -> bool:
    return coup.winner == BANKER and coup.banker_total == 7 and len(coup.banker) == 3


def _side_payout(bet: str, coup: Coup) -> int:
    player, banker = coup.player, coup.banker
    if bet == "player_pair":
        return _pays(1100, is_pair(player))
    if bet == "banker_pair":
        return _pays(1100, is_pair(banker))
    if bet == "either_pair":
        return _pays(500, is_pair(player) or is_pair(banker))
    if bet == "perfect_pair":
        return _pays(2500, player[0] == player[1] or banker[0] == banker[1])
    if bet == "big":
        return _pays(54, coup.size() > 4)
    if bet == "small":
        return _pays(150, coup.size() == 4)
    if bet == "lucky6":
        won_on_six = coup.winner == BANKER and coup.banker_total == 6
        return _pays(1200 if len(banker) == 2 else 2000, won_on_six)
    if bet == "dragon7":
        return _pays(4000, _is_dragon7(coup))
    if bet == "panda8":
        return _pays(2500, coup.winner == PLAYER and coup.player_total == 8 and len(player) == 3)
    if bet == "dragon_bonus_player":
        return _dragon_bonus(PLAYER, coup)
    if bet == "dragon_bonus_banker":
        return _dragon_bonus(BANKER, coup)
    raise ValueError("no such bet: " + bet)


def _pays(gain: int, won: bool) -> int:
    return gain if won else _LOSES


def _dragon_bonus(side: str, coup: Coup) -> int:
    if coup.has_natural():
        return 0 if coup.winner == TIE else _pays(100, coup.winner == side)
    margin = abs(coup.player_total - coup.banker_total)
    return _pays(100 * _DRAGON_BONUS_BY_MARGIN[margin], coup.winner == side)
