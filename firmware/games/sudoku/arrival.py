"""Decides which puzzle to play: one that was handed in, the saved one, or a new one."""

from firmware.games.sudoku.grid import givens
from firmware.games.sudoku.puzzle import SAVE_FORMAT, Puzzle
from firmware.games.sudoku.shelf import GRADES, OWN, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


def sit_down(context: "Context") -> None:
    """Fills the scratch. If that holds a grade, the player has asked for a new board of it."""
    saved, note = context.load({}), ""
    if saved and saved.get("format") != SAVE_FORMAT:
        saved, note = {}, "The saved game is from another version."
    last, board = saved.get("board", ""), context.options.pop("puzzle", "")
    grade = OWN if board else context.scratch.get("grade")
    wants_new = board != last if board else grade
    if saved and not wants_new and not Puzzle(saved).is_solved():
        fields = saved
        del fields["format"]
    else:
        grade = grade or saved.get("grade", GRADES[0])
        try:
            board = board or pick(grade, last)
        except (OSError, ValueError) as error:
            if isinstance(error, ValueError):
                note = f"The file of {grade} boards is damaged."
            grade, board = GRADES[0], pick(GRADES[0], last)
        fields = {"grade": grade, "board": board, "digits": givens(board), "marks": ""}
    fields["marks"] += "0" * (3 * 81 - len(fields["marks"]))
    fields["note"] = note
    context.scratch = fields
