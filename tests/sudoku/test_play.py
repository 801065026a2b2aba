"""Sudoku on the simulated device."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from firmware.games.sudoku.grid import answers, givens
from firmware.games.sudoku.puzzle import Puzzle
from firmware.games.sudoku.screens import grid_screen
from firmware.games.sudoku.shelf import OWN, path_of
from firmware.games.sudoku.techniques import options_of, single
from firmware.ui.chrome import framed
from firmware.ui.layout import Layout
from punto.cli import main
from punto.sudoku.boards import board_of, unpack
from punto.sudoku.solver import solutions
from punto.testing.saves import read_save, write_save
from tests.sudoku.demo import BOARD, DIGITS, SAMPLES, SOLUTION

TWO_LEFT = board_of("00" + SOLUTION[2:], SOLUTION)
SAVE = json.loads((SAMPLES / "save-v1.json").read_text())


@pytest.fixture
def sudoku(punto):
    def start(puzzle=None, **options):
        return punto(game="sudoku", game_options={"puzzle": puzzle} if puzzle else {}, **options)

    return start


def digits_on(player):
    rows = [text for text in player.text if re.fullmatch(r"[1-9.]{9}", text)]
    return "".join(rows).replace(".", "0")


def test_a_whole_board_by_buttons_then_another_by_keys(sudoku, runtime):
    player = sudoku(runtime=runtime)
    assert (player.screen, player.device.console.screen["cursor"]) == ("GRID", 0)
    first = digits_on(player)
    for cell, answer in enumerate(next(solutions(first))):
        if first[cell] == "0":
            digit = int(answer)
            turns = ["bottom"] * digit if digit <= 5 else ["top"] * (10 - digit)
            player.press(*["bottom"] * bool(cell), "center", *turns, "center")
    assert player.screen == "SOLVED"
    player.expect("no hints", "Play again?")

    player.press("top")
    second = digits_on(player)
    assert player.screen == "GRID" and second != first
    for cell, answer in enumerate(next(solutions(second))):
        player.key(f"e{answer}d" if second[cell] == "0" else "d")
    assert player.screen == "SOLVED"


def test_the_board_is_random(sudoku):
    assert digits_on(sudoku(seed=1)) != digits_on(sudoku(seed=2))


def test_a_full_grid_is_wrong_or_earns_a_fanfare(sudoku):
    player = sudoku(TWO_LEFT, board="m5stack-core")
    tones = set()
    player.device.each_frame = lambda: tones.add(player.hardware.tone())
    player.key("e4de5")
    player.wait(500)
    player.expect("Full, but wrong")
    assert tones == {0}
    player.key("e4ae5")
    player.wait(2000)
    assert player.screen == "SOLVED"
    assert len(tones) > 5 and player.hardware.tone() == 0
    player.press("bottom")
    player.expect("Games")
    player.choose("Sudoku")
    player.expect("Easy: pick a cell")


def test_every_move_outlasts_a_power_cut(sudoku, runtime):
    player = sudoku(BOARD, runtime=runtime)
    player.wait(7000)
    player.key("e5de4")
    player.power_cut()
    assert digits_on(player) == "54" + DIGITS[2:]
    player.expect("0:07")
    player.menu("Undo")
    player.power_cut()
    assert digits_on(player) == "5" + DIGITS[1:]
    player.menu("Start over")
    assert digits_on(player) == DIGITS


def test_a_new_board_can_be_taken_back_until_its_first_move(sudoku, runtime):
    player = sudoku(BOARD, runtime=runtime)
    player.key("e5")
    played = digits_on(player)
    player.menu("Start over")
    player.expect("Undo brings the old game back")
    player.hold("bottom")
    assert digits_on(player) == played
    player.menu("Hard")
    player.menu("Easy")
    player.power_cut()
    player.menu("Undo")
    assert digits_on(player) == played
    player.menu("Start over")
    player.key("e4")
    player.hold("bottom")
    player.hold("bottom")
    assert digits_on(player) == DIGITS


def test_a_version_1_save_resumes(sudoku, tmp_path):
    write_save(tmp_path, game__sudoku=SAVE)
    player = sudoku(data=tmp_path)
    player.expect("Own: 50 left", "1:05", "5..7.....")
    for _ in range(3):
        player.hold("bottom")
    assert digits_on(player) == DIGITS


def test_a_save_of_another_version_is_not_guessed_at(sudoku, tmp_path):
    write_save(tmp_path, game__sudoku={"format": 2})
    sudoku(data=tmp_path).expect("from another version", "Easy")


def test_the_clock_stops_and_the_panel_rests_when_the_player_leaves(sudoku):
    player = sudoku()
    player.wait(301_000)
    player.expect("Paused 5:00")
    before = player.device.stats()
    player.wait(3_600_000)
    after = player.device.stats()
    assert [after[key] - before[key] for key in ("spi_bytes", "flash_writes")] == [0, 0]
    player.press("bottom")
    player.wait(2000)
    player.expect("5:02")


def test_a_change_of_game_keeps_the_clock_and_the_cursor(sudoku, tmp_path):
    write_save(tmp_path, playing="sudoku", game__sudoku=SAVE)
    player = sudoku(data=tmp_path)
    player.key("ss")
    player.wait(20_000)
    player.menu("Games", "Baccarat")
    player.menu("Games", "Sudoku")
    player.expect("1:25")
    assert player.device.console.screen["cursor"] == SAVE["cursor"] + 18


def test_only_a_hint_that_is_taken_is_counted(sudoku, tmp_path):
    player = sudoku(BOARD, data=tmp_path)
    player.menu("Hint")
    player.hold("bottom")
    player.menu("Hint")
    assert read_save(tmp_path)["game.sudoku"]["hints"] == 0
    player.press("center")
    assert read_save(tmp_path)["game.sudoku"]["hints"] == 1


def test_a_page_that_was_suspended_adds_five_minutes_at_most(sudoku):
    player = sudoku()
    player.hardware.clock.advance(7_200_000)  # The firmware does not run meanwhile.
    player.settle()
    player.expect("Paused 5:00")


def test_undo_brings_back_the_game_that_a_given_puzzle_replaced(sudoku, tmp_path):
    write_save(tmp_path, game__sudoku=SAVE)
    player = sudoku(TWO_LEFT, data=tmp_path)
    player.expect("..3786129", "Undo brings the old game back")
    player.hold("bottom")
    assert digits_on(player) == SAVE["digits"]
    player.expect("1:05")


def save_where_singles_run_out(data):
    board = unpack(Path(path_of("hard")).read_bytes())[0]
    digits = givens(board)
    while found := single(options_of(digits)):
        digits = f"{digits[: found[0]]}{found[1]}{digits[found[0] + 1 :]}"
    write_save(data, game__sudoku=SAVE | {"board": board, "digits": digits, "marks": ""})
    return board, digits


def test_a_hint_that_needs_a_deduction(sudoku, tmp_path):
    board, digits = save_where_singles_run_out(tmp_path)
    player = sudoku(runtime="micropython", board="m5stack-core", data=tmp_path)
    player.menu("Hint")
    player.expect(", so: ")
    player.press("center")
    cell = player.device.console.screen["cursor"]
    assert (digits[cell], digits_on(player)[cell]) == ("0", answers(board)[cell])


@pytest.mark.parametrize("side", ["right", "bottom"])
@pytest.mark.parametrize("panel", [(160, 128), (240, 135), (320, 240)])
def test_the_longest_notes_show_whole_and_clear_of_the_grid(panel, side):
    layout, puzzle = Layout(*panel, side, True), Puzzle(OWN, BOARD)
    conclusion = "the only place for 8 in this column"
    for puzzle.note in (
        f"After other steps, column 8 has the triple 4-6-8, so: {conclusion}",
        f"After other steps, column 8 has its 8 in box 8, so: {conclusion}",
        "The file of medium boards is damaged. Here is an easy one.",
        conclusion,
        "",
    ):
        body = grid_screen(layout, puzzle, is_paused=False)
        screen = framed(body, body.title)
        assert "clipped" not in screen.notes
        assert all(
            part in " ".join(screen.words).lower() for part in puzzle.note.lower().split(", so: ")
        )
        x, y, width, height = body.items[0][:4]
        lines = [item for item in body.items if item[4].__name__ == "paint_text"]
        assert all(line[0] >= x + width or line[1] >= y + height for line in lines)
    layout.atlas.close()


def test_help_and_the_choice_of_grade(sudoku):
    player = sudoku(TWO_LEFT, runtime="micropython")
    player.key("e5")
    player.menu("Hint")
    player.press("center")
    player.expect("Solved with 1 hint!")
    player.press("center")
    player.expect("Easy: pick a cell")
    player.menu("Help")
    player.expect("once in each row")
    player.press("center")
    player.choose("Hard")
    assert digits_on(player) in map(givens, unpack(Path(path_of("hard")).read_bytes()))


def test_the_users_own_boards(sudoku, runtime, tmp_path):
    player = sudoku(data=tmp_path, runtime=runtime)
    player.menu("Own")
    player.expect("punto sudoku add")
    own = tmp_path / "flash" / path_of(OWN)
    own.write_bytes((SAMPLES / "sudoku-boards-v1.txt").read_bytes())
    player.choose("Own")
    assert digits_on(player) == DIGITS
    own.write_text(f"punto-sudoku 1\n{'a' * 81}\n")
    player.menu("Own")
    player.expect("own boards is damaged", "Easy")


def test_play_takes_a_puzzle(tmp_path):
    (tmp_path / "script").write_text("key e5\nexpect 5..7.....\n")
    arguments = ["--puzzle", SAMPLES / "demo.ss", "--script", tmp_path / "script"]
    result = CliRunner().invoke(main, ["play", "--headless", "--seed", "1", *map(str, arguments)])
    assert result.exit_code == 0, result.output


def test_screenshots_of_sudoku(sudoku, tmp_path, board, punto):
    write_save(tmp_path, game__sudoku=SAVE)
    player = sudoku(data=tmp_path, board=board)
    pictures = [player.picture()]
    player.key("se7")
    pictures.append(player.picture())
    player.key("sd")
    player.hold("center")
    pictures.append(player.picture())
    player.menu("Hint")
    pictures.append(player.picture())
    player.key("q")
    player.menu("Start over")
    pictures.append(player.picture())
    player.menu("Hint")
    pictures.append(player.picture())
    save_where_singles_run_out(tmp_path / "hard")
    player = sudoku(data=tmp_path / "hard", board=board)
    player.menu("Hint")
    pictures.append(player.picture())
    player = sudoku(TWO_LEFT, board=board)
    player.key("e5de4")
    punto.looks_like(f"sudoku-{board}", [*pictures, player.picture()])
