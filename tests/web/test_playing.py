"""Playing on the page: by touch, mouse, keys and screen reader, on every board."""

import pytest
from PIL import ImageChops

from sim.boards import BOARDS, BUTTONS
from sim.player import Player
from sim.simulator import Options, simulated
from sim.stacking import stacked
from tests.web.tab import PHONE, Tab

NATURAL = ["9S", "2H", "KD", "3C"]

NOTE_THE_TONES = """
window.tones = [];
const { set } = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
Object.defineProperty(AudioParam.prototype, "value", {
  set(hertz) { top.tones.push(hertz); set.call(this, hertz); },
});
window.AudioContext = class extends AudioContext {
  constructor() { super(); top.audio = this; }
};
"""


@pytest.mark.parametrize("name", BOARDS)
def test_every_board_shows_the_same_pixels_as_the_desktop(context, site, cards, name):
    """A browser has no battery, so the desktop's gauge is switched off."""
    options = Options(board=name, seed=1, cards=NATURAL, faults=["no-gauge"], touch=True)
    with simulated(options) as device:
        player = Player(device)
        player.wait(5000)
        player.press("center")
        player.press_until("top", "REPLAY")
        expected = player.picture()
        if player.sees("both:"):  # The page has a middle button, so this one label differs.
            x, y, width, height = dict(player.targets())["Turn off"]
            unlike = x, y, x + width, y + height
        else:
            unlike = 0, 0, 0, 0

    cards.stack = lambda shoe: stacked(shoe, NATURAL, with_burn=True)
    tab = Tab(context, f"{site.url}/?board={name}")
    tab.first_hand()
    assert tab.events("boot")[0]["board"] == name
    assert tab.picture().size == expected.size

    def is_alike():
        difference = ImageChops.difference(tab.picture(), expected)
        difference.paste(0, unlike)
        return not difference.getbbox()

    tab.wait_until(is_alike)


def test_a_phone_plays_by_touch_with_sound_either_way_up(browser, site, cards):
    context = browser.new_context(**PHONE, service_workers="block")
    context.add_init_script(NOTE_THE_TONES)
    cards.stack = lambda shoe: stacked(shoe, NATURAL, with_burn=True)
    tab = Tab(context, site.url)
    page = tab.page
    assert tab.picture().size == (320, 240)
    assert not page.evaluate("window.audio")

    coup = tab.first_hand(tab.touch)
    assert (coup["player"], coup["source"]) == (["9S", "KD"], "api")
    assert page.evaluate("tones.length") > 0
    assert page.evaluate("audio.currentTime") > 0

    for width, height in (390, 760), (844, 360):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
        )
        boxes = {part: page.locator(f"#{part}").bounding_box() for part in ("glass", *BUTTONS)}
        whole = {"x": 0, "y": 0, "width": width, "height": height}
        assert page.locator("#handheld").bounding_box() == whole
        for box in boxes.values():
            assert -1 < box["x"] < width - box["width"] + 1
            assert -1 < box["y"] < height - box["height"] + 1
            assert min(box["width"], box["height"]) >= 44
        fills = max(boxes["glass"]["width"] / width, boxes["glass"]["height"] / height)
        assert fills == pytest.approx(1, abs=0.01)

    # A long touch on the label on the glass is a hold, and nothing else.
    glass, screen = boxes["glass"], context.new_cdp_session(page)
    finger = {"x": glass["x"] + 20, "y": glass["y"] + glass["height"] - 10}
    page.evaluate("addEventListener('contextmenu', (e) => { window.menu = !e.defaultPrevented })")
    touch = {"type": "touchStart", "touchPoints": [finger]}
    tab.answer_to(lambda: screen.send("Input.dispatchTouchEvent", touch))
    page.wait_for_timeout(600)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert tab.screen["name"] == "MENU"
    assert page.evaluate("[String(getSelection()), visualViewport.scale, !!window.menu]") == [
        "",
        1,
        False,
    ]
    page.dispatch_event("#top", "contextmenu")
    assert page.evaluate("window.menu") is False
    tab.wait_until(lambda: page.evaluate("audio.state") == "suspended")


def test_all_three_games_play_by_mouse_and_keys(tab):
    tab.answer_to(lambda: tab.page.click("#bottom"))
    tab.answer_to(lambda: tab.page.click("#bottom"))
    tab.press_until("top", "REPLAY")
    assert tab.events("coup")[0]["bets"] == {"banker": 2000}

    tab.hold("top")
    tab.choose("Games", "Blackjack")
    for _ in range(20):
        tab.answer_to(lambda: tab.page.keyboard.press("Enter"))
        tab.press("top")
        if tab.events("round"):
            break
    bankroll = tab.events("round")[-1]["bankroll"]

    tab.hold("top")
    tab.choose("Games", "Sudoku")
    assert tab.screen["name"] == "GRID"
    for key in "sDd":
        tab.answer_to(lambda key=key: tab.page.keyboard.press(key))
    assert tab.screen["cursor"] == 11
    assert tab.page.get_by_role("status").text_content().startswith("Row 2, column 3")

    tab.reload()
    boots = tab.events("boot")
    assert [boot["game"] for boot in boots] == ["baccarat", "blackjack", "sudoku", "sudoku"]
    assert boots[-1]["bankroll"] == bankroll
    assert len(tab.page.frames) == 2  # The page and one interpreter: the earlier ones are gone.


def test_a_screen_reader_hears_the_screen_and_can_press_and_hold(tab):
    def activate(label):
        """As a screen reader does it: a click, with no pointer going down or up."""
        button = tab.page.get_by_role("button", name=label, exact=True)
        tab.answer_to(lambda: button.dispatch_event("click"))

    def heard():
        return tab.page.get_by_role("status").text_content()

    activate(tab.screen["taps"][1])
    while tab.screen["name"] != "REPLAY":
        activate(tab.screen["taps"][0])
    assert list(tab.events("coup")[0]["bets"]) == ["player"]
    assert all(text in heard() for text in tab.screen["text"])

    activate("Hold: " + tab.screen["holds"][0])
    activate(tab.screen["taps"][2])
    tab.wait_until(lambda: heard().startswith(tab.screen["items"][1] + ", 2 of"))


def test_no_entry_speaks_of_wifi_battery_or_memory_and_it_turns_off_and_on(browser, site):
    context = browser.new_context(service_workers="block")
    context.clock.install()
    tab = Tab(context, site.url)
    tab.hold("top")
    tab.choose("Device")
    device_menu = tab.screen
    tab.choose("Status")
    words = " ".join(device_menu["items"] + device_menu["hints"] + tab.screen["text"]).lower()
    assert [word for word in ("wi-fi", "battery", "memory") if word in words] == []

    tab.hold("top")
    tab.choose("Turn off")
    tab.wait_until(lambda: tab.picture().getbbox() is None)
    context.clock.fast_forward("05:00")  # By now a board's chip would be asleep.
    tab.press("center")
    tab.wait_until(lambda: tab.picture().getbbox())
    assert tab.events("crash") == []


def test_a_picked_board_keeps_the_game_and_outlasts_a_reload(tab):
    coup = tab.first_hand()
    tab.page.get_by_role("button", name="Options").click()
    tab.answer_to(lambda: tab.page.get_by_label("Board").select_option("reference"))
    assert tab.picture().size == (160, 128)
    tab.reload()
    assert [(boot["board"], boot["bankroll"]) for boot in tab.events("boot")[1:]] == [
        ("reference", coup["bankroll"])
    ] * 2
