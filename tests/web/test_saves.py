"""The save in a browser's storage: power cuts, two tabs and refusals."""

from sim.backup import format as backup
from sim.stacking import stacked
from tests.web.tab import Tab

BANKER_WINS = ["2S", "9H", "3D", "KC"]

FILL_THE_STORAGE = """
for (let size = 1 << 22, item = 0; size; ) {
  try { localStorage.setItem(`filler ${item++}`, "x".repeat(size)); } catch { size >>= 1; }
}
"""
FORBID_STORAGE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});
"""
WITHOUT_LOCKS = "delete Navigator.prototype.locks"


def says_not_saved(tab):
    return "NOT SAVED" in " ".join(tab.screen["text"])


def test_a_hand_that_was_seen_is_settled_once_after_a_reload_or_a_closed_tab(context, site, cards):
    cards.stack = lambda shoe: stacked(shoe, BANKER_WINS, with_burn=True)
    tab = Tab(context, site.url)
    start = tab.events("boot")[0]["bankroll"]
    tab.press("center")
    tab.press("top")
    assert (tab.screen["name"], tab.events("coup")) == ("DEAL", [])
    tab.reload()
    assert tab.events("boot")[-1]["bankroll"] == start - 1000
    tab.page.close()

    tab = Tab(context, site.url)
    tab.press_until("top", "REPLAY")
    (coup,) = tab.events("coup")
    assert (coup["player"], coup["banker"]) == (["2S", "3D"], ["9H", "KC"])
    assert coup["bankroll"] == start - 1000
    assert sum("/new/" in path for path in cards.requests) == 1


def test_a_second_tab_waits_and_can_take_over(context, site):
    first = Tab(context, site.url)
    first.press("center")
    second = Tab(context, site.url, settle=False)
    play_here = second.page.get_by_role("button", name="Play here")
    play_here.wait_for()
    second.page.keyboard.press("ArrowDown")
    first.reload()  # The waiting tab is next in line for the lock, and must not get the game.
    first.press("center")
    first.press_until("top", "REPLAY")
    assert second.log == []
    assert "1 hand of" in backup.summary(backup.unpack(second.download()))

    play_here.click()
    second.settle()
    assert second.events("boot")[0]["bankroll"] == first.events("coup")[0]["bankroll"]
    first.page.get_by_role("button", name="Play here").wait_for()
    coup = second.first_hand()

    second.page.close()
    first.settle()
    assert first.events("boot")[-1]["bankroll"] == coup["bankroll"]


def test_on_plain_http_with_no_locks_the_older_tab_stops(context, site):
    context.add_init_script(WITHOUT_LOCKS)
    first = Tab(context, site.url)
    first.press("center")
    second = Tab(context, site.url)
    coup = second.first_hand()
    first.page.keyboard.press("ArrowUp")
    first.page.get_by_role("button", name="Play here").click()
    first.settle()
    assert first.events("boot")[-1]["bankroll"] == coup["bankroll"]
    second.wait_until(lambda: second.state() == "off")


def test_full_storage_shows_not_saved_until_there_is_room(tab):
    tab.page.evaluate(FILL_THE_STORAGE)
    tab.first_hand()
    assert says_not_saved(tab)
    assert "full" in tab.events("trouble")[0]["text"]
    assert "1 hand of" in backup.summary(backup.unpack(tab.download()))

    tab.page.evaluate(
        "for (const key in localStorage) if (/^filler/.test(key)) delete localStorage[key]"
    )
    tab.press_until("top", "REPLAY")
    assert not says_not_saved(tab)
    tab.reload()
    assert tab.events("boot")[-1]["bankroll"] == tab.events("coup")[-1]["bankroll"]


def test_forbidden_storage_shows_not_saved_and_plays_on(context, site):
    context.add_init_script(FORBID_STORAGE)
    tab = Tab(context, site.url)
    coup = tab.first_hand()
    assert coup["source"] == "api"
    assert says_not_saved(tab)
    files = backup.unpack(tab.download())
    assert b"bankroll %d\n" % coup["bankroll"] in files["state"]
    assert files["baccarat.log"].startswith(b"1 1 ")

    tab.page.get_by_role("button", name="Options").click()
    tab.answer_to(lambda: tab.page.select_option("#board", "reference"))
    tab.page.get_by_role("button", name="Done").click()
    boot = tab.events("boot")[-1]
    assert (boot["board"], boot["bankroll"]) == ("reference", coup["bankroll"])
    assert says_not_saved(tab)

    errors = []
    tab.page.on("pageerror", errors.append)
    tab.hold("top")
    tab.choose("Games", "Sudoku")
    assert [tab.events("boot")[-1][key] for key in ("game", "bankroll")] == [
        "sudoku",
        coup["bankroll"],
    ]
    assert (errors, tab.printed) == ([], [])
