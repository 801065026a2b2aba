"""Checks a card service against what the firmware expects, or a board at the end of a cable."""
