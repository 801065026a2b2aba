"""Sudoku. Start reading at `puzzle.py`, the state machine, and then `game.py`, its loop."""
