"""Turns a picture into a 1-bit sprite: black is ink, and everything else is left undrawn."""
