"""One puzzle, which samples/ holds in every form."""

from pathlib import Path

from punto.sudoku.boards import board_of

SAMPLES = Path(__file__).parent / "samples"
DIGITS = "000700000000400608020319040065230081000000000130068290070894010401003000000002000"
SOLUTION = "543786129719425638826319745965237481287941356134568297672894513491653872358172964"
BOARD = board_of(DIGITS, SOLUTION)
ROWS = [DIGITS[at : at + 9] for at in range(0, 81, 9)]
