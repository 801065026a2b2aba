"""The drill's cases, questions and scores, with no device."""

import random
from collections import Counter
from itertools import product

import pytest

from firmware.games.baccarat.rules import points, total
from firmware.games.drill import cases
from firmware.games.drill.drill import ASK, DONE, Drill
from firmware.games.drill.questions import BANKER_LINES, LINES, questions_for

# The tableau as casinos print it: a row for each of Banker's totals, and a column for the points
# of Player's third card. The last column is for a Player who stood.
TABLEAU = [
    *["DDDDDDDDDDD"] * 3,
    "DDDDDDDDSDD",
    "SSDDDDDDSSD",
    "SSSSDDDDSSD",
    "SSSSSSDDSSS",
    "SSSSSSSSSSS",
]


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(cases.os, "urandom", random.Random(1).randbytes)


def play(hands, is_wrong=lambda drill: False):
    """The drill, and the case of each hand."""
    drill, dealt = Drill({"level": 2}, {}), []
    for _ in range(hands):
        dealt.append(drill.case)
        while drill.state != DONE:
            if drill.state == ASK:
                right = drill.question().right
                drill.answer(right % 2 + 1 if is_wrong(drill) else right)
            else:
                drill.go_on()
        drill.go_on()
    return drill, dealt


def cells(dealt):
    """Banker's total and the tableau's column, for each hand that is not a natural."""
    digits = [(case // 100, case // 10 % 10, case % 10) for case in dealt]
    return {(b, third if p < 6 else 10) for p, b, third in digits if max(p, b) < 8}


def test_every_case_is_dealt_as_asked_and_has_the_tableaus_answers():
    for player, banker, third in product(range(10), repeat=3):
        coup = cases.coup_for(100 * player + 10 * banker + third)
        assert (total(coup.player[:2]), total(coup.banker[:2])) == (player, banker)
        *calls, winner = (each.answers[each.right] for each in questions_for(coup, 0, 0))
        assert winner.lower() == coup.winner
        if max(player, banker) >= 8:
            assert calls == ["Yes"]
            continue
        move = TABLEAU[banker][third if player < 6 else 10]
        assert [call[0] for call in calls] == ["N", "D" if player < 6 else "S", move]
        assert player >= 6 or points(coup.player[2]) == third


@pytest.mark.parametrize(
    ("case", "rule"),
    [
        (418, "On 0 to 2, Banker always draws."),
        (438, "On 3, Banker draws except against 8."),
        (441, "On 4, Banker draws against 2 to 7."),
        (453, "On 5, Banker draws against 4 to 7."),
        (465, "On 6, Banker draws against 6 or 7."),
        (476, "On 7, Banker always stands."),
        (650, "If Player stands, Banker draws on 0 to 5."),
    ],
)
def test_the_rule_is_the_line_of_the_table_that_applies(case, rule):
    assert questions_for(cases.coup_for(case), 0, 0)[2].rule == rule


def test_a_banker_win_is_paid_less_five_percent():
    question = questions_for(cases.coup_for(90), 3500, 1)[-1]
    assert (question.answers, question.right) == (("32.75", "33.25", "33.75"), 1)
    assert questions_for(cases.coup_for(900), 3500, 1)[-1].kind == "winner"


def test_fifteen_hands_meet_every_line_going_each_way():
    drill, dealt = play(15)
    assert all(asked for _, asked in drill.scores[: len(BANKER_LINES)])
    ways = {(b if column < 10 else "stood", TABLEAU[b][column]) for b, column in cells(dealt)}
    assert ways >= {*product((3, 4, 5, 6, "stood"), "DS"), (7, "S")}


def test_thirty_hands_meet_both_sides_of_every_boundary():
    edges = {(3, 7), (3, 8), (3, 9), (4, 1), (4, 2), (4, 7), (4, 8), (5, 3), (5, 4), (5, 7)}
    edges |= {(5, 8), (6, 5), (6, 6), (6, 7), (6, 8), (5, 10), (6, 10)}
    assert cells(play(30)[1]) >= edges


def test_ten_rounds_meet_every_card_against_3_to_7():
    assert cells(play(150)[1]) >= set(product(range(3, 8), range(11)))


def test_a_missed_case_comes_twice_more_within_six_hands():
    _, dealt = play(15, lambda drill: drill.hands == 4)
    assert Counter(dealt[4:10])[dealt[3]] == 2


def test_somebody_who_is_always_wrong_still_meets_every_line():
    drill, _ = play(23, lambda drill: True)
    assert all(asked and not right for right, asked in drill.scores) and drill.best == 0


def test_a_mistake_ends_the_streak_and_counts_against_its_own_line():
    drill, _ = play(15, lambda drill: drill.question().line == "6")
    wrong = {line: asked - right for line, (right, asked) in zip(LINES, drill.scores, strict=True)}
    assert list(+Counter(wrong)) == ["6"] and drill.scores[LINES.index("6")][0] == 0
    assert drill.streak <= drill.best < sum(right for right, _ in drill.scores)
