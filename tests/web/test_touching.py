"""Playing on a phone by touching the glass, and nothing else."""

import pytest

from sim.stacking import stacked
from tests.web.tab import PHONE, Tab, quick_context

UPRIGHT, SIDEWAYS = {"width": 390, "height": 760}, {"width": 667, "height": 331}


def phone(browser, site, viewport=UPRIGHT, board="m5stack-core"):
    options = PHONE | {"viewport": viewport, "device_scale_factor": 2}
    context = quick_context(browser, **options, service_workers="block")
    return Tab(context, f"{site.url}/?board={board}")


@pytest.mark.parametrize(("viewport", "board"), [(UPRIGHT, "m5stack-core"), (SIDEWAYS, "cyd")])
def test_each_game_is_played_by_touch_alone(browser, site, cards, viewport, board):
    cards.stack = lambda shoe: stacked(shoe, ["9S", "2H", "KD", "3C"], with_burn=True)
    tab = phone(browser, site, viewport, board)
    tab.slide(tab.middle_of("Player"), tab.middle_of("Tie"))  # It slid off, so it stakes nothing.
    tab.touch_glass("Chip", "Chip 25", "Banker", "Menu", "Table", "Pace", "Pace", "Back", "Back")
    tab.touch_glass("Deal")
    x, y = tab.middle_of("Card")
    tab.answer_to(lambda: tab.slide((x, y), (x, y - 20), (x, y - 60)))
    tab.wait_until(lambda: "2H" in tab.screen["text"] and tab.state() == "ready")
    tab.touch_glass("Card", "Go on", "Roads")
    assert tab.events("coup")[0]["bets"] == {"banker": 2500} and tab.screen["name"] == "ROADS"

    cards.stack = lambda shoe: stacked(shoe, ["KS", "6H", "QD", "0C"], with_burn=False)
    tab.touch_glass("Back", "Menu", "Games", "Blackjack", "Bet", "Deal", "More", "Info", "Done")
    tab.touch_glass("Surrender")
    assert tab.events("round")[0]["net"] == -1000

    tab.touch_glass("Menu", "Games", "Sudoku")
    cell = tab.screen["targets"][1]["name"]
    blanks = "".join(tab.screen["text"]).count(".")
    tab.touch_glass(cell, "5")
    row = next(
        line for line in tab.screen["text"] if len(line) == 9 and line.strip(".0123456789") == ""
    )
    assert (cell[:2], row[int(cell[3]) - 1]) == ("r1", "5")
    tab.answer_to(lambda: tab.page.keyboard.press("Backspace"))
    assert "".join(tab.screen["text"]).count(".") == blanks

    tab.touch_glass("Menu", "New board")
    assert tab.screen["items"] == ["Easy", "Medium", "Hard", "Start over"]


def test_it_says_that_it_is_off_and_a_touch_turns_it_on(browser, site):
    tab = phone(browser, site)
    tab.touch_glass("Menu", "Device", "Turn off")
    assert "to turn it on" in tab.page.inner_text("#notice")
    assert tab.page.get_by_role("button", name="Turn on").count() == 3
    tab.touch_glass("Turn on")
    assert tab.page.is_hidden("#notice") and tab.screen["taps"][0] == "Chips"


def test_a_press_that_is_left_over_from_before_a_restart_does_nothing(browser, site):
    tab = phone(browser, site)
    tab.touch_glass("Menu", "Games")
    tab.press("bottom")
    tab.page.keyboard.press("Enter")
    tab.page.keyboard.down("Enter")
    tab.wait_until(lambda: len(tab.events("boot")) == 2 and tab.screen["name"] == "BET")
    tab.page.keyboard.up("Enter")
    tab.touch_glass("Menu", "Back")
    assert "10" in tab.screen["text"] and "TEST" not in [e["name"] for e in tab.events("screen")]


@pytest.mark.parametrize("board", ["t-display", "cyd"])
def test_a_key_that_goes_down_before_the_last_is_up_is_not_lost(context, site, board):
    tab = Tab(context, f"{site.url}/?board={board}")
    keyboard = tab.page.keyboard
    keyboard.down("ArrowRight")
    keyboard.down("ArrowDown")
    keyboard.up("ArrowRight")
    keyboard.up("ArrowDown")
    tab.page.wait_for_timeout(400)
    tab.press_until("top", "REPLAY")
    assert tab.events("coup")[0]["bets"] == {"banker": 1000}
