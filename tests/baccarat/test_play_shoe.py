"""Where the cards come from, and the ritual of the shoe."""

import json

from firmware.cards import card
from firmware.games.baccarat.rules import burn_count
from sim.card_server import CardServer
from tests.baccarat.hands import BANKER_NATURAL, PLAYER_NATURAL, seated
from tests.playing import playing


def saved_shoe(data):
    lines = (data / "flash/saves/state").read_text().splitlines()
    letters = json.loads(dict(line.split(" ", 1) for line in lines)["game.baccarat.shoe"])[0]
    return [card.LETTERS.index(letter) for letter in letters]


def test_the_burn_card_is_shown_and_says_how_many_follow_it(punto, tmp_path):
    player = punto(data=seated(tmp_path, results="B", left=0))
    shoe = saved_shoe(tmp_path)
    burnt = burn_count(shoe[0])
    player.expect(card.code(shoe[0]).replace("0", "10"), f"this and {burnt} more")
    player.menu("Status")
    player.expect(f"Cards left: {415 - burnt}")
    player.leave_menu()
    player.press("center", "top")
    player.menu("Status")
    player.expect(f"Cards left: {411 - burnt}")  # Four more lie on the table.
    player.leave_menu()
    coup = player.hand()
    dealt = [coup["player"][0], coup["banker"][0], coup["player"][1], coup["banker"][1]]
    assert dealt == [card.code(each) for each in shoe[1 + burnt : 5 + burnt]]


def test_the_last_hand_is_announced_and_a_new_shoe_follows(punto, tmp_path):
    data = seated(tmp_path, f"{PLAYER_NATURAL} {BANKER_NATURAL}", results="BB", left=18)
    player = punto(runtime="micropython", data=data)
    player.press("center")
    assert not player.sees("Last hand")
    player.hand()
    player.press("top")
    player.expect("Last hand of the shoe")
    assert player.hand()["shoe"] == 1
    player.press("bottom")
    assert player.screens()[-2:] == ["SHUFFLE", "BET"]
    player.expect("Standard", "Help is in the menu", "burn")
    player.press("center")
    assert player.hand()["shoe"] == 2


def test_a_shoe_costs_two_requests_and_the_deck_id_outlasts_a_restart(punto):
    player = punto()
    requests = player.hardware.stand_in.requests
    player.wait(10_000)
    assert len(requests) == 4  # This shoe and the next.
    player.press("center")
    first = player.hand()
    player.power_cut()
    player.wait(10_000)
    assert len(requests) == 4
    player.menu("New shoe")
    player.wait(10_000)
    player.press("center")
    second = player.hand()
    assert (second["shoe"], second["source"], second["deck_id"]) == (2, "api", first["deck_id"])
    assert len(requests) == 6
    assert all(first["deck_id"] in path for path in requests[1:])
    player.menu("Status")
    player.expect("Wi-Fi: Simulator", "Cards: online", first["deck_id"], "Cards left", "Version")


def test_another_service_lets_the_shoe_go_on_but_never_sees_its_deck_id(punto, tmp_path):
    with playing(data=tmp_path) as player:
        player.press("center")
        first = player.hand()
    with CardServer(seed=2) as other:
        player = punto(data=tmp_path, api=other.url)
        player.expect("hand 2")
        player.press("center")
        assert player.hand()["deck_id"] == first["deck_id"]
        player.menu("New shoe")
        player.press("center")
        third = player.hand()
    assert (third["source"], third["shoe"]) == ("api", 2)
    assert third["deck_id"] in other.requests[1]
    assert not any(first["deck_id"] in path for path in other.requests)


def test_a_skipped_wait_gives_a_local_shoe_that_yields_if_untouched(punto):
    player = punto(faults=["slow"], settle=False)
    assert player.device.run(1000, lambda: player.screen == "WAIT")
    player.press("center")
    player.expect("offline", "Bet on Player")
    player.wait(30_000)
    player.expect("online")
    player.press("center")
    coup = player.hand()
    assert (coup["source"], coup["shoe"]) == ("api", 1)


def test_a_local_shoe_that_has_been_dealt_from_is_played_out(punto):
    player = punto(faults=["refused"])
    player.press("center")
    player.hand()
    player.fault("refused", False)
    player.wait(60_000)
    coup = player.hand()
    assert (coup["source"], coup["deck_id"], coup["shoe"]) == ("local", None, 1)


def test_with_a_two_second_service_only_the_first_shoe_is_waited_for(punto):
    player = punto(faults=["slow"])
    for shoe in 1, 2, 3:
        player.device.run(100)
        assert "+" in player.text  # The next shoe is on its way.
        player.tap("center")
        assert "10" in player.text
        assert [player.hand()["source"] for _ in range(2)] == ["api", "api"]
        assert player.events("coup")[-1]["shoe"] == shoe
        player.wait(5000)
        player.menu("New shoe")
    assert player.screens().count("WAIT") == 1


def test_the_menu_cannot_take_back_a_fresh_start_between_two_shoes(punto, tmp_path):
    player = punto(data=seated(tmp_path, BANKER_NATURAL, bankroll=1000))
    player.press("center")
    player.hand()
    player.menu("New shoe")
    player.tap("top")
    assert player.screens()[-2:] == ["BROKE", "SHUFFLE"]
    player.menu("Pace")
    player.leave_menu()
    player.expect("Credits 1,000", "A new shoe burns")


def test_leaving_the_menu_does_not_cut_short_a_screen_that_passes_by_itself(punto):
    player = punto(cards=BANKER_NATURAL)
    player.menu("Pace")
    player.leave_menu()
    player.press("center")
    player.tap("top")
    assert player.device.run(5000, lambda: player.screen == "DEAL")
    player.hold("top")
    player.tap("top", 700)
    player.device.run(600)
    assert player.screens()[-3:] == ["DEAL", "MENU", "DEAL"]
