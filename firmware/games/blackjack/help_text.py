"""The rules and the controls in words, for the menu's Help and a round's Info."""

# A page is its title and its paragraphs, a line each.
_RULES = """The rules
Get nearer 21 than the dealer. Over 21 is a bust, and loses.
Faces are 10, an ace 1 or 11. The dealer draws to 17.
21 in two cards is a blackjack, and pays 3:2."""
_CONTROLS = """Controls
Hit takes a card. Stand ends your turn. More has the rest.
Keys: h hit, s stand, v view value, i info, e exit.
The menu has the presets, the chips and a coach."""
_HOUSE = {
    "classic": """House rules
One deck, shuffled at 16 cards or fewer.
The dealer starts with one card. A blackjack wins at once.
Bets are optional, and can be typed.""",
    "arcade": """House rules
Turn 200 credits into 1,000, with bets of 1 to 15.
The moment you press picks the card, so counting is no use.""",
    "casino": """House rules
Six decks. Double (d): twice the bet, one last card.
Split (p): a pair makes two hands, up to four.
Surrender (r) loses half. Insurance pays 2:1.""",
}


def pages_for(preset: str) -> "tuple[str, str, str]":
    return _RULES, _CONTROLS, _HOUSE[preset]
