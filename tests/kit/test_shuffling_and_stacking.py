"""A game can shuffle on the device, and a test can choose the next cards whatever the game does."""

import pytest

from firmware.cards.card import LETTERS
from firmware.cards.shoe import Shoe
from sim.errors import SimulatorError

POKER = """
from firmware.cards.card import code
from firmware.ui.screen import Screen

async def play(context):
    while True:
        shoe = await context.shoe(decks=1)
        event = await context.ask(Screen(context.layout, "POKER", ("Deal", "Draw", "")))
        if event == "top":
            BEFORE
            shoe = await context.shoe(decks=1)
            context.log("dealt", cards=[code(shoe.draw()) for _ in range(5)])
            AFTER
        elif event == "center":
            context.log("dealt", cards=[code(shoe.draw())])
        context.save()
"""
ROYAL = ["0S", "JS", "QS", "KS", "AS"]


@pytest.fixture
def poker(tmp_path):
    def write(before="pass", after="pass"):
        (tmp_path / "poker").mkdir()
        source = POKER.replace("BEFORE", before).replace("AFTER", after)
        (tmp_path / "poker/game.py").write_text(source)
        return tmp_path / "poker"

    return write


def dealt(player):
    return [event["cards"] for event in player.events("dealt")]


def test_a_shuffle_brings_back_every_card_and_outlasts_the_save():
    shoe = Shoe(LETTERS * 2, 3, "http://cards.example", "k3j9x0a1b2c4", position=30)
    before = shoe.to_save()
    shoe.shuffle()
    assert sorted(shoe.cards) == sorted(LETTERS * 2) and shoe.cards != LETTERS * 2
    assert (shoe.left(), shoe.number, shoe.api, shoe.deck_id) == (104, 4, "", "")
    assert vars(Shoe(*shoe.to_save())) == vars(shoe)
    shoe.restore(before)
    assert shoe.to_save() == before


@pytest.mark.parametrize(("runtime", "when"), [("cpython", "after"), ("micropython", "before")])
def test_a_game_that_shuffles_for_every_hand_asks_the_service_for_nothing(
    punto, poker, runtime, when
):
    player = punto(poker(**{when: "shoe.shuffle()"}), runtime=runtime)
    player.wait(1000)
    requests = player.stats()["http_requests"]
    player.press(*["top"] * 10)
    player.power_cut()
    player.press(*["top"] * 10)
    assert player.stats()["http_requests"] == requests
    assert len({tuple(hand) for hand in dealt(player)}) == 20


@pytest.mark.parametrize("before", ["shoe.shuffle()", "shoe.discard()"])
def test_stacked_cards_come_next_even_after_a_shuffle_or_a_new_shoe(punto, poker, runtime, before):
    player = punto(poker(before), runtime=runtime, cards=ROYAL)
    for _ in range(2):
        player.press("top")
        player.stack(["2H"])
        player.press("center")
        player.stack("10S JS QS KS AS")
    player.power_cut()
    player.press("top")
    assert dealt(player) == [ROYAL, ["2H"], ROYAL, ["2H"], ROYAL]


def test_a_card_that_has_left_the_shoe_cannot_come_again(punto, poker):
    player = punto(poker(), cards=ROYAL)
    player.press("top")
    player.stack("AS")
    with pytest.raises(SimulatorError, match="AS was stacked, but the shoe has none left"):
        player.press("center")


def test_baccarat_is_stacked_past_its_burn_and_in_the_middle_of_a_shoe(punto, runtime):
    player = punto(runtime=runtime)
    player.stack("9S 2H KD 3C  4D 8C QH KH")
    player.press("center")
    coups = [player.hand(), player.hand()]
    player.stack("8D 8H JC JS")
    coups.append(player.hand())
    assert [coup["player"] + coup["banker"] for coup in coups] == [
        ["9S", "KD", "2H", "3C"],
        ["4D", "QH", "8C", "KH"],
        ["8D", "JC", "8H", "JS"],
    ]
