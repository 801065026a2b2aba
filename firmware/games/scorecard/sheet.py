"""One shoe's results, and the line of the journal that keeps them once the shoe is over.

It does no I/O, so `punto history` uses it too.
"""

from firmware.games.baccarat.roads import MARKS, WINNERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# Eight decks give 104 hands at most. The roads and a journal's line both hold this many.
MOST_HANDS = 200


class Sheet:
    def __init__(self, number: int, results: str = "") -> None:
        self.number = number  # Counts the shoes from 1.
        self.results = results  # One of `roads.MARKS` a hand.

    def is_full(self) -> bool:
        return len(self.results) >= MOST_HANDS

    def add(self, winner: str) -> None:
        if not self.is_full():
            self.results += MARKS[WINNERS.index(winner)]

    def undo(self) -> None:
        self.results = self.results[:-1]

    def winner(self) -> str:
        """Of the latest hand, or "" before the first."""
        return WINNERS[self._latest() % 3] if self.results else ""

    def pairs(self) -> int:
        """The latest hand's: `roads.PLAYER_PAIR`, `roads.BANKER_PAIR`, their sum or 0."""
        return self._latest() // 3 if self.results else 0

    def mark_pairs(self, pairs: int) -> None:
        if self.results:
            self.results = self.results[:-1] + MARKS[3 * pairs + self._latest() % 3]

    def to_save(self) -> "dict[str, object]":
        return {"shoe": self.number, "results": self.results}

    def to_line(self) -> str:
        return f"{self.number} {self.results}"

    def _latest(self) -> int:
        return MARKS.index(self.results[-1])


def from_journal(lines: "Iterable[bytes]") -> "dict[int, Sheet]":
    """The kept shoes by their numbers, without any damaged lines.

    A shoe that was taken back, or was being kept as the power went, has several. Its last counts.
    """
    sheets = {}
    for line in lines:
        number, _, results = line.strip().partition(b" ")
        if (
            number.isdigit()
            and 0 < len(results) <= MOST_HANDS
            and not results.strip(MARKS.encode())
        ):
            sheet = Sheet(int(number.decode()), results.decode())
            sheets[sheet.number] = sheet
    return sheets
