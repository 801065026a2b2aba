"""Starts games, and owns what they share: the menu, Status, turning off, and errors."""
