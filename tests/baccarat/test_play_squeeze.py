"""The squeeze, which must give nothing away."""

import pytest

from firmware.cards.card import parse
from firmware.games.baccarat.screens.squeeze import advice
from tests.baccarat.hands import BOTH_DRAW, seated

# Shoes that agree only in the cards that have been seen after so many presses of TOP. Within each
# row they differ in who wins and in how many cards are drawn.
ALIKE_SO_FAR = [
    ("bottom", 1, "2S 9C 3H KH", "2S KC 3H 2H 4D 5C"),
    ("bottom", 2, "2S KC 3H 9H", "2S KC 3H 2H 4D 5C"),
    ("center", 4, "2S KC 0H 5H 4D 2C", "2S KC 0H 5H 9D"),
    ("bottom", 4, "2S KC 0H 5H 4D 2C", "2S KC 0H 5H 4D 7S"),
]


def everything_shown(punto, data, cards, side, presses):
    """Every picture and tone, a frame at a time, and every event."""
    player = punto(data=seated(data, cards, pace="squeeze", left=210), faults=["wifi-unset"])
    seen = []

    def film():
        now = player.picture().tobytes(), player.hardware.tone()
        if not seen or seen[-1][1:] != now:
            seen.append((player.hardware.clock.now, *now))

    player.device.each_frame = film
    player.press(side, *["top"] * presses)
    assert player.screen == "SQUEEZE"
    player.device.each_frame = None
    player.menu("Status")
    return seen, player.log


@pytest.mark.parametrize(("side", "presses", "one", "other"), ALIKE_SO_FAR)
def test_cards_not_yet_seen_change_no_pixel_sound_or_event(
    punto, tmp_path, side, presses, one, other
):
    first = everything_shown(punto, tmp_path / "one", one, side, presses)
    second = everything_shown(punto, tmp_path / "other", other, side, presses)
    assert len(first[0]) > 20 and any(tone for _, _, tone in first[0])
    assert first == second


def test_each_card_of_the_backed_side_is_peeled_or_turned(punto, tmp_path):
    player = punto(runtime="micropython", data=seated(tmp_path, BOTH_DRAW, pace="squeeze"))
    player.press("bottom", "top", "center")
    assert player.screen == "SQUEEZE"
    player.expect("2S 10H", "2 to beat")
    assert not player.sees("KC")
    player.down("center")
    pictures = set()
    for _ in range(20):
        player.device.run(100)
        pictures.add(player.picture().tobytes())
    assert len(pictures) >= 14
    player.up("center")
    player.settle()
    player.expect("KC", "8 or 9 wins it")
    assert not player.sees("5H")
    player.hold("center")  # Letting go opens the card.
    assert (player.screen, player.sees("5H")) == ("DEAL", True)
    player.press("top")
    player.expect("4D", "2 to 4 wins it")
    player.press("top")
    assert (player.screen, player.sees("2C")) == ("THIRD", True)


@pytest.mark.parametrize(
    ("side", "player", "banker", "words"),
    [
        ("banker", "QS 4D 0C", "KH 3S", "2 to 6 wins it"),
        ("player", "2S 3D", "7H KS", "3 or 4 wins it"),
        ("player", "2S 3D", "2H KS", "A to 4 or 8 to K leads"),  # Banker has still to draw.
        ("banker", "4S 5D", "2H", "7 ties it"),
        ("banker", "6S KD", "KH", "7 to 9 wins it"),
    ],
)
def test_the_advice_names_the_cards_that_are_wanted(side, player, banker, words):
    seen = {"player": list(map(parse, player.split())), "banker": list(map(parse, banker.split()))}
    assert advice(seen, side) == words
