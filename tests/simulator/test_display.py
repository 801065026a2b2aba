"""The panel ends up showing each screen exactly, and a press is answered before it ends."""

import random

import pytest
from PIL import ImageChops

from firmware.boards.catalog import NAMES
from sim.boards import BOARDS
from tests.reliability.helpers import on_micropython, rest

# For each update: whether the panel equals a drawing made in one piece, and the pixels sent twice.
UPDATES = """
from framebuf import RGB565, FrameBuffer
from firmware.ui.display import Display
from firmware.ui.layout import Layout
from firmware.ui.screen import paint_box, paint_text

font, glass = Layout(160, 128, "left", True).body, bytearray(2 * 100 * 60)

class Panel:
    def write(self, x, y, width, height, pixels):
        piece = FrameBuffer(bytearray(pixels), width, height, RGB565)
        FrameBuffer(glass, 100, 60, RGB565).blit(piece, x, y)
        sent.extend(100 * (y + at // width) + x + at % width for at in range(width * height))

def item(x, y, width, height, look):
    if isinstance(look, str):
        return x, y, font.measure(look), font.height, paint_text, font, look, 0xFFFF
    return x, y, width, height, paint_box, look, 1

display, outcomes = Display(Panel(), bytearray(2000), 100, 60), []
for screen in given:
    items, sent = [(0, 0, 100, 60, paint_box, 7, 0)] + [item(*each) for each in screen], []
    has_changed = display.update(items)
    whole = bytearray(len(glass))
    for each in items:
        each[4](FrameBuffer(whole, 100, 60, RGB565), *(each[:4] + each[5:]))
    outcomes.append((whole == glass, len(sent) - len(set(sent)), has_changed, bool(sent)))
print(json.dumps(outcomes))
"""


def test_any_run_of_screens_is_drawn_exactly_and_each_pixel_once():
    chance = random.Random(1)

    def item():
        look = chance.choice([chance.getrandbits(16), str(chance.getrandbits(40))])
        place = chance.randint(-9, 105), chance.randint(-9, 65)
        return *place, chance.randint(3, 70), chance.randint(3, 50), look

    screens = [[item() for _ in range(12)]]
    for _ in range(40):
        kept = [each for each in screens[-1] if chance.random() < 0.8]
        for _ in range(chance.randint(1, 4)):
            kept.insert(chance.randint(0, len(kept)), item())
        screens.append(kept)
    *changes, repeat = on_micropython(UPDATES, screens + screens[-1:])
    assert [outcome[:3] for outcome in changes] == [[True, 0, True]] * len(screens)
    assert repeat == [True, 0, False, False]


@pytest.mark.parametrize("name", NAMES)
def test_a_button_is_marked_on_its_own_side_for_as_long_as_it_is_down(punto, name):
    player = punto(board=name)
    rest(player)
    player.menu("Records")  # On this page, a tap on TOP does nothing.
    before, screens = player.picture(), len(player.events("screen"))
    player.down("top")
    left, top, right, _ = ImageChops.difference(before, player.picture()).getbbox()
    sides = {"left": left == 0, "right": right == before.width, "bottom": top > before.height * 0.8}
    assert sides[BOARDS[name].buttons_side]
    player.up("top")
    assert player.picture() == before and len(player.events("screen")) == screens


def test_each_button_has_a_mark_of_its_own(punto, runtime):
    player = punto(runtime=runtime)
    tops = []
    for button in "top", "center", "bottom":
        rest(player)
        before = player.picture()
        player.down(button)
        tops.append(ImageChops.difference(before, player.picture()).getbbox()[1])
        player.up(button)
    assert tops == [14, 52, 90]


REGIONS = """
from firmware.ui.layout import Layout
from firmware.ui.screen import Screen

layout, calls, outcomes = Layout(160, 128, "left", True), [], []

def label(screen, text):
    calls.append(text)
    screen.panel(0, 0, 50, 20, 7)
    screen.text(0, 0, 50, text, layout.body)
    return len(text)

def paint(*arguments):
    pass

cells = [[0]]
for text in given:
    plain, screen = Screen(layout, ""), Screen(layout, "")
    label(plain, text)
    calls.clear()
    returned = screen.region(label, text)
    is_same = (screen.items, screen.words) == (plain.items, plain.words)
    outcomes.append((is_same and screen.colour_at(5, 5) == 7, returned, len(calls)))
    layout.regions = screen.regions
screen.add(0, 0, 1, 1, paint, cells)
cells[0][0] = 1
print(json.dumps([outcomes, screen.items[-1][5]]))
"""


def test_a_region_is_built_again_only_when_its_state_changes():
    outcomes, kept_cells = on_micropython(REGIONS, ["One", "One", "Three", "One"])
    assert outcomes == [[True, 3, 1], [True, 3, 0], [True, 5, 1], [True, 3, 1]]
    assert kept_cells == [[0]]  # So a list that a game changes in place is drawn again.
