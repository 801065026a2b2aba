import json
from math import perm
from pathlib import Path

import pytest
from click.testing import CliRunner

from firmware.cards.card import RANKS, SUITS
from punto.cli import main

REFERENCE = json.loads((Path(__file__).parents[1] / "data/baccarat-odds.json").read_text())
DECK = [rank + suit for suit in SUITS for rank in RANKS]


def odds(*arguments):
    return CliRunner().invoke(main, ["odds", *arguments])


def report(*arguments):
    result = odds("--json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    "shoe", REFERENCE["full"] + REFERENCE["depleted"], ids=lambda shoe: shoe["name"]
)
def test_every_reference_count_and_edge_is_reproduced(shoe):
    decks = shoe.get("decks", 8)
    left = [copies for suit in shoe["by_suit"] for copies in suit]
    seen = [code for code, copies in zip(DECK, left, strict=True) for _ in range(decks - copies)]
    expected = {key: value for key, value in shoe.items() if key != "name"} | {"decks": decks}
    assert report("--decks", str(decks), "--seen", ",".join(seen)) == expected


def test_the_table_shows_every_bet_of_eight_decks():
    rows = [" ".join(line.split()) for line in odds().output.splitlines()]
    assert "8-deck shoe, 416 cards left" in rows
    assert "Banker 45.8597% 9.5156% 1.0579%" in rows
    assert "Tie at 8:1 9.5156% 14.3596%" in rows
    assert sum("%" in row for row in rows) == len(REFERENCE["pays"])


@pytest.mark.parametrize(
    "seen", ["as 10h kd", " AS, TH,\r\nKD, ", "AS;0H;KD", "A♠ 10♥\ufe0f K♦", "\ufeffAS\t0H\tKD"]
)
def test_cards_are_read_as_people_write_them(seen):
    assert report("--seen", seen) == report("--seen", "AS,0H,KD")


def test_seen_may_be_given_more_than_once():
    assert report("--seen", "AS", "--seen", "AS,2H")["by_rank"][:3] == [30, 31, 32]


@pytest.mark.parametrize(
    ("arguments", "cards"),
    [(["--decks", "24"], 1248), (["--decks", "1", "--seen", ",".join(DECK[6:])], 6)],
)
def test_the_largest_and_smallest_shoes_are_counted_in_full(arguments, cards):
    counts = report(*arguments)["counts"]
    assert counts["banker"] + counts["player"] + counts["tie"] == counts["total"] == perm(cards, 6)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seen", "AS,1X"], "'1X' is not a card"),
        (["--seen", "K"], "'K' is not a card"),
        (["--decks", "1", "--seen", "AS,as"], "AS is listed 2 times"),
        (["--decks", "1", "--seen", ",".join(DECK[5:])], "leaves only 5"),
        (["--decks", "0"], "1<=x<=24"),
        (["--decks", "25"], "1<=x<=24"),
    ],
)
def test_an_impossible_shoe_is_refused_with_its_cause(arguments, cause):
    result = odds(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr
