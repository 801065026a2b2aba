"""Keeps score at a real baccarat table. Start reading at `sheet.py`, one shoe's results."""
