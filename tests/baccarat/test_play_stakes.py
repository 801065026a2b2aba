"""The tray, doubling and halving, side bets one at a time, records, and taking a new shoe back."""

from tests.baccarat.hands import BANKER_NATURAL, BOTH_DRAW, PLAYER_NATURAL, TIE, seated


def test_top_four_times_and_bottom_puts_500_on_banker(punto):
    player = punto()
    player.press("top", "center")  # One stray press has changed nothing.
    player.expect("Chip 10", "PLAYER 10")
    player.hold("bottom")
    player.press("top", "top", "top", "top", "bottom")
    assert player.hand()["bets"] == {"banker": 50_000}


def test_holds_and_the_menu_double_and_halve_within_the_limits(punto, tmp_path):
    cards = f"{TIE} " * 9
    player = punto(data=seated(tmp_path, cards, 700_000, {"big": 100}, chip=500))

    def stake_after(action, what):
        action(what)
        assert player.screen == "DEAL"
        return player.hand()["bets"]["player"] // 100

    player.press("center", "center", "center")
    player.hand()
    assert stake_after(player.hold, "center") == 3000
    assert [stake_after(player.hold, "bottom") for _ in range(4)] == [1500, 750, 375, 187]
    assert [stake_after(player.menu, item) for item in ("Double", "Half")] == [374, 187]


def test_side_bets_have_their_own_chip_and_come_down_one_at_a_time(punto):
    player = punto()
    player.menu("Bets", "Lucky 6", "Side chip", "Side chip", "Player Pair", "Done")
    player.hold("center")
    player.press("bottom")
    player.expect("Lucky 6: 10", "Player Pair: 5", "TIE 5", "BANKER 10")
    player.menu("Bets", "Lower or remove", "Lower Lucky 6", "Remove Player Pair", "Done")
    player.power_cut()
    player.hold("center")
    assert player.hand()["bets"] == {"lucky6": 500, "tie": 1000}


def test_a_result_looks_like_what_it_is_and_a_press_skips_its_show(punto):
    player = punto(cards=f"{PLAYER_NATURAL} {BANKER_NATURAL} {TIE} {TIE} {TIE}")

    def banner_colours():
        player.hand()
        return tuple(player.picture().getpixel((x, 106)) for x in (2, 4))  # Its edge and its fill.

    def ms_until(screen, *taps):
        started = player.hardware.clock.now
        for button in taps:
            player.tap(button)
        assert player.device.run(9000, lambda: player.screen == screen)
        return player.hardware.clock.now - started

    player.press("center")
    looks = [banner_colours() for _ in range(3)]
    player.press("bottom")
    player.hold("center")
    assert len({*looks, banner_colours()}) == 4  # A win, a loss, a push and a big win.

    assert ms_until("DEAL", "top", "center", "center") < 1000  # Dealing takes two seconds.
    player.settle()
    assert ms_until("THIRD", "top") < 500
    assert ms_until("FINAL", "top", "center") < 700  # So does a celebration, nearly.
    player.expect("Credits 1,160")


def test_the_credits_count_up_only_once_the_payout_is_saved(punto, tmp_path):
    player = punto(data=seated(tmp_path, BANKER_NATURAL), faults=["wifi-unset"])
    player.press("top", "top", "top", "bottom", "top")
    player.tap("top")
    headers = []  # Each with whether the hand had been saved and logged by then.
    for _ in range(150):
        player.device.run(20)
        header = player.picture().crop((0, 0, 40, 13)).tobytes(), bool(player.events("coup"))
        if header not in headers:
            headers.append(header)
    assert [is_saved for _, is_saved in headers].count(False) == 1
    assert len(headers) >= 8
    assert player.device.console.screen["outcome"] == "win"


def test_records_are_announced_and_outlast_a_restart(punto):
    wins = f"{PLAYER_NATURAL} {TIE} {PLAYER_NATURAL} {BANKER_NATURAL} {PLAYER_NATURAL}"
    player = punto(cards=f"{wins} {PLAYER_NATURAL}")
    player.press("center")
    for news in "top bankroll", "Push", "run of 2", "You lost", "You won":
        player.hand()
        player.expect(news)
    player.hold("center")
    player.hand()
    player.expect("New record: biggest win")
    player.power_cut()
    player.menu("Records")
    player.expect("Highest bankroll 1,040 Biggest win 20 Longest run 2")
    player.expect("Hands this sitting 6 Net this sitting +40")
    player.press("bottom", "bottom")  # A double tap lands on No.
    player.expect("Hands this sitting 6")
    player.press("bottom", "top")
    player.expect("Longest run 2 Hands this sitting 0")


def test_the_graph_marks_a_fresh_start_and_does_not_climb_to_it(punto, tmp_path):
    player = punto(data=seated(tmp_path, f"{BANKER_NATURAL} {BANKER_NATURAL}", 1000))
    player.press("center")
    player.hand()
    player.press("top", "top", "center")
    player.hand()
    player.menu("History")
    player.expect("Fresh start", "0 to 1,000")
    halfway_up = player.picture().crop((52, 92, 116, 102)).getcolors()  # Past the words.
    assert len(halfway_up) == 2  # The ground and the dotted mark, and no line.


def test_new_shoe_can_be_taken_back_until_the_next_deal(punto, tmp_path):
    cards = f"{BOTH_DRAW} {PLAYER_NATURAL}"
    player = punto(data=seated(tmp_path, cards, results="BBP"), faults=["wifi-unset"])
    player.menu("Table", "Rules", "New shoe")
    player.expect("EZ")
    player.menu("Take back")
    player.power_cut()
    player.expect("Standard", "P 1 B 2 T 0")
    player.press("bottom")
    coup = player.hand()
    assert (coup["player"], coup["net"], coup["shoe"]) == (["2S", "0H", "4D"], 950, 1)

    player.menu("Table", "Pace", "Pace", "Pace")
    player.press("bottom")
    player.tap("center")  # New shoe is next to Pace.
    assert player.device.run(2000, lambda: player.screen == "SHUFFLE")
    player.hold("center")
    player.press("center")
    assert player.hand()["player"] == ["4S", "5D"]

    player.menu("New shoe")
    player.press("center")
    player.hand()
    player.hold("top")
    assert not player.sees("Take back")
