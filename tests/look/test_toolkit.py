"""The art, and the toolkit that draws it, as a game from outside the checkout meets them."""

import json

import pytest
from PIL import ImageFont

from art import lettering, pack
from firmware.ui import chrome, squeeze
from firmware.ui.display import Display
from firmware.ui.layout import Layout
from firmware.ui.screen import Screen
from tests.look.gallery import game as gallery

GALLERY = pack.ASSETS.parent.parent / "tests/look/gallery"
SIZES = [(160, 128), (240, 135), (320, 240)]
# The body's width and height in release 1, with labels at the side and along the bottom.
RELEASED_BODIES = {
    (160, 128): [(118, 112), (156, 92)],
    (240, 135): [(192, 116), (236, 91)],
    (320, 240): [(252, 213), (312, 179)],
}


class Glass:
    """A panel that keeps what it is sent."""

    def __init__(self):
        self.sent = []

    def write(self, x, y, width, height, pixels):
        self.sent.append((x, y, bytes(pixels)))


def pixels(screen):
    glass = Glass()
    display = Display(glass, bytearray(6400), *screen.layout.panel_size)
    display.update(chrome.framed(screen, "Title").items)
    return glass.sent


@pytest.fixture(params=SIZES, ids=str)
def layout(request):
    layout = Layout(*request.param, "right", True)
    yield layout
    layout.atlas.close()


@pytest.mark.parametrize("board", ["reference", "feather-s2-reverse", "m5stack-core"])
def test_screenshots_of_every_piece(punto, board):
    player = punto(board=board, game=GALLERY)
    player.expect("Credits 1,000", "online", "QS", "10C", "BANKER WINS")
    assert player.screens() in (["GALLERY"], ["WAIT", "GALLERY"]), "the title is not logged"
    player.wait(10_000)
    pictures = []
    for _ in gallery.PAGES:
        pictures.append(player.picture())
        player.press("top")
    punto.looks_like(f"toolkit-{board}", pictures, columns=3)


@pytest.mark.parametrize("side", ["left", "bottom"])
@pytest.mark.parametrize("board", ["reference", "feather-s2-reverse", "m5stack-core"])
def test_screenshots_of_the_shells_screens(punto, tmp_path, board, side):
    (tmp_path / "flash").mkdir()
    config = {"panel": {"labels": side}, "wifi": {"ssid": "Café Łódź", "password": "made up"}}
    (tmp_path / "flash/config.json").write_text(json.dumps(config))
    player = punto(board=board, game=GALLERY, data=tmp_path)
    player.device.stops_on_crash = False
    player.wait(10_000)
    player.menu("Help")
    player.expect("A hand", "AS", "JD")
    pictures = [player.picture()]
    player.press("top")  # Back, and so round to the last page.
    pictures.append(player.picture())
    player.hold("top")
    pictures.append(player.picture())
    player.choose("Status")
    player.expect("Wi-Fi: Café Łódź")
    player.leave_menu()
    player.menu("Crash")
    player.expect("ValueError: a long", "in shoe.json")
    punto.looks_like(f"shell-{board}-{side}", [*pictures, player.picture()])


def test_micropython_draws_the_same_and_a_press_skips_the_animations(punto):
    player = punto(runtime="micropython", board="m5stack-core", game=GALLERY)
    player.wait(10_000)
    still = player.picture()
    player.tap("center")
    player.device.run(1400)
    assert player.picture() != still
    player.tap("top")
    assert player.picture() == still
    pictures = []
    for _ in gallery.PAGES:
        pictures.append(player.picture())
        player.press("top")
    punto.looks_like("toolkit-m5stack-core", pictures, columns=3)


def test_the_body_is_no_smaller_than_it_was_released(layout):
    for side, (width, height) in zip(
        ("left", "bottom"), RELEASED_BODIES[layout.panel_size], strict=True
    ):
        other = Layout(*layout.panel_size, side, True)
        other.atlas.close()
        assert other.width >= width and other.height >= height


def test_text_shrinks_to_fit_and_is_then_logged_as_clipped(layout):
    screen, text = Screen(layout, "TEXT"), "Crème brûlée"
    screen.text(0, 0, layout.caption.measure(text), text, layout.headline)
    assert screen.items[0][5:7] == (layout.caption, text) and not screen.notes
    screen.text(0, 0, layout.caption.measure(text) - 1, text, layout.headline)
    assert screen.notes == {"clipped": text}


def test_every_latin_letter_has_a_glyph_of_its_own_in_the_text_faces(layout):
    def drawn(text, font):
        screen = Screen(layout, "TEXT")
        screen.text(0, 0, layout.width, text, font)
        return pixels(screen)

    for font in layout.caption, layout.body, layout.strong:
        looks = [drawn(text, font) for text in ("e", "é", "ę", "L", "Ł", "ž", "♠", "♥", "?")]
        assert all(looks.count(look) == 1 for look in looks)
        assert drawn("日", font) == looks[-1]


def test_a_squeeze_shows_nothing_of_a_card_that_has_not_been_uncovered(layout):
    def squeezed(face, percent):
        screen = Screen(layout, "SQUEEZE")
        squeeze.squeezed_card(screen, 0, 0, face, percent)
        return pixels(screen), screen.words

    two, three, king_of_hearts = 1, 2, 51
    assert squeezed(two, 0) == squeezed(king_of_hearts, 0)
    assert squeezed(two, 30) == squeezed(three, 30), "both have one pip at the near end"
    assert squeezed(two, 60) != squeezed(three, 60)
    assert (squeezed(two, 99)[1], squeezed(two, 100)[1]) == ([], ["2S"])


def test_the_assets_fit_in_400_kb_with_the_fonts_licence():
    files = [path for path in pack.ASSETS.iterdir() if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 400_000
    assert "Apache License" in (pack.ASSETS / "LICENSE-Roboto.txt").read_text()


def test_packing_says_what_to_install_if_the_font_is_missing(monkeypatch):
    def missing(*_, **__):
        raise OSError("cannot open resource")

    monkeypatch.setattr(ImageFont, "truetype", missing)
    with pytest.raises(lettering.MissingFontError, match="apt-get install fonts-roboto-unhinted"):
        lettering.font("Bold", 1)
