"""Replaces the shoe in play: with the service's if that has come, or else one shuffled here."""

import os

from firmware.cards.card import LETTERS
from firmware.cards.shoe import Shoe
from firmware.troubles import is_want_of_memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.shell.context import Context
    from firmware.shell.device import Device


def may_keep(context: "Context", shoe: Shoe, decks: int) -> bool:
    """An untouched shoe stays, unless it was shuffled here and the service's may be had."""
    supply = context.device.supply
    may_get_reserve = _needs_reserve(context.device) and not supply.has_tried_reserve
    may_get_better = supply.stock.has_shoe(decks) or may_get_reserve
    return shoe.decks() == decks and bool(shoe.api or not may_get_better)


def bring_in(context: "Context", decks: int, section: str) -> Shoe:
    """`section` is where the shoe in play is saved."""
    device, old = context.device, context.shoe_in_play
    supply = device.supply
    if _needs_reserve(device):
        device.parts.get("firmware.shell.restock").provide(context, decks, section)
    number = old.number if old else 1
    if old and old.position:  # A shoe from which nothing was dealt is not counted.
        number += 1
    deck_id, cards = supply.stock.take_shoe(decks)
    if cards:
        shoe = Shoe(cards, number, supply.stock.api, deck_id)
    else:
        shoe = Shoe(shuffled(decks), number)
    supply.needs_changed.set()
    context.shoe_in_play = shoe
    device.saves.put(section, shoe.to_save())
    device.saves.commit()
    return shoe


def _needs_reserve(device: "Device") -> bool:
    """Whether this board lacks the memory to fetch a shoe while a game is loaded."""
    return device.config["is_lean"] or any(map(is_want_of_memory, device.troubles.current))


def shuffled(decks: int, random_bytes: "Callable[[int], bytes]" = os.urandom) -> str:
    """The device's own shuffle: Fisher-Yates, in which every order is equally likely."""
    cards = bytearray(LETTERS.encode() * decks)
    for last in range(len(cards) - 1, 0, -1):
        choices = last + 1
        fair_limit = 65536 - 65536 % choices  # Numbers from here up would favour low picks.
        while (number := int.from_bytes(random_bytes(2), "big")) >= fair_limit:
            pass
        pick = number % choices
        cards[last], cards[pick] = cards[pick], cards[last]
    return cards.decode()
