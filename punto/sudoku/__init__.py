"""Sudoku on the desktop: reading, solving, grading and generating puzzles."""
