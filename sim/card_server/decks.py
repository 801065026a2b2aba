"""The decks that the service holds, and the file that keeps them across restarts."""

import json
import os
import random
import string
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from firmware.cards import card

FACTORY_ORDER = [card.code(number) for number in range(52)]
MAX_DECKS = 100  # Past this the longest unused deck expires, so that the file stays small.
_ID_CHARACTERS = string.ascii_lowercase + string.digits

Stacker = Callable[[list[str]], list[str]]


@dataclass
class Deck:
    id: str
    cards: list[str]  # Everything that a full shuffle brings back.
    undrawn: list[str]  # Top card first.
    shuffled: bool = False
    piles: dict[str, list[str]] = field(default_factory=dict)

    def draw(self, count: int) -> list[str]:
        """As at the real service, a negative count takes all but that many."""
        drawn, self.undrawn = self.undrawn[:count], self.undrawn[count:]
        return drawn

    def collect(self, codes: list[str]) -> list[str]:
        """Gather drawn cards. As at the real service, one with an undrawn twin is skipped."""
        out = set(self.cards) - set(self.undrawn)
        found = [code for code in dict.fromkeys(codes) if code in out]
        for pile in self.piles.values():
            pile[:] = [code for code in pile if code not in found]
        return found


class Decks:
    """Not thread-safe: the server handles one request at a time."""

    def __init__(self, file: Path | None, seed: int | None) -> None:
        self.stack: Stacker | None = None
        self._file = file
        self._seed = seed
        self._rolls = 0
        self._decks: dict[str, Deck] = {}
        self._load()

    def create(self, cards: list[str]) -> Deck:
        deck = Deck("".join(self._random().choices(_ID_CHARACTERS, k=12)), cards, list(cards))
        self._decks[deck.id] = deck
        if len(self._decks) > MAX_DECKS:
            del self._decks[next(iter(self._decks))]
        return deck

    def find(self, deck_id: str) -> Deck | None:
        deck = self._decks.pop(deck_id, None)
        if deck:
            self._decks[deck_id] = deck  # Last in the dictionary is last to expire.
        return deck

    def shuffle(self, deck: Deck, undrawn_only: bool = False) -> None:
        if not undrawn_only:
            deck.undrawn, deck.piles = list(deck.cards), {}
        self._random().shuffle(deck.undrawn)
        deck.shuffled = True
        stack, self.stack = self.stack, None
        if stack:
            deck.undrawn = list(stack(deck.undrawn))

    def expire_all(self) -> None:
        self._decks.clear()

    def save(self) -> None:
        """If the file cannot be written, the decks live on in memory."""
        if self._file is None:
            return
        state = {"rolls": self._rolls, "decks": [vars(deck) for deck in self._decks.values()]}
        temporary = self._file.with_name(f"{self._file.name}.{os.getpid()}.tmp")
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            temporary.write_text(json.dumps(state), encoding="utf-8")
            temporary.replace(self._file)

    def _load(self) -> None:
        """What cannot be read counts as expired, which every client has to survive anyway."""
        if self._file is None:
            return
        with suppress(OSError, ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
            state = json.loads(self._file.read_bytes())
            self._rolls = int(state["rolls"])
            decks = [Deck(**fields) for fields in state["decks"]]
            self._decks = {deck.id: deck for deck in decks if _is_sound(deck)}

    def _random(self) -> random.Random:
        # The count is saved, so a seeded run goes on after a restart and repeats no id or order.
        self._rolls += 1
        return random.Random(None if self._seed is None else f"{self._seed}/{self._rolls}")


def _is_sound(deck: Deck) -> bool:
    return isinstance(deck.piles, dict) and all(
        isinstance(codes, list) and set(codes) <= set(FACTORY_ORDER)
        for codes in (deck.cards, deck.undrawn, *deck.piles.values())
    )
