"""The save in a browser's storage: power cuts, two tabs, refusals, and files in and out."""

from pathlib import Path

from firmware.storage import record
from sim.player import Player
from sim.simulator import Options, simulated
from sim.stacking import stacked
from tests.web.tab import Tab

RELEASE_1_SAVE = Path(__file__).parent.parent / "data" / "saves-v1" / "state"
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


def load(tab, path):
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Load save", exact=True).click()
    chooser.value.set_files(path)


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
    first.press_until("top", "REPLAY")
    assert second.log == []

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
    tab.hold("top")
    tab.choose("Games", "Sudoku")
    assert [tab.events("boot")[-1][key] for key in ("game", "bankroll")] == [
        "sudoku",
        coup["bankroll"],
    ]


def test_a_save_goes_to_a_board_and_comes_back_and_a_bad_one_changes_nothing(tab, tmp_path):
    coup = tab.first_hand()
    tab.page.get_by_role("button", name="Options").click()
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Download save").click()
    saved = download.value.path().read_bytes()

    on_flash = tmp_path / "flash" / "saves" / "state"
    on_flash.parent.mkdir(parents=True)
    on_flash.write_bytes(saved)
    with simulated(Options(data=tmp_path, seed=1)) as device:
        events = []
        device.console.on_event.append(events.append)
        Player(device).settle()
    assert (events[0]["event"], events[0]["bankroll"]) == ("boot", coup["bankroll"])

    stored = tab.stored()
    for name, content, reason in [
        ("empty", b"", "not a Punto save"),
        ("<b>picture.png", b"\x89PNG\r\n\xff\xfe", "not a Punto save"),
        ("torn", saved[:-20], "checksum"),
        ("newer", saved.replace(b"punto-save 1", b"punto-save 9"), "newer"),
        ("huge", saved.ljust(record.SIZE_LIMIT + 1), "at most 16,384 bytes"),
    ]:
        load(tab, {"name": name, "mimeType": "text/plain", "buffer": content})
        problem = tab.page.get_by_text(f"{name} was not loaded")
        assert reason in problem.text_content()
    assert tab.stored() == stored

    as_notepad_saves_it = b"\xef\xbb\xbf" + RELEASE_1_SAVE.read_bytes().replace(b"\n", b"\r\n")
    file = {"name": "state.txt", "mimeType": "text/plain", "buffer": as_notepad_saves_it}
    tab.answer_to(lambda: load(tab, file))
    bankroll = record.parse(RELEASE_1_SAVE.read_bytes())["bankroll"]
    assert bankroll == b"bankroll %d" % tab.events("boot")[-1]["bankroll"]
