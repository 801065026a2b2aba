"""The guide's example is a whole game, and runs from outside the firmware's folder."""

from pathlib import Path

import pytest

from sim import build
from sim.errors import SimulatorError

ROOT = Path(__file__).parent.parent
HILO = ROOT / "examples" / "hilo"


def test_the_example_is_short_and_is_the_one_in_the_guide():
    source = (HILO / "game.py").read_text()
    assert len(source.splitlines()) < 80
    assert source in (ROOT / "docs" / "adding-a-game.md").read_text()


def test_a_right_guess_wins_and_outlasts_the_menu_and_a_power_cut(punto, runtime):
    player = punto(runtime=runtime, game=HILO, cards="5S 9H 9C 2D")
    player.expect("Higher or lower?", "5S", "online")
    player.press("top")
    player.expect("Streak 1", "Credits 1,010", "9H")
    player.menu("Games", "Hilo")
    player.power_cut()
    player.expect("Streak 1", "Credits 1,010", "9H")
    player.press("bottom")  # A tie loses.
    player.expect("Streak 0", "Credits 1,000")
    assert [guess["net"] for guess in player.events("guess")] == [1000, -1000]


def test_it_plays_through_a_whole_deck_on_every_layout(punto, board):
    player = punto(board=board, game=HILO)
    player.press(*["top"] * 53)
    assert len(player.events("guess")) == 53


def test_a_folder_with_no_game_is_named(punto, tmp_path):
    with pytest.raises(SimulatorError, match=r"no game\.py"):
        punto(game=tmp_path)


def test_a_crash_in_a_game_names_its_file_and_line(punto, runtime, tmp_path):
    (tmp_path / "dud").mkdir()
    (tmp_path / "dud/game.py").write_text("async def play(context):\n    1 // 0\n", "utf-8-sig")
    with pytest.raises(SimulatorError, match=r'dud/game\.py", line 2, in play'):
        punto(runtime=runtime, game=tmp_path / "dud")


@pytest.mark.parametrize(
    ("name", "source", "reason"),
    [
        ("game.py", "async def play(context):\n    1 +* 2\n", "SyntaxError: invalid syntax"),
        ("parts/__init__.py", "x = 1\r\nreturn x\r\n", "SyntaxError: 'return' outside function"),
    ],
    ids=["parser", "compiler"],
)
def test_a_syntax_error_in_a_game_names_its_file_and_line(tmp_path, name, source, reason):
    folder = tmp_path / "My dud"
    build.write_tree({"game.py": b"", name: source.encode()}, folder)
    with pytest.raises(SimulatorError) as caught:
        build.contents(build.game_files(folder)[1], compiled=True)
    assert str(caught.value) == f"{folder / name}, line 2 does not compile: {reason}"
