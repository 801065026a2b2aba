import json

import pytest

from punto.course.exact import BEST_POLICY, expected_return
from punto.course.learner import train
from punto.course.table import SITUATIONS, empty_table, policy_of


@pytest.fixture(scope="module")
def best_return():
    return expected_return(BEST_POLICY)


def test_exact_returns_match_the_reference_figures(best_return):
    like_the_dealer = frozenset(situation for situation in SITUATIONS if situation[0] < 17)
    assert best_return == pytest.approx(-0.042806, abs=5e-7)
    assert expected_return(like_the_dealer) == pytest.approx(-0.080092, abs=5e-7)


@pytest.mark.parametrize(
    "close_call", [(12, False, 3), (12, False, 4), (16, False, 10), (18, True, 11)]
)
def test_the_best_table_gets_the_close_calls_right(close_call, best_return):
    assert expected_return(BEST_POLICY ^ {close_call}) < best_return


def test_the_learner_starts_with_no_strategy():
    assert policy_of(empty_table()) == {situation for situation in SITUATIONS if situation[0] < 21}


def test_a_short_training_beats_any_table_that_ignores_softness():
    table = empty_table()
    assert list(train(table, 200_001, seed=1))[-1] == 200_001
    assert expected_return(policy_of(table)) > -0.051474


def test_a_seed_repeats_a_training(run_punto, tmp_path):
    result = run_punto("train", 2000, "--seed", 1, "--tables", tmp_path / "a" / "b")
    assert result.exit_code == 0
    assert "2000/2000" in result.stderr
    run_punto("train", 2000, "--seed", 1, "--tables", tmp_path / "c")
    assert (tmp_path / "a/b/qtable").read_text() == (tmp_path / "c/qtable").read_text()


def test_the_chart_marks_the_differences_that_the_json_lists(run_punto, tables):
    report = json.loads(run_punto("strategy", "--tables", tables, "--json").stdout)
    wrong = [cell for cell in report["policy"] if cell["move"] != cell["best"]]
    assert report["differences"] == len(wrong) > 0
    assert -0.1 < report["return"] < report["best_return"]

    chart = run_punto("strategy", "--tables", tables).stdout
    rows = [line.lower().split() for line in chart.splitlines() if line[1:5] in ("Hard", "Soft")]
    marked = [
        (int(total), kind == "soft", up, cell[0])
        for kind, total, *cells in rows
        for up, cell in enumerate(cells, 2)
        if cell.endswith("*")
    ]
    assert marked == [(c["total"], c["soft"], c["up_card"], c["move"][0]) for c in wrong]
    assert f"{report['return']:.4%}" in chart
