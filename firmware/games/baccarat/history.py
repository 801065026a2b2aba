"""Reads the journal of hands back. No I/O, so `punto history` uses it too."""

from firmware.cards.card import parse
from firmware.games.baccarat.rules import Coup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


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
