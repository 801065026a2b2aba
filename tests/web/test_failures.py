"""A failing service, no network, and crashes."""

from sim.web.site import site_files
from tests.web.tab import Tab, quick_context

CRASHES_AT_A_PRESS = """
from firmware.ui.screen import Screen

async def play(context):
    await context.ask(Screen(context.layout, "FINE"))
    1 // 0
"""

# With this, a download has failed by the time that the tab may start its chip.
SLOW_LOCK = """
const request = navigator.locks.request.bind(navigator.locks);
navigator.locks.request = (...values) =>
  new Promise((resolve) => setTimeout(resolve, 300)).then(() => request(...values));
"""


def wait_for_the_offline_copy(tab):
    tab.wait_until(lambda: tab.page.evaluate("Boolean(navigator.serviceWorker.controller)"))


def test_each_failure_of_the_service_is_named_and_the_game_goes_on(context, site, cards):
    tab = Tab(context, "about:blank", settle=False)
    for fault, headline in [
        ("closed", "Service unreachable"),
        ("cut-short", "Connection lost"),
        ("huge", "Bad reply"),
        ("error-500", "Service error"),
    ]:
        cards.faults = {fault}
        tab.log.clear()
        tab.page.goto(site.url)
        tab.wait_until(lambda: tab.events("trouble"))
        assert tab.events("trouble")[0]["text"].startswith(headline)
    tab.settle()
    assert tab.first_hand()["source"] == "local"

    cards.requests.clear()
    cards.faults = set()
    tab.reload()
    tab.wait_until(lambda: any("/draw/" in path for path in cards.requests))
    assert not any("/new/" in path for path in cards.requests)  # The deck from before is kept.


def test_it_plays_offline_and_a_new_build_replaces_the_old_but_keeps_the_save(
    browser, site, tmp_path
):
    tab = Tab(quick_context(browser), site.url)
    wait_for_the_offline_copy(tab)
    (old_cache,) = tab.page.evaluate("caches.keys()")
    site.files, site.card_service = {}, None
    tab.page.context.set_offline(True)
    tab.reload()
    coup = tab.first_hand()

    (tmp_path / "boom").mkdir()
    (tmp_path / "boom" / "game.py").write_text(CRASHES_AT_A_PRESS)
    site.files = site_files(site.url, "reference", tmp_path / "boom")
    tab.page.context.set_offline(False)
    tab.page.close()
    tab = Tab(tab.page.context, site.url)
    boot = tab.events("boot")[0]
    assert (boot["game"], boot["board"], boot["bankroll"]) == (
        "boom",
        "reference",
        coup["bankroll"],
    )
    tab.wait_until(lambda: old_cache not in tab.page.evaluate("caches.keys()"))

    # The new build is the one that works offline now. Its game crashes, as it was written to.
    site.files = {}
    tab.page.context.set_offline(True)
    tab.reload()
    tab.press("center")
    assert tab.screen["name"] == "ERROR"
    assert "ZeroDivisionError" in tab.events("crash")[0]["error"]
    tab.page.get_by_role("button", name="Details").click()
    assert 'game.py", line 6' in tab.page.inner_text("#crash-text")
    tab.page.get_by_role("button", name="Done").click()
    tab.press("top")
    assert not tab.page.get_by_role("button", name="Details").is_visible()
    assert tab.screen["name"] == "FINE"


def test_a_file_that_does_not_arrive_whole_shows_error_and_can_be_retried(browser, site):
    whole = dict(site.files)
    site.files = {path: whole[path] for path in whole if not path.endswith("panel.js")}
    context = quick_context(browser)
    context.add_init_script(SLOW_LOCK)
    tab = Tab(context, site.url, settle=False)
    tab.page.get_by_role("heading", name="ERROR").wait_for()

    site.files = {path: whole[path] for path in whole if not path.endswith("firmware.bin")}
    tab.page.reload()
    tab.wait_until(lambda: tab.events("crash"))

    for file, size in ("firmware.bin", 5000), ("micropython.js", 0), ("micropython.wasm", 5000):
        site.files = whole | {path: whole[path][:size] for path in whole if path.endswith(file)}
        tab.log.clear()
        tab.page.get_by_role("button", name="Restart").click()
        tab.wait_until(lambda: tab.events("crash"))
        tab.page.wait_for_load_state("networkidle")
        assert tab.page.get_by_role("heading", name="ERROR").is_visible()
        assert len(tab.events("crash")) == 1

    site.files = whole
    tab.page.get_by_role("button", name="Restart").click()
    tab.settle()
