"""The spare shoes: those that have come from the service, and wait to be dealt.

Each size of shoe has a file, which docs/saves.md describes. The file does not change as shoes are
taken. The save counts them, in the same record as the shoe in play, and names the batch that it is
counting. So no power cut can deal a shoe twice.
"""

import binascii
import os

from micropython import const

from firmware.cards.card import LETTERS
from firmware.storage.saves import SAVES, Saves

_HEADER = const("punto-shoes 1 ")
_LINE_LIMIT = const(1100)  # A deck's id and the service's largest shoe.


class Stock:
    def __init__(self, api: str, saves: Saves) -> None:
        self.api = api
        self._saves = saves
        self._decks = 0  # The size that was asked about last. Only its shoes are kept in memory.
        self._shoes: list[str] = []  # Each is a line of the file: a deck's id, and then the cards.
        self._take_over_from_record()

    def deck_id(self, decks: int) -> str:
        """That of the service's deck of this size, or "" if there is none yet."""
        return self._section(decks)[0]

    def has_shoe(self, decks: int) -> bool:
        return bool(self._spares(decks))

    def keep_deck(self, decks: int, deck_id: str) -> None:
        _, batch, taken = self._section(decks)
        self._put_section(decks, deck_id, batch, taken)
        self._saves.commit()

    def add(self, decks: int, deck_id: str, cards: str) -> None:
        """If the flash refuses it, the shoe still waits in memory."""
        spares, line = self._spares(decks), deck_id + " " + cards
        if spares:
            self._saves.attempt(_write, _path(decks), "ab", line)
        else:
            batch = binascii.hexlify(os.urandom(6)).decode()
            self._saves.attempt(_write, _path(decks), "wb", _HEADER + batch + "\n" + line)
            self._put_section(decks, self.deck_id(decks), batch, 0)
            self._saves.commit()
        spares.append(line)

    def take(self, decks: int) -> "tuple[str, str]":
        """The next shoe's deck id and cards. The caller commits, together with the shoe in play."""
        deck_id, cards = self._spares(decks).pop(0).split()
        latest_deck_id, batch, taken = self._section(decks)
        self._put_section(decks, latest_deck_id, batch, taken + 1)
        return deck_id, cards

    def _section(self, decks: int) -> "tuple[str, str, int]":
        """The deck's id, the batch, and how many of it are taken, if they are this service's."""
        api, deck_id, batch, taken = self._saves.get(f"reserve.{decks}", ("", "", "", 0))
        return (deck_id, batch, taken) if api == self.api else ("", "", 0)

    def _put_section(self, decks: int, deck_id: str, batch: str, taken: int) -> None:
        self._saves.put(f"reserve.{decks}", (self.api, deck_id, batch, taken))

    def _spares(self, decks: int) -> "list[str]":
        if decks != self._decks:
            _, batch, taken = self._section(decks)
            self._decks, self._shoes = decks, _read(decks, batch, taken)
        return self._shoes

    def _take_over_from_record(self) -> None:
        """Punto 1 kept one spare shoe of each size in the record itself."""
        for name in [name for name in self._saves.lines if name.startswith("supply.")]:
            api, deck_id, cards = self._saves.get(name)
            if api == self.api:
                decks = int(name.split(".")[1])
                if deck_id and not self.deck_id(decks):
                    self.keep_deck(decks, deck_id)
                if cards and deck_id + " " + cards not in self._spares(decks):
                    self.add(decks, deck_id, cards)
                self._saves.pop(name)


def is_deck_id(text: object) -> bool:
    """Only an id that passes this goes into a URL. "new", for one, would deal from a fresh deck."""
    allowed = "abcdefghijklmnopqrstuvwxyz0123456789"
    return isinstance(text, str) and len(text) == 12 and not text.strip(allowed)


def _path(decks: int) -> str:
    return f"{SAVES}/shoes-{decks}"


def _write(path: str, mode: str, text: str) -> None:
    with open(path, mode) as file:
        file.write(text.encode() + b"\n")


def _read(decks: int, batch: str, taken: int) -> "list[str]":
    """The shoes of this batch that are not taken yet, up to the first that is damaged."""
    lines: list[str] = []
    try:
        with open(_path(decks), "rb") as file:
            if file.readline(_LINE_LIMIT).strip() == (_HEADER + batch).encode():
                for _ in range(taken):
                    file.readline(_LINE_LIMIT)
                while _is_shoe(line := file.readline(_LINE_LIMIT).decode().strip(), decks):
                    lines.append(line)
    except (OSError, ValueError):
        pass
    return lines


def _is_shoe(line: str, decks: int) -> bool:
    deck_id, _, cards = line.partition(" ")
    counts = (cards.count(LETTERS[card : card + 1]) for card in range(52))
    return is_deck_id(deck_id) and len(cards) == 52 * decks and all(n == decks for n in counts)
