"""Card codes as people type them."""

import re

from firmware.cards import card

_SUIT_SIGNS = str.maketrans("♠♦♣♥", card.SUITS, "\ufe0f\ufeff")


def parse_cards(text: str) -> list[int]:
    """Cards from codes such as "AS, 0h 10D TC". Raises ValueError naming the first bad one."""
    cards = []
    for word in re.findall(r"[^\s,;]+", text.translate(_SUIT_SIGNS)):
        try:
            cards.append(card.parse(re.sub("^(10|T)", "0", word.upper())))
        except ValueError:
            raise ValueError(
                f"{word[:20]!r} is not a card. Give a rank (A, 2 to 10, J, Q, K) and a suit "
                "(S, D, C, H), with commas or spaces between cards, as in AS,10H."
            ) from None
    return cards
