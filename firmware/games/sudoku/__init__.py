"""Sudoku. Start reading at `puzzle.py`, the state, and `controls.py`, what a press does to it."""
