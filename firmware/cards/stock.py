"""The spare shoes: those that have come from the service, and wait to be dealt.

Each size of shoe has a file, which docs/saves.md describes. The file does not change as shoes are
taken. The save counts them, in the same record as the shoe in play, and names the batch that it is
counting. So no power cut can deal a shoe twice.
"""

import binascii
import os

from micropython import const

from firmware.cards.card import LETTERS
from firmware.cards.deck_id import is_deck_id
from firmware.storage.saves import SAVES, Saves

_HEADER = const("punto-shoes 1 ")
_MOST_SHOES = const(100)  # More than any batch has.
_LINE_LIMIT = const(1100)  # A deck's id and the service's largest shoe.


class Stock:
    def __init__(self, api: str, saves: Saves) -> None:
        self.api = api
        self._saves = saves
        self._decks = 0  # The size that was asked about last.
        self._line = ""  # The next shoe of that size, as in the file: a deck's id, and the cards.
        self._take_over_from_record()

    def deck_id(self, decks: int) -> str:
        """That of the service's deck of this size, or "" if there is none yet."""
        return self._section(decks)[0]

    def has_shoe(self, decks: int) -> bool:
        return bool(self._next_line(decks))

    def keep_deck(self, decks: int, deck_id: str) -> None:
        _, batch, taken = self._section(decks)
        self._put_section(decks, deck_id, batch, taken)
        self._saves.commit()

    def add(self, decks: int, deck_id: str, cards: str) -> None:
        """If the flash refuses the only shoe in stock, that still waits in memory."""
        line = deck_id + " " + cards
        is_first = not self.has_shoe(decks)
        path = self.begin_batch(decks) if is_first else _path(decks)
        self._saves.attempt(_write, path, "ab", line)
        if is_first:
            self._saves.commit()
            self._line = line

    def begin_batch(self, decks: int) -> str:
        """Empty the file of this size, and return its path. The caller commits."""
        batch = binascii.hexlify(os.urandom(6)).decode()
        self._saves.attempt(_write, _path(decks), "wb", _HEADER + batch)
        self._put_section(decks, self.deck_id(decks), batch, 0)
        return _path(decks)

    def take(self, decks: int) -> "tuple[str, str]":
        """The next shoe's deck id and cards. The caller commits, together with the shoe in play."""
        deck_id, cards = self._next_line(decks).split()
        self._decks = 0  # So that the shoe after it is read.
        _, batch, taken = self._section(decks)
        self._put_section(decks, deck_id, batch, taken + 1)
        return deck_id, cards

    def _section(self, decks: int) -> "tuple[str, str, int]":
        """The deck's id, the batch, and how many of it are taken, if they are this service's."""
        api, deck_id, batch, taken = self._saves.get(f"reserve.{decks}", ("", "", "", 0))
        return (deck_id, batch, taken) if api == self.api else ("", "", 0)

    def _put_section(self, decks: int, deck_id: str, batch: str, taken: int) -> None:
        self._saves.put(f"reserve.{decks}", (self.api, deck_id, batch, taken))

    def _next_line(self, decks: int) -> str:
        if decks != self._decks:
            _, batch, taken = self._section(decks)
            self._decks, self._line = decks, "".join(_read(decks, batch, taken, most=1))
        return self._line

    def _take_over_from_record(self) -> None:
        """Punto 1 kept one spare shoe of each size in the record itself."""
        for name in [name for name in self._saves.lines if name.startswith("supply.")]:
            api, deck_id, cards = self._saves.get(name)
            if api == self.api:
                decks = int(name.split(".")[1])
                if deck_id and not self.deck_id(decks):
                    self.keep_deck(decks, deck_id)
                _, batch, taken = self._section(decks)
                if cards and deck_id + " " + cards not in _read(decks, batch, taken, _MOST_SHOES):
                    self.add(decks, deck_id, cards)
                self._saves.pop(name)


def _path(decks: int) -> str:
    return f"{SAVES}/shoes-{decks}"


def _write(path: str, mode: str, text: str) -> None:
    with open(path, mode) as file:
        file.write(text.encode() + b"\n")


def _read(decks: int, batch: str, taken: int, most: int) -> "list[str]":
    """The shoes of this batch that are not taken yet, up to the first that is damaged."""
    lines: list[str] = []
    try:
        with open(_path(decks), "rb") as file:
            if file.readline(_LINE_LIMIT).strip() == (_HEADER + batch).encode():
                for _ in range(taken):
                    file.readline(_LINE_LIMIT)
                for _ in range(most):
                    line = file.readline(_LINE_LIMIT).decode().strip()
                    if not _is_shoe(line, decks):
                        break
                    lines.append(line)
    except (OSError, ValueError):
        pass
    return lines


def _is_shoe(line: str, decks: int) -> bool:
    deck_id, _, cards = line.partition(" ")
    counts = (cards.count(LETTERS[card : card + 1]) for card in range(52))
    return is_deck_id(deck_id) and len(cards) == 52 * decks and all(n == decks for n in counts)
