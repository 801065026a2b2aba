"""`punto new`. test_plugin.py runs a new game's own tests, from a wheel."""

import pytest
from click.testing import CliRunner

from punto.cli import main
from sim import build


def new(name):
    return CliRunner().invoke(main, ["new", str(name)])


def test_a_new_game_plays_in_a_boards_heap(punto, tmp_path):
    folder = tmp_path / "my games" / "red_dog"
    result = new(folder)
    assert f"punto play --game '{folder}'" in result.stdout
    assert (folder / "game.py").read_text().startswith('"""Red dog: ')
    assert [path for path in build.game_files(folder)[1] if "test" in path] == []
    player = punto(game=folder, runtime="micropython", cards="7S")
    player.press("bottom")
    player.expect("Streak 1", "Credits 1,010")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("21", "start with a letter"),
        ("red dog", "letters, digits and _"),
        ("a_very_long_name", "up to 12"),
        pytest.param("x" * 300, "up to 12", id="too long for a file"),
        ("pôker", "letters, digits and _"),
        ("bad\x1b[2J", r"'bad\x1b[2J' will not do"),
        ("Sudoku", "one of Punto's own games"),
        ("random", "means something to Python"),
        ("firmware", "means something to Python"),
        ("pass", "means something to Python"),
    ],
)
def test_a_bad_name_is_refused(tmp_path, name, reason):
    result = new(tmp_path / name)
    assert result.exit_code == 2
    assert reason in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_what_exists_is_left_alone(tmp_path):
    (tmp_path / "poker").mkdir()
    (tmp_path / "poker/game.py").write_text("mine")
    for name, reason in ("poker", "exists already"), ("poker/game.py/dice", "cannot write"):
        result = new(tmp_path / name)
        assert result.exit_code == 1
        assert reason in result.stderr
    assert [path.read_text() for path in (tmp_path / "poker").iterdir()] == ["mine"]
