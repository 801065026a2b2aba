import pytest

from tests.blackjack.rounds import CLASSIC, play_briskly, ranks_of


def test_every_rule_and_payout(sit, runtime):
    player = sit("classic", "".join(row[0] for row in CLASSIC.values()), runtime=runtime)
    for rule, (_, keys, hands, dealer, net, words) in CLASSIC.items():
        player.press_until("top", "BET")
        play_briskly(player, keys)
        logged = player.events("round")[-1]
        assert (ranks_of(logged["hands"]), ranks_of([logged["dealer"]])) == (hands, dealer), rule
        assert (logged["net"], logged["bankroll"]) == (100 * net, 100_000)
        player.expect(words)
    screens = [name for name in player.screens() if name != "WAIT"]
    assert screens[:7] == ["INTRO", "BETTING", "BET", "RESULT", "BET", "PLAY", "RESULT"]
    player.expect("Classic +15")


def test_without_bets_a_result_gives_the_margin(sit, runtime):
    player = sit("classic", "K9Q8 J08K", runtime=runtime)
    player.press("top", "bottom", "top", "bottom")
    player.expect("WON BY 3")
    player.press("top", "bottom")
    player.expect("LOST BY 2")
    assert "BET" not in player.screens()
    assert [logged["net"] for logged in player.events("round")] == [0, 0]


def test_one_deck_lasts_until_sixteen_cards_are_left(sit):
    player = sit("classic", runtime="micropython")
    player.press("top", "bottom")
    while player.screen != "SHUFFLE":
        player.press("bottom" if player.screen == "PLAY" else "top")
    player.expect("all 52 cards")
    dealt = [logged["hands"][0] + logged["dealer"] for logged in player.events("round")]
    assert sum(map(len, dealt[:-1])) < 52 - 16
    assert len({card for cards in dealt for card in cards}) == sum(map(len, dealt)) >= 52 - 16


@pytest.mark.parametrize(("by", "runtime"), [("key", "cpython"), ("button", "micropython")])
def test_view_value_info_and_exit(sit, runtime, by):
    def ask_for(label):
        if by == "key":
            player.key(label[0])
        else:
            player.press("top")
            player.choose(label)

    player = sit("classic", "A96", runtime=runtime)
    player.press_until("top", "PLAY")
    ask_for("View value")
    player.expect("Hand value: 7/17")
    ask_for("Info")
    player.press("bottom")
    player.expect("h hit, s stand")
    player.press("top")
    assert player.screen == "PLAY"
    ask_for("Exit")
    player.choose("Blackjack")
    player.expect("YOU 7/17")


def test_exit_between_rounds_ends_the_game(sit):
    player = sit("classic", "A9K")
    player.press_until("top", "RESULT")
    player.key("e")
    player.choose("Blackjack")
    assert player.screen == "INTRO"
    player.press_until("top", "BET")
    assert "Classic" in player.text


def test_a_bet_can_be_typed(sit, runtime):
    player = sit("classic", "A9K", runtime=runtime)
    player.press_until("top", "BET")
    for typed, complaint in (
        ("-5", "cannot be negative"),
        ("ten", "not a number"),
        (".", "not a number"),
        ("1.234", "two decimals"),
        ("9" * 20, "limit is 5,000"),
    ):
        player.key(typed)
        player.press("center")
        player.expect(complaint, "Try again")
    for leave in "center", "bottom":  # Nothing, and cancel.
        player.press(leave)
        player.expect("YOUR BET 0")
        player.key("7")
    player.key(".25")
    player.press("top")
    assert player.events("round")[0]["net"] == 1087


def test_each_answer_to_the_betting_question_shows(sit):
    player = sit("classic")
    player.press("top")
    pictures = {player.picture().tobytes()}
    for button, answer in ("center", "Betting is on"), ("bottom", "Betting is off"):
        player.press(button)
        player.expect(answer)
        pictures.add(player.picture().tobytes())
    assert len(pictures) == 3
