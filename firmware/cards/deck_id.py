"""The name that the card service gives a deck."""


def is_deck_id(text: object) -> bool:
    """Only an id that passes this goes into a URL. "new", for one, would deal from a fresh deck."""
    allowed = "abcdefghijklmnopqrstuvwxyz0123456789"
    return isinstance(text, str) and len(text) == 12 and not text.strip(allowed)
