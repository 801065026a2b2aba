"""`punto play`: its options, its event log and its exit status."""

import json

import pytest
from PIL import Image

from sim.card_server import CardServer

HAND = "press bottom\npress top until REPLAY\n"


def test_the_event_log_has_the_documented_fields(punto_play, runtime):
    result = punto_play(HAND + "stats", "--cards", "2s, K♣,TH,7H,3D", "--runtime", runtime)
    assert (result.exit_code, result.stderr) == (0, "")
    events = result.events
    assert events["boot"] == [
        {"event": "boot", "board": "reference", "bankroll": 100_000, "game": "baccarat"}
    ]
    [coup], [stats] = events["coup"], events["stats"]
    assert len(coup.pop("deck_id")) == 12
    assert coup == {
        "event": "coup",
        "player": ["2S", "0H", "3D"],
        "banker": ["KC", "7H"],
        "winner": "banker",
        "bets": {"banker": 1000},
        "net": 950,
        "bankroll": 100_950,
        "source": "api",
        "shoe": 1,
    }
    bet = next(screen for screen in events["screen"] if screen["name"] == "BET")
    assert set(bet) == {"event", "name", "text", "taps", "holds", "targets"}
    assert {"Credits 1,000", "Chips", "Player", "Banker"} <= set(bet["text"])
    assert stats["spi_bytes"] > 160 * 128 * 2
    assert stats["http_requests"] >= 2
    assert stats["flash_writes"] >= 2
    assert (stats["heap_used"] is None) == (runtime == "cpython")


def test_a_seed_repeats_a_run_on_a_fresh_device(punto_play, tmp_path):
    first, again, other = (punto_play(HAND + "stats", "--seed", seed) for seed in "778")
    assert first.stdout == again.stdout
    assert first.events["coup"] != other.events["coup"]
    assert not (tmp_path / "usual").exists()


@pytest.mark.parametrize("options", [(), ("--data", "usual", "--seed", "1")])
def test_a_device_keeps_its_bankroll_and_its_last_game(punto_play, tmp_path, options):
    [coup] = punto_play(HAND, *options).events["coup"]
    punto_play("", "--game", "Sudoku", *options)
    [boot] = punto_play("", *options).events["boot"]
    assert (boot["bankroll"], boot["game"]) == (coup["bankroll"], "sudoku")
    assert (tmp_path / "usual/flash/saves/state").exists()
    assert (tmp_path / "usual/decks.json").exists()


def test_the_command_line_overrules_the_config_without_rewriting_it(punto_play, tmp_path):
    config = tmp_path / "device/flash/config.json"
    config.parent.mkdir(parents=True)
    text = json.dumps({"board": "reference", "api": "http://127.0.0.1:1", "log": False})
    config.write_text(text)
    with CardServer() as server:
        options = "--data", "device", "--board", "M5Stack-Core", "--api", server.url + "/"
        [coup] = punto_play(HAND + "shot a.png", *options).events["coup"]
    assert coup["deck_id"] in server.requests[1]
    assert Image.open("a.png").size == (320, 240)
    assert config.read_text() == text


def test_too_small_a_heap_is_a_crash(punto_play):
    result = punto_play(HAND, "--runtime", "micropython", "--heap", "60000")
    assert result.exit_code == 1
    assert "memory" in result.stderr.lower()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--board pico", "reference"),
        ("--game poker", "'poker' is not baccarat"),
        ("--heap 112000", "need --runtime micropython"),
        ("--live --api http://127.0.0.1:1", "not both"),
        ("--api http://127.0.0.1:1 --cards AS", "need the stand-in"),
        ("--api ftp://127.0.0.1", "http"),
        ("--cards AS,1X", "'1X' is not a card"),
        ("--scale 0", "--scale"),
        ("--fault gremlins", "no fault named 'gremlins'"),
        ("--fault tls-expired", "needs --https"),
        ("--game sudoku --preset arcade", "--preset is for --game blackjack"),
        ("--script missing", "does not exist"),
        ("--data script", "is a file"),
    ],
)
def test_a_wrong_call_exits_2_and_names_the_cause(punto_play, options, words):
    result = punto_play("", *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("script", "options", "words"),
    [
        ("\nexpect Jackpot", (), "line 2: expected 'Jackpot', but it shows BET"),
        ("press top until REPLAY", (), "no REPLAY after 20 taps"),
        ("hold top\nchoose Roulette", (), "no menu item has 'Roulette'"),
        ("shot script/a.png", (), "cannot write"),
        ("fault crash\n" + HAND, (), "the firmware crashed"),
        ("", ("--cards", "AS," * 9), "9 of AS, but this shoe holds 8"),
    ],
)
def test_a_failure_exits_1_and_says_what_it_saw(punto_play, script, options, words):
    result = punto_play(script, *options)
    assert result.exit_code == 1
    assert words in result.stderr


def test_a_crash_in_an_outside_game_names_the_authors_file(punto_play, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/game.py").write_text("async def play(context):\n    1 / 0\n")
    result = punto_play("", "--game", "mine")
    assert result.exit_code == 1
    assert 'File "mine/game.py", line 2, in play' in result.stderr


def test_two_simulators_cannot_share_a_device(punto_play, punto, tmp_path):
    punto(data=tmp_path / "usual", settle=False)
    assert "another simulator is using" in punto_play("").stderr


def test_another_program_can_drive_it_line_by_line(start_play):
    with start_play("--headless", "--seed", "1") as process:

        def answer(line):
            print(line, "stats", sep="\n", file=process.stdin, flush=True)
            screen = None
            while (event := json.loads(process.stdout.readline()))["event"] != "stats":
                screen = event.get("name", screen)
            return screen

        assert [answer("press center"), answer("press top")] == ["BET", "DEAL"]
        process.stdin.close()
        assert process.wait(30) == 0


def test_a_reader_that_leaves_early_ends_it_quietly(start_play):
    with start_play("--headless", "--seed", "1") as process:
        process.stdout.readline()
        process.stdout.close()
        print(HAND, file=process.stdin, flush=True)
        assert (process.wait(30), process.stderr.read()) == (0, "")


def test_with_no_display_it_says_so_and_plays_in_the_terminal(start_play):
    with start_play("--cards", "4S,2H,5D,3C") as process:
        shown, messages = process.communicate("cC\nttTTct", timeout=60)
    assert process.returncode == 0
    assert "There is no display" in messages
    for words in "[t] Deal  [c] Player  [b] Banker  [T] Menu", "PLAYER WINS", "[Bets]", "== OFF ==":
        assert words in shown
