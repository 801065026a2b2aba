"""Each bet's chance of winning, and the house's edge on it. An edge of 0.0106 is 1.06%.

`means` is what `odds.live_odds` yields last.
"""

from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.odds import RETURNS
from firmware.games.baccarat.rules import PLAYER, TIE, Coup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_PAYS = {"dragon7": 40, "panda8": 25, "big": 0.54, "small": 1.5}  # The rest vary, or are pairs.


def of_main_bet(
    bet: str, means: "dict[str, float]", variant: str, tie_pays: int
) -> "tuple[float, float]":
    """For PLAYER, BANKER or TIE."""
    dragon7, banker_six = means["dragon7"], means["lucky6"]
    banker = max(1 - means[PLAYER] - means[TIE], dragon7 + banker_six)  # Rounding can go below 0.
    ace, six, seven, eight, king = 0, 5, 6, 7, 12
    examples = (  # One coup for each outcome that a main bet tells apart.
        (means[PLAYER], [eight, king], [six, king]),
        (means[TIE], [eight, king], [eight, king]),
        (dragon7, [six, king], [king, king, seven]),
        (banker_six, [king, king, ace], [six, king]),
        (banker - dragon7 - banker_six, [six, king], [eight, king]),
    )
    wins = gain = 0.0
    for chance, player_cards, banker_cards in examples:
        pays = payout(bet, Coup(player_cards, banker_cards), variant, tie_pays)
        wins += chance * (pays > 0)  # At an EZ table, a Dragon 7 is no win for a Banker bet.
        gain += chance * pays
    return wins, -gain / 100


def of_side_bet(
    bet: str, means: "dict[str, float]", cards: "Sequence[int]"
) -> "tuple[float, float]":
    """`cards` counts the unseen copies of all 52."""
    if bet + RETURNS in means:
        return means[bet], 1 - means[bet + RETURNS]
    if bet in _PAYS:
        chance, pays = means[bet], _PAYS[bet]
    elif bet in ("player_pair", "banker_pair"):
        chance, pays = _pairs(_by_rank(cards))[0], 11
    elif bet == "either_pair":
        chance, pays = _pairs(_by_rank(cards))[1], 5
    else:  # Perfect Pair.
        chance, pays = _pairs(cards)[1], 25
    return chance, 1 - chance * (pays + 1)


def _by_rank(cards: "Sequence[int]") -> "list[int]":
    return [sum(cards[13 * suit + rank] for suit in range(4)) for rank in range(13)]


def _pairs(kinds: "Sequence[int]") -> "tuple[float, float]":
    """The chances that one given hand, and that either hand, starts with two cards of a kind."""
    size = sum(kinds)
    ways = sum(count * (count - 1) for count in kinds)
    both = 0.0
    for count in kinds:
        pairs = count * (count - 1)
        both += float(pairs) * (ways - pairs + (count - 2) * (count - 3))
    one = ways / size / (size - 1)
    return one, 2 * one - both / size / (size - 1) / (size - 2) / (size - 3)
