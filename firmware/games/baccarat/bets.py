"""What each bet pays."""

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

_LOSES = -100
_DRAGON_BONUS_BY_MARGIN = (-1, -1, -1, -1, 1, 2, 4, 6, 10, 30)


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
