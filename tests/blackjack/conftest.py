import pytest

from tests.blackjack.rounds import codes


@pytest.fixture
def sit(play):
    """`sit(preset, ranks, **options)` boots into blackjack, with those ranks first in the shoe."""

    def sit_down(preset="casino", ranks="", **options):
        cards = " ".join(codes(ranks))
        return play(game="blackjack", game_options={"preset": preset}, cards=cards, **options)

    return sit_down
