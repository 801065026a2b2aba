"""How a coup of punto banco is dealt and who wins it."""

from firmware.cards.card import rank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

PLAYER = "player"
BANKER = "banker"
TIE = "tie"

# The variants. They change what Banker pays, and nothing else.
STANDARD = "standard"
EZ = "ez"
NO_COMMISSION = "no-commission"

CARDS_BEHIND_CUT = 14  # The first coup to start with this many or fewer is the shoe's last.


def points(card: int) -> int:
    value = rank(card)
    return value if value < 10 else 0


def total(cards: "Sequence[int]") -> int:
    return sum(map(points, cards)) % 10


def burn_count(shown: int) -> int:
    """How many cards are discarded unseen after the first card of a shoe is shown."""
    return min(rank(shown), 10)


def is_natural(two_card_total: int) -> bool:
    return two_card_total >= 8


def player_draws(player_total: int) -> bool:
    return player_total <= 5


def banker_draws(banker_total: int, player_third: "int | None") -> bool:
    """The tableau. `player_third` is that card's points, or None if Player stood."""
    if player_third is None:
        return banker_total <= 5
    if banker_total == 3:
        return player_third != 8
    if banker_total == 4:
        return 2 <= player_third <= 7
    if banker_total == 5:
        return 4 <= player_third <= 7
    if banker_total == 6:
        return 6 <= player_third <= 7
    return banker_total <= 2


class Coup:
    """Two finished hands."""

    def __init__(self, player: "list[int]", banker: "list[int]") -> None:
        self.player = player
        self.banker = banker
        self.player_total = total(player)
        self.banker_total = total(banker)
        lead = self.player_total - self.banker_total
        self.winner = PLAYER if lead > 0 else BANKER if lead < 0 else TIE

    def size(self) -> int:
        return len(self.player) + len(self.banker)

    def has_natural(self) -> bool:
        return is_natural(total(self.player[:2])) or is_natural(total(self.banker[:2]))


def is_pair(hand: "Sequence[int]") -> bool:
    return rank(hand[0]) == rank(hand[1])


def deal(draw: "Callable[[], int]") -> Coup:
    """Play one coup, taking four to six cards from `draw`."""
    player, banker = [draw()], [draw()]
    player.append(draw())
    banker.append(draw())
    if not (is_natural(total(player)) or is_natural(total(banker))):
        player_third = None
        if player_draws(total(player)):
            player.append(draw())
            player_third = points(player[2])
        if banker_draws(total(banker), player_third):
            banker.append(draw())
    return Coup(player, banker)
