"""`punto simulate` as a user types it."""

import json
import re
import shlex
import signal

import pytest
from click.testing import CliRunner
from PIL import Image

from punto.cli import main
from tests.baccarat.test_roads_files import INPUTS

SCORECARD = (INPUTS / "roads-scorecard.csv").read_text()
CARDS = """player,banker,winner
4S 4H,2D 3C,player
KS 6H,2S 2H 3D,banker
9S 9S,5H 2C,player
"""


def simulate(line, text=None):
    words = ["simulate", *shlex.split(line)]
    return CliRunner().invoke(main, words, input=text, catch_exceptions=False)


def report(line, text=None):
    result = simulate(f"{line} --json", text)
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def column(name, line, text=None):
    return [hand[name] for hand in report(line, text)["replay"]]


def test_the_text_and_the_json_tell_the_same():
    line = "--sessions 1,000 --seed 1 --goal 50 --stop-loss 80"
    found, text = report(line), " ".join(simulate(line).stdout.split())
    assert (found["system"], found["bet"], found["bankroll"]) == ("martingale", "banker", 100)
    assert found["house_edge"] == pytest.approx(0.010579, abs=1e-6)
    assert found["loss_over_stakes"] == pytest.approx(-found["mean_net"] / found["mean_staked"])
    assert f"Ruined {found['ruin']:.2%} ± {found['ruin_margin']:.2%}" in text
    assert f"Reaches the goal {found['reached_goal']:.2%}" in text
    assert f"median {found['net_percentiles']['50']:+.2f}" in text
    assert f"you end ahead in {found['ahead']:.1%} of sessions" in text


def test_an_unseeded_run_gives_the_seed_that_repeats_it():
    first = report("--sessions 50")
    assert report(f"--sessions 50 --seed {first['seed']}") == first


def test_systems_stand_side_by_side_within_the_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "70")
    line = (
        '--system Flat --system "d\'Alembert" --system oscar --system 1,2,4 --sessions 99 --seed 1'
    )
    text = simulate(line).stdout
    assert re.search(r"^ +flat +dalembert.*\nRuined", text, re.MULTILINE)
    assert max(map(len, text.splitlines())) <= 70
    assert "flat loses least, 2.12 credits a session" in " ".join(text.split())
    assert [each["system"] for each in report(line)] == ["flat", "dalembert", "oscar", "1,2,4"]


def test_a_count_that_never_bets_and_a_unit_that_loses_to_rounding_are_explained():
    assert "nothing was staked" in simulate("--bet panda8-count --hands 1 --sessions 40").stdout
    assert "rounded down" in simulate("--unit 0.10 --sessions 1").stdout
    assert "rounded down" not in simulate("--unit 0.20 --sessions 1").stdout


@pytest.mark.parametrize(
    ("system", "results", "stakes", "net"),
    [
        ("oscar", "LLLLLWWW", "1 1 1 1 1 1 2 3", 1),
        ("oscar", "LLWLWLLWWLLWW", "1 1 1 2 2 2 2 2 3 1 1 1 2", 1),
        ("dalembert", "LLLWLWWLWWW", "1 2 3 4 3 4 3 2 3 2 1", 6),
        ("martingale", "LTLTWL", "1 2 2 4 4 1", 0),
        ("martingale --limit 3", "LLLWW", "1 2 3 3 1", -2),
        ("paroli", "WWTWWL", "1 2 4 4 1 2", 6),
        ("fibonacci", "LLLLWWW", "1 1 2 3 5 2 1", 1),
        ("labouchere", "LWWWW", "5 6 6 3 5", 15),
        ("1-3-2-6", "WWWWWL", "1 3 2 6 1 3", 10),
        ("2-1-5", "WWWWL", "2 1 5 2 1", 9),
        ("loss:1-2-5", "LLLLWW", "1 2 5 1 2 1", -6),
        ("labouchere:2", "LWW", "2 4 2", 4),
    ],
)
def test_worked_sequences(system, results, stakes, net):
    line = f"--system {system} --bet player --replay {results.translate(str.maketrans('WL', 'PB'))}"
    assert column("stake", line) == list(map(int, stakes.split()))
    assert report(line)["mean_net"] == net


def test_a_replay_shows_each_hand_and_how_each_system_ended():
    line = "--replay PPTPB --system flat --system martingale --bankroll 4"
    text = simulate(line).stdout
    rows = [" ".join(row.split()) for row in text.splitlines()]
    assert "1 2 Banker Player 1 -1 2 2 -2 1" in rows
    assert "1 5 Banker Banker 1 +0.95 1.95" in rows
    assert "martingale is ruined after 2 of 5 hands, at -3." in text
    assert report("--replay PPTPB --hands 2")["hands_played"] == 2


def test_a_scorecard_replays_across_its_shoes_and_settles_pair_bets():
    line = "--replay - --system flat --bet"
    assert column("shoe", f"{line} tie", SCORECARD) == [1, 1, 1, 2, 2]
    assert column("bet", f"{line} follow", SCORECARD) == [
        None,
        "banker",
        "player",
        "player",
        "banker",
    ]
    assert column("net", f"{line} player_pair", SCORECARD) == [-1, 11, -1, 11, -1]
    assert column("net", f"{line} either_pair", SCORECARD) == [-1, 5, 5, 5, -1]


def test_a_file_with_cards_settles_any_bet():
    line = "--replay - --system flat --bet"
    assert column("net", f"{line} banker --rules ez", CARDS) == [-1, 0, -1]
    assert column("net", f"{line} dragon7", CARDS) == [-1, 40, -1]
    assert column("net", f"{line} perfect_pair", CARDS) == [-1, -1, 25]
    # The counts before the hands are 0, -2, -3, 0, +3 and +6, and 27 cards are then unseen.
    more = CARDS + "9S 9S,5H 2C,player\n" * 3
    assert column("stake", f"{line} dragon7_count --decks 1", more) == [0, 0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--system martingal", "'--system': 'martingal' is not a system"),
        ("--system 1-0-2", "each of 1 unit or more"),
        ("--system flat " * 13, "--system may be given up to 12 times"),
        ("--bet PXB", "'--bet': 'PXB' is not a bet"),
        *((f"--unit {text}", "'--unit'") for text in ("0", "-1", "0.001", "nan", "1,5", "1e99")),
        *((f"--hands {text}", "'--hands'") for text in ("0", "-1", "1.5", "1e11")),
        ("--unit 10 --limit 5", "--unit 10 is above --limit 5"),
        ("--system labouchere --bankroll 4", "--bankroll 4 cannot pay the first stake"),
        ("--stop-loss 101", "--stop-loss 101 is more than --bankroll 100"),
        ("--limit 1,000,000,000 --hands 1e9", "--limit times --hands"),
        ("--bet dragon7 --rules standard", "only with --rules ez"),
        ("--bet perfect_pair --decks 1", "can never win with --decks 1"),
        ("--bet tie --system labouchere --hands 2e6", "--hands may be at most 1,000,000"),
        ("--plot plot.doc", "'--plot': the name must end in"),
        ("--plot nowhere/plot.png", "there is no folder nowhere"),
        ("--column 2", "--column is only for --replay"),
        ("--replay BP --sessions 5", "--sessions has no meaning with --replay"),
        ("--replay ''", "--replay has no results"),
        ("--replay nowhere.csv", "cannot read nowhere.csv"),
        ("--replay - --bet lucky6", "Lucky 6 needs each hand's cards"),
        ("--replay - --bet perfect_pair", "Perfect Pair needs each hand's cards"),
        ("--replay - --bet dragon7_count", "Dragon 7 needs each hand's cards"),
        ("--replay - --rules ez", "Banker with --rules ez needs each hand's cards"),
        ("--replay BP --bet banker_pair", "Banker Pair needs each hand's pairs or cards"),
    ],
)
def test_what_is_impossible_is_refused_by_name(line, cause):
    result = simulate(line, SCORECARD)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_ctrl_c_prints_and_plots_the_result_so_far(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "rich.progress.Progress.update", lambda *_, **__: signal.raise_signal(signal.SIGINT)
    )
    result = simulate(f"--hands 1e10 --bankroll 1000000000 --plot {tmp_path}/so-far.svg")
    assert (result.exit_code, result.stderr) == (130, "Interrupted. This is the result so far.\n")
    assert "1 session, cut short after" in result.stdout
    assert "1 session, cut short after" in (tmp_path / "so-far.svg").read_text()


@pytest.mark.parametrize(
    ("line", "colours"),
    [
        (
            "--sessions 200 --seed 1 --system flat --system oscar --system paroli",
            ("1f6fb2", "c8453b"),
        ),
        ("--replay BPPTB --system flat --system martingale", ("1f77b4", "ff7f0e")),
    ],
)
def test_a_plot_has_its_data_in_it(tmp_path, line, colours):
    assert simulate(f"{line} --plot {tmp_path}/plot.PNG").exit_code == 0
    with Image.open(tmp_path / "plot.PNG") as picture:
        areas = {
            bytes(colour).hex(): area for area, colour in picture.convert("RGB").getcolors(10**6)
        }
    assert all(areas[colour] > 800 for colour in colours)  # The legend alone has less.
