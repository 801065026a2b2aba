"""Reads past play back: the journal, and what the totals should have lost.

It does no I/O, so `punto history` uses it too.
"""

from firmware.cards.card import parse
from firmware.games.baccarat.rules import Coup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# What 10,000 staked loses on average, from a full shoe of six decks and of eight.
EDGES = {
    "player": (124, 124),
    "banker standard": (106, 106),
    "banker ez": (102, 102),
    "banker no-commission": (145, 146),
    "tie 8": (1444, 1436),
    "tie 9": (493, 484),
    "player_pair": (1125, 1036),
    "banker_pair": (1125, 1036),
    "perfect_pair": (1707, 1303),
    "either_pair": (1454, 1371),
    "big": (435, 435),
    "small": (527, 528),
    "lucky6": (1672, 1668),
    "dragon_bonus_player": (267, 265),
    "dragon_bonus_banker": (939, 937),
    "dragon7": (761, 761),
    "panda8": (1021, 1019),
}


class Hand:
    """One line of the journal. Raises ValueError for a damaged one."""

    def __init__(self, line: bytes) -> None:
        number, shoe, player, banker, bets, net, bankroll = line.decode().split()
        self.number, self.shoe, self.net, self.bankroll = map(int, (number, shoe, net, bankroll))
        self.coup = Coup(_cards(player), _cards(banker))
        pairs = [pair.split(":") for pair in bets.split(",") if pair != "-"]
        self.bets = {bet: int(stake) for bet, stake in pairs}


def latest(lines: "Iterable[bytes]", settled: int, most: int) -> "list[bytes]":
    """The lines of the last `most` settled hands, oldest first.

    A line is written just before its hand is saved as settled, so after a power cut a number can
    come twice, or be too high.
    """
    kept = {}
    for line in map(plain, lines):
        number = line.split(b" ", 1)[0]
        if number.isdigit() and settled - most < int(number.decode()) <= settled:
            try:
                kept[Hand(line).number] = line
            except ValueError:
                continue
    return [kept[number] for number in sorted(kept)]


def plain(line: bytes) -> bytes:
    """A line without what an editor adds to ASCII: a byte order mark, UTF-16's zeros and spaces.

    Decoding the file would not do, since the firmware appends ASCII to whatever is there.
    """
    return line.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").strip()


def _cards(codes: str) -> "list[int]":
    return [parse(codes[at : at + 2]) for at in range(0, len(codes), 2)]


def expected(stakes: "dict[str, int]") -> int:
    """What the house's edge takes of these stakes on average, as a loss in hundredths.

    `stakes` is as `settlement` keeps it, by the kind of bet and the number of decks.
    """
    loss = 0
    for key, stake in stakes.items():
        kind, _, decks = key.rpartition(" ")
        loss += stake * EDGES[kind][decks == "8"]
    return -((loss + 5000) // 10_000)
