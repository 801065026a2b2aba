"""What docs/adding-a-game.md promises to somebody else's game."""

from pathlib import Path

import pytest

from punto.testing.saves import write_save
from sim.errors import SimulatorError

HILO = Path(__file__).parent.parent / "examples" / "hilo"

GAME = """
from firmware.inputs import TOP
from firmware.ui import tunes
from firmware.ui.screen import Screen

def paint(canvas, x, y, width, height, counts):
    canvas.rect(x, y, width, height, 0xFFFF * (counts[0] % 2), True)

async def play(context):
    counts = context.load([0])

    def view():
        screen = Screen(context.layout, "COUNT", ("More", "Keep", ""))
        screen.add(0, 0, 20, 20, paint, counts)
        screen.title = f"{counts[0]} of {context.settings.get('most')}"
        return screen

    while True:
        if await context.ask(view) == TOP:
            counts[0] += 1
            context.sound(tunes.WIN)
            context.save(counts)
        else:
            context.settings["most"] = counts[0]
            context.save()
"""


def test_a_view_is_redrawn_and_a_save_with_no_state_keeps_the_old(punto, runtime, tmp_path):
    (tmp_path / "count").mkdir()
    (tmp_path / "count/game.py").write_text(GAME)
    player = punto(runtime=runtime, game=tmp_path / "count")
    assert player.picture().getpixel((10, 20)) == (0, 0, 0)
    player.press("top", "center")
    assert player.picture().getpixel((10, 20)) == (255, 255, 255)
    player.power_cut()
    player.expect("1 of 1")


def test_a_fresh_start_leaves_a_new_game_its_default_state(punto, tmp_path):
    write_save(tmp_path, bankroll=0)
    player = punto(game=HILO, data=tmp_path)
    player.press("top")
    player.power_cut()
    player.expect("Credits 1,000", "Streak 0")


@pytest.mark.parametrize(
    "item", ["paint, memoryview(b'sprite')", "paint, context", "lambda *_: None", "view"]
)
def test_an_item_whose_changes_could_go_unseen_is_refused(punto, runtime, tmp_path, item):
    (tmp_path / "count").mkdir()
    (tmp_path / "count/game.py").write_text(GAME.replace("20, paint, counts", "20, " + item))
    with pytest.raises(SimulatorError, match="plain values and top-level functions"):
        punto(runtime=runtime, game=tmp_path / "count")
