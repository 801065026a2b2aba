"""Sudoku on the simulated device."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from firmware.games.sudoku.grid import answers, givens
from firmware.games.sudoku.shelf import OWN, path_of
from firmware.games.sudoku.techniques import options_of, single
from punto.cli import main
from punto.sudoku.boards import board_of, unpack
from punto.sudoku.solver import solutions
from tests.playing import write_save
from tests.sudoku.demo import BOARD, DIGITS, SAMPLES, SOLUTION

TWO_LEFT = board_of("00" + SOLUTION[2:], SOLUTION)
SAVE = json.loads((SAMPLES / "save-v1.json").read_text())


@pytest.fixture
def sudoku(play):
    def start(puzzle=None, **options):
        return play(game="sudoku", game_options={"puzzle": puzzle} if puzzle else {}, **options)

    return start


def digits_on(player):
    return "".join(player.text[1:10]).replace(".", "0")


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
        player.type(f"e{answer}d" if second[cell] == "0" else "d")
    assert player.screen == "SOLVED"


def test_the_board_is_random(sudoku):
    assert digits_on(sudoku(seed=1)) != digits_on(sudoku(seed=2))


def test_a_full_grid_is_wrong_or_earns_a_fanfare(sudoku):
    player = sudoku(TWO_LEFT, board="m5stack-core")
    tones = set()
    player.device.each_frame = lambda: tones.add(player.hardware.tone())
    player.type("e4de5")
    player.wait(500)
    player.expect("Full, but wrong")
    assert tones == {0}
    player.type("e4ae5")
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
    player.type("e5de4")
    player.power_cut()
    assert digits_on(player) == "54" + DIGITS[2:]
    player.expect("0:07")
    player.menu("Undo")
    player.power_cut()
    assert digits_on(player) == "5" + DIGITS[1:]
    player.menu("Start over")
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


def test_a_hint_that_needs_a_deduction(sudoku, tmp_path):
    board = unpack(Path(path_of("hard")).read_bytes())[0]
    digits = givens(board)
    while found := single(options_of(digits)):
        digits = f"{digits[: found[0]]}{found[1]}{digits[found[0] + 1 :]}"
    write_save(tmp_path, game__sudoku=SAVE | {"board": board, "digits": digits, "marks": ""})
    player = sudoku(runtime="micropython", board="feather-s2-reverse", data=tmp_path)
    player.menu("Hint")
    player.expect(", so: ")
    player.press("center")
    cell = player.device.console.screen["cursor"]
    assert (digits[cell], digits_on(player)[cell]) == ("0", answers(board)[cell])


def test_help_and_the_choice_of_grade(sudoku):
    player = sudoku(TWO_LEFT, runtime="micropython")
    player.type("e5")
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


def test_screenshots_of_sudoku(sudoku, tmp_path, board, looks_like):
    write_save(tmp_path, game__sudoku=SAVE)
    player = sudoku(data=tmp_path, board=board)
    player.type("se7sd")
    player.hold("center")
    pictures = [player.picture()]
    player.menu("Hint")
    pictures.append(player.picture())
    player.type("q")
    player.menu("Start over")
    player.menu("Hint")
    pictures.append(player.picture())
    player = sudoku(TWO_LEFT, board=board)
    player.type("e5de4")
    looks_like(f"sudoku-{board}", [*pictures, player.picture()])
