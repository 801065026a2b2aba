"""Which hands the drill deals. An honest shoe would hide the rare cases for hundreds of hands.

A case is a number of three digits: Player's two-card total, Banker's, and the points of the card
that Player would draw. In 438, Player has 4 and draws an 8 against Banker's 3.
"""

import os

from firmware.games.baccarat.rules import banker_draws, deal, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.games.baccarat.rules import Coup


def pick(choices: "Sequence[int]") -> int:
    return choices[int.from_bytes(os.urandom(3), "big") % len(choices)]


def round_of(number: int) -> "list[int]":
    """A case for every way that each line of Banker's table can go, and three naturals, shuffled.

    Each round takes the next of the cards that lead that way.
    """
    cases = [
        _case(pick((8, 9)), pick(range(8)), 0),
        _case(pick(range(6)), pick((8, 9)), 0),
        _case(pick(range(6, 10)), pick((8, 9)), 0),
    ]
    for totals in (5, 4, 3, 2, 1, 0), (6, 7):
        cases.append(_case(pick((6, 7)), totals[number % len(totals)], 0))
    for banker in 2 - number % 3, 3, 4, 5, 6, 7:
        for draws in True, False:
            if thirds := _thirds(banker, draws):
                cases.append(_case(pick(range(6)), banker, thirds[number % len(thirds)]))
    return [cases.pop(pick(range(left))) for left in range(len(cases), 0, -1)]


def coup_for(case: int) -> "Coup":
    """Random cards that make up the case."""
    player, banker = pick(range(52)), pick(range(52))
    cards = [
        player,
        banker,
        _card_worth(case // 100 - points(player)),
        _card_worth(case // 10 - points(banker)),
        _card_worth(case) if case < 600 else pick(range(52)),  # If Player stands, it is Banker's.
        pick(range(52)),
    ]
    return deal(lambda: cards.pop(0))


def _case(player: int, banker: int, third: int) -> int:
    return 100 * player + 10 * banker + third


def _thirds(banker: int, draws: bool) -> "list[int]":
    """Player's third cards that lead Banker this way. Those next to the other way come first."""
    thirds = [third for third in range(10) if banker_draws(banker, third) == draws]
    inner = [third for third in thirds if (third - 1) % 10 in thirds and (third + 1) % 10 in thirds]
    return [third for third in thirds if third not in inner] + inner


def _card_worth(number: int) -> int:
    """Any card whose points are this number's last digit."""
    return pick([card for card in range(52) if points(card) == number % 10])
