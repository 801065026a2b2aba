"""After any cut, either the hand had not begun, or it resumes with the same stakes and cards."""

import copy
import itertools
import random

import pytest

from bench.books import Books, BooksError
from bench.soak import step
from sim.frontends.script import run_line
from sim.hardware.errors import Restart
from tests.reliability.helpers import audited, rest


def cut_at_every_operation(player, presses):
    """Replay the presses from one flash image, cut one operation later each time.

    Yields the books after each cut, and leaves the device as the presses do when there is none.
    """
    flash, listeners = player.hardware.flash, player.device.console.on_event
    image, history = bytes(flash.blocks), list(player.log)
    before = Books()
    for event in history:
        before.note(event)
    for count in itertools.count(1):
        player.device.cut_power()
        flash.blocks[:], player.log[:] = image, history
        books = copy.deepcopy(before)
        listeners.append(books.note)
        flash.cut_at = flash.operations + count
        player.settle()
        for button in presses:
            if flash.cut_at:
                player.press(button)
        was_cut, flash.cut_at = flash.cut_at is None, None
        if was_cut:
            assert player.screen in ("BET", "DEAL"), player.text
            assert not player.events("trouble")
            yield books
        listeners.remove(books.note)
        if not was_cut:
            return


def test_a_cut_in_every_flash_operation_of_three_hands_on_littlefs(punto):
    player = punto(runtime="micropython", littlefs=True)
    rest(player)
    cuts = 0
    for hand, side in enumerate(["center", "bottom", "center"]):
        for presses in [side, "top"], ["top", "top"]:
            screens = set()
            for books in cut_at_every_operation(player, presses):
                cuts += 1
                screens.add(player.screen)
                if cuts % 8 == 0:  # Whatever was torn, the flash takes the next hand too.
                    while books.hands == hand:
                        step(player, random.Random(cuts))
                    assert not player.events("trouble")
            assert ("DEAL" if presses[0] == "top" else "BET") in screens
        assert player.screen == "REPLAY"
    assert cuts > 50
    assert len(player.events("coup")) == 3


def test_a_cut_in_every_flash_operation_of_the_very_first_boot_on_littlefs(punto):
    player = punto(runtime="micropython", littlefs=True, faults=["wifi-unset"], settle=False)
    cuts = 0
    for books in cut_at_every_operation(player, []):
        cuts += 1
        assert (player.screen, books.bankroll) == ("BET", 100_000)
    assert cuts > 10


def test_a_cut_before_every_change_to_plain_files(punto, runtime):
    player = punto(runtime=runtime)
    books, chance = audited(player), random.Random(1)
    for count in range(1, 9):  # A hand makes seven.
        run_line(player, f"power-cut after {count}")
        while player.hardware.flash.cut_at or player.screen != "REPLAY":
            step(player, chance)
    assert (books.boots, books.unlogged) == (9, 0)
    assert not player.events("trouble")


def test_a_cut_between_every_two_screens(punto, runtime):
    player = punto(runtime=runtime)
    books, chance = audited(player), random.Random(2)
    rest(player)
    due = []

    def cut_when_due(event):
        if due and event.get("name") == due[0]:
            due.clear()
            raise Restart

    player.device.console.on_event.append(cut_when_due)
    resumes_on = {"BET": "BET", "DEAL": "DEAL", "THIRD": "DEAL", "FINAL": "BET", "REPLAY": "BET"}
    for screen, resumed in resumes_on.items():
        due.append(screen)
        while due:
            player.press("top" if player.screen != "BET" or player.sees("PLAYER 10") else "center")
        assert player.screen == resumed
    step(player, chance)
    assert (books.boots, books.hands, books.unlogged) == (6, 2, 0)


def test_side_bets_come_back_with_the_hand(punto, runtime):
    player = punto(runtime=runtime, cards="9S 9H KD QC")
    player.press("bottom", "bottom")
    player.hold("center")
    player.press("top")
    before = player.picture()
    player.power_cut()
    assert player.picture() == before
    coup = player.hand()
    assert (coup["bets"], coup["bankroll"]) == ({"banker": 2000, "tie": 1000}, 108_000)


def test_the_books_notice_a_hand_that_is_dodged_or_paid_twice(punto, tmp_path):
    player = punto(data=tmp_path, cards="9S 2H KD 3C")
    save = tmp_path / "flash/saves/state"
    rest(player)
    before = save.read_bytes()
    player.press("center", "top")
    during, history = save.read_bytes(), list(player.log)
    for rolled_back, complaint in (before, "dodged"), (during, "came twice"):
        if rolled_back is during:
            save.write_bytes(during)
            player.log[:] = history
            player.power_cut()
            player.hand()
        player.device.cut_power()
        save.write_bytes(rolled_back)
        player.settle()
        with pytest.raises(BooksError, match=complaint):
            audited(player)
