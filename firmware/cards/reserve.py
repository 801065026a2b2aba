"""Shoes that were fetched ahead, in a file of their own. docs/saves.md describes it.

The file is never changed as shoes are taken. The save counts them, in the same record as the shoe
in play, and names the batch that it is counting. So no power cut can deal a shoe twice.
"""

import binascii
import os

from micropython import const

from firmware.cards.card import LETTERS
from firmware.cards.shoe import is_deck_id
from firmware.storage.saves import SAVES, Saves

_HEADER = const("punto-shoes 1 ")
_LINE_LIMIT = const(1100)  # A deck's id and the service's largest shoe.


class Reserve:
    """The lean stage fetches into this, just as a game fetches into its `Stock`."""

    def __init__(self, api: str, saves: Saves, decks: int) -> None:
        self.api = api
        self._saves = saves
        self._decks = decks
        self._path = f"{SAVES}/shoes-{decks}"
        self._lines: list[str] = []
        saved_api, deck_id, batch, taken = saves.get(f"reserve.{decks}", ("", "", "", 0))
        if saved_api != api:  # What came from another service does not count.
            deck_id, batch, taken = "", "", 0
        self._deck_id: str = deck_id
        self._batch: str = batch
        self._taken: int = taken

    def deck_id(self, decks: int) -> str:
        return self._deck_id

    def begin_batch(self, deck_id: str) -> None:
        """Whatever is in the file no longer counts. The caller commits."""
        self._deck_id, self._taken = deck_id, 0
        self._batch = binascii.hexlify(os.urandom(6)).decode()
        self._put()

    def keep(self, decks: int, deck_id: str, cards: str) -> None:
        """The whole batch is written each time, so that a power cut keeps what has come so far."""
        self._deck_id = deck_id
        self._put()
        self._saves.commit()
        if cards:
            self._lines.append(deck_id + " " + cards)
            self._saves.attempt(self._write)

    def take(self) -> "tuple[str, str] | None":
        """The next shoe's deck id and cards. The caller commits, together with the shoe."""
        try:
            deck_id, cards = self._next_line().split()
        except (OSError, ValueError):
            return None
        if not (is_deck_id(deck_id) and self._is_whole(cards)):
            return None
        self._taken += 1
        self._put()
        return deck_id, cards

    def _put(self) -> None:
        section = self.api, self._deck_id, self._batch, self._taken
        self._saves.put(f"reserve.{self._decks}", section)

    def _next_line(self) -> str:
        with open(self._path, "rb") as file:
            if file.readline(_LINE_LIMIT).strip() != (_HEADER + self._batch).encode():
                return ""
            for _ in range(self._taken):
                file.readline(_LINE_LIMIT)
            line: bytes = file.readline(_LINE_LIMIT)
        return line.decode()

    def _is_whole(self, cards: str) -> bool:
        counts = (cards.count(LETTERS[card : card + 1]) for card in range(52))
        return len(cards) == 52 * self._decks and all(count == self._decks for count in counts)

    def _write(self) -> None:
        with open(self._path + ".new", "wb") as file:
            for line in [_HEADER + self._batch] + self._lines:
                file.write(line.encode() + b"\n")
        os.rename(self._path + ".new", self._path)
