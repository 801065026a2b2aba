import pytest

from tests.blackjack.rounds import codes


@pytest.fixture
def sit(punto):
    """`sit(preset, ranks, **options)` boots into blackjack, with those ranks first in the shoe."""

    def sit_down(preset="casino", ranks="", **options):
        cards = " ".join(codes(ranks))
        return punto(game="blackjack", game_options={"preset": preset}, cards=cards, **options)

    return sit_down
