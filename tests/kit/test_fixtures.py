"""The `punto` and `card_api` fixtures, as the author of a game uses them."""

from pathlib import Path

import pytest
import requests

from punto.testing import CardApi, Player
from sim.errors import SimulatorError
from sim.frontends import script

ROOT = Path(__file__).parents[2]


def test_banker_stands_on_three_against_an_eight(punto):
    player = punto(cards="2S KC 0H 3H 8D", bankroll=5000)
    player.press("bottom")
    player.press("top", until="REPLAY")
    assert player.events("coup")[0]["banker"] == ["KC", "3H"]


def test_every_command_of_the_script_language_is_a_method():
    commands = {usage.split()[0].replace("-", "_") for usage, _, _ in script._COMMANDS}
    assert [name for name in commands if not hasattr(Player, name)] == []


def test_the_methods_do_what_the_commands_do(punto, tmp_path):
    player = punto(preset="casino", cards=["10s", "9C", "5H", "8D", "4D"], bankroll=5000)
    player.expect("Credits 50")
    player.script("press top\nexpect 10S  # The deal.")
    player.power_cut(after=1)
    player.key("h")
    assert len(player.events("boot")) == 2
    assert not player.sees("4D")
    player.key("hs")
    assert player.events("round")[0]["bankroll"] == 6000

    player.wifi(False)
    assert "wifi-off" in player.hardware.faults
    assert player.stats()["time_ms"] == player.events("stats")[0]["time_ms"] > 0
    player.shot(str(tmp_path / "table.png"))
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(ValueError, match="no button named 'left': use top, center, bottom"):
        player.press("left")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"game": "pokr"},
            "is not baccarat, blackjack, sudoku, scorecard, drill, and there is no folder",
        ),
        ({"board": "esp"}, "board='esp': choose from reference"),
        ({"runtime": "pypy"}, "choose from cpython, micropython"),
        ({"cards": "AS 1H"}, "'1H' is not a card"),
        ({"bankroll": 12.5}, "whole hundredths"),
        ({"game": "sudoku", "preset": "casino"}, "preset= is for blackjack"),
        ({"runtime": "cpython", "heap": 50_000}, 'need runtime="micropython"'),
        ({"faults": "gremlins"}, "no fault named 'gremlins'"),
    ],
)
def test_a_wrong_option_is_named(punto, options, message):
    with pytest.raises(ValueError, match=message):
        punto(**options)


def test_a_bankroll_never_replaces_a_save(punto, tmp_path):
    punto(data=tmp_path, bankroll=700, settle=False)
    with pytest.raises(ValueError, match="has a save"):
        punto(data=tmp_path, bankroll=900)


def test_card_api_is_the_service_behind_the_device(punto, card_api):
    card_api.stack("4S 2H 5D 3C")
    card_api.fault("error-500-once")
    player = punto()
    player.wait(60_000)
    player.press("center")
    coup = player.hand()
    assert (coup["player"], coup["source"]) == (["4S", "5D"], "api")
    assert card_api.requests[0] == card_api.requests[1]  # The first one failed.
    assert f"/api/deck/{coup['deck_id']}/draw/" in card_api.requests[2]
    assert requests.get(f"{card_api.url}/api/deck/{coup['deck_id']}/").json()["success"]

    card_api.fault("error-500")
    player.menu("New shoe")
    player.wait(1000)
    assert any("500" in event["text"] for event in player.events("trouble"))


def test_card_api_serves_any_client_alone(card_api):
    card_api.stack("AS,10H")
    deck = f"{card_api.url}/api/deck/"
    deck_id = requests.get(deck + "new/shuffle/").json()["deck_id"]
    drawn = requests.get(f"{deck}{deck_id}/draw/?count=2").json()["cards"]
    assert [card["code"] for card in drawn] == ["AS", "0H"]
    assert card_api.requests == ["/api/deck/new/shuffle/", f"/api/deck/{deck_id}/draw/?count=2"]

    card_api.fault("error-429")
    assert requests.get(deck + "new/").status_code == 429
    card_api.fault("error-429", False)
    assert requests.get(deck + "new/").status_code == 200
    with pytest.raises(ValueError, match="no fault named 'wifi-off'"):
        card_api.fault("wifi-off")


def test_a_stack_that_the_shoe_cannot_hold_is_reported():
    with pytest.raises(SimulatorError, match="2 of AS"), CardApi() as card_api:
        card_api.stack("AS AS")
        requests.get(f"{card_api.url}/api/deck/new/shuffle/")


def test_the_manual_names_all_that_the_kit_offers():
    manual = (ROOT / "docs/testing.md").read_text()
    for_the_kit_itself = {"check_targets", "check_text_fitted", "describe", "press_until", "serve"}
    names = {name for name in dir(Player) + dir(CardApi) if not name.startswith("_")}
    assert [name for name in names - for_the_kit_itself if f"`{name}" not in manual] == []
