"""Each bet's chance of winning, and the house's edge on it.

Dragon Bonus and Panda 8 are left out. They would need a table of six cards, like that in `odds`.
"""

from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.rules import STANDARD, Coup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from firmware.games.baccarat.odds import Odds


def house_edge(odds: "Odds", bet: str, variant: str = STANDARD, tie_pays: int = 8) -> float:
    """The share of a stake on PLAYER, BANKER or TIE that is lost on average: 0.0106 is 1.06%."""
    ace, six, seven, eight, king = 0, 5, 6, 7, 12
    examples = (  # One coup for each outcome that a main bet tells apart.
        (odds.player, [eight, king], [six, king]),
        (odds.tie, [eight, king], [eight, king]),
        (odds.dragon7, [six, king], [king, king, seven]),
        (odds.banker_six, [king, king, ace], [six, king]),
        (odds.banker - odds.dragon7 - odds.banker_six, [six, king], [eight, king]),
    )
    gain = 0.0
    for chance, player, banker in examples:
        gain += chance * payout(bet, Coup(player, banker), variant, tie_pays)
    return -gain / 100


def of_side_bet(
    bet: str, cards: "Sequence[int]", points: "list[int]", odds: "Odds"
) -> "tuple[float, float] | None":
    """None if it cannot be worked out here.

    `cards` counts the unseen copies of each of the 52, and `points` the same cards by their points.
    """
    ranks = _by_rank(cards)
    if bet == "lucky6":  # Banker's third card raises the pay from 12 to 20.
        return odds.banker_six, 1 - 21 * odds.banker_six + 8 * _two_card_six(points)
    if bet in ("player_pair", "banker_pair"):
        chance, pays = _pairs(ranks)[0], 11.0
    elif bet == "either_pair":
        chance, pays = _pairs(ranks)[1], 5.0
    elif bet == "perfect_pair":
        chance, pays = _pairs(cards)[1], 25.0
    elif bet == "small":
        chance, pays = _nobody_draws(points), 1.5
    elif bet == "big":
        chance, pays = 1 - _nobody_draws(points), 0.54
    elif bet == "dragon7":
        chance, pays = odds.dragon7, 40.0
    else:
        return None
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


def _nobody_draws(left: "list[int]") -> float:
    chance = 0.0
    for player in range(10):
        banker_totals = range(10) if player >= 8 else range(6 if player >= 6 else 8, 10)
        for first in _hands(left, player):
            for banker in banker_totals:
                chance += first * sum(_hands(left, banker))
    return chance


def _two_card_six(left: "list[int]") -> float:
    """Banker stands on 6 and wins. So Player drew, and neither a 6 nor a 7."""
    chance = 0.0
    size = sum(left) - 4
    for player in range(6):
        losing = [third for third in range(10) if third not in (6, 7) and (player + third) % 10 < 6]
        for first in _hands(left, player):
            for second in _hands(left, 6):
                chance += first * second * sum(left[third] for third in losing) / size
    return chance


def _hands(left: "list[int]", total: int) -> "Iterator[float]":
    """The chance of each two cards with this total. Meanwhile they are missing from `left`."""
    size = sum(left)
    for first in range(10):
        second = (total - first) % 10
        if first <= second:
            ways = left[first] if first == second else 2 * left[first]
            left[first] -= 1
            ways *= left[second]
            left[second] -= 1
            yield ways / size / (size - 1)
            left[first] += 1
            left[second] += 1
