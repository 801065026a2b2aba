"""The page's costs in a headless Chromium, and a check of the model of board bytes.

It exits with status 1 if the desktop's `heap_used` is more than a tenth below what the same presses
take on the browser's interpreter, which is 32-bit as a board is.
"""

import statistics
import sys
import time
import zlib
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, CDPSession
from rich.console import Console
from rich.table import Table

from sim.card_server import CardServer
from sim.heap import in_board_bytes
from sim.player import Player
from sim.simulator import Options, simulated
from sim.web.server import SiteServer
from sim.web.site import DEFAULT_BOARD, site_files
from tests.browser import chromium
from tests.web.tab import KEYS, Tab, quick_context

PROBES = Path(__file__).with_name("browser_probes.js")
LEAST_SHARE = 0.9

_SEED = 1
_VISITS = 5
_HANDS = 500
_WARM_UP_HANDS = 100  # The journal, the roads and the interned names are still growing till then.
_IDLE_S = 20
# With this much memory the firmware draws through a whole frame. The model is for a board without
# PSRAM, which has no such buffer, so the comparison leaves it out on both sides.
_FRAME_BYTES = 2 * 320 * 240
_PRESSES = {
    "baccarat": ["center", *["top"] * 16],
    "blackjack": ["center", "top"] * 8,
    "sudoku": ["center", "bottom", "center", "top"] * 2,
}

Figures = dict[str, str]


def first_visit(browser: Browser, site: SiteServer) -> Figures:
    times = []
    for _ in range(_VISITS):
        with _probed(browser) as context:
            tab = Tab(context, site.url)
            times.append(tab.page.evaluate("probes.firstReadyAt"))
            tab.first_hand()
            cards = tab.page.evaluate("probes.cardBytes")
    size = sum(map(len, site.files.values()))
    (image,) = (content for path, content in site.files.items() if path.endswith("firmware.bin"))
    unpacked = size - len(image) + len(zlib.decompress(image))
    return {
        "The whole site, with no HTTP compression, bytes": f"{size:,}",
        "The same with the firmware's image unpacked": f"{unpacked:,}",
        "Two shoes from the service, bytes": f"{cards:,}",
        "First visit to playable, ms: median, worst": _median_and_worst(times),
    }


def presses(browser: Browser, site: SiteServer) -> Figures:
    """Each press is kept down for a tenth of a second, as a person's is."""
    with _probed(browser) as context:
        tab = Tab(context, site.url)
        tab.page.wait_for_timeout(1000)
        for button in ["center", "top", "top", "top", "top", "bottom"] * 8:
            tab.answer_to(lambda key=KEYS[button]: tab.page.keyboard.press(key, delay=100))
        waits = tab.page.evaluate("probes.waits")
    return {
        "Pressing to the label's mark, ms: median, worst": _median_and_worst(waits["keydown"]),
        "Letting go to the answer, ms: median, worst": _median_and_worst(waits["keyup"]),
    }


def long_sitting(browser: Browser, site: SiteServer) -> Figures:
    """The firmware's pauses are skipped, or this would take half an hour."""
    figures = {}
    with quick_context(browser) as context:
        context.add_init_script(path=PROBES)
        tab = Tab(context, site.url)
        tools = context.new_cdp_session(tab.page)
        tab.first_hand()
        for hands in _WARM_UP_HANDS, _HANDS:
            while len(tab.events("coup")) < hands:
                tab.press("top")
            tab.press_until("top", "REPLAY")
            python = _live_heap(tab, tools)
            tools.send("Runtime.discardConsoleEntries")
            script = tools.send("Runtime.getHeapUsage")["usedSize"]
            wasm = tab.page.evaluate("probes.interpreter._module.HEAPU8.length")
            figures[f"After {hands} hands, KB: Python, JavaScript, WebAssembly"] = ", ".join(
                f"{size // 1000:,}" for size in (python, script, wasm)
            )
    return figures


def at_rest(browser: Browser, site: SiteServer) -> Figures:
    """A headless browser never hides a page. Hiding it could only slow its timers further."""
    with browser.new_context() as context:
        tab = Tab(context, site.url)
        tab.first_hand()
        tab.page.wait_for_timeout(5000)
        tools = browser.new_browser_cdp_session()
        before = _processor_seconds(tools)
        time.sleep(_IDLE_S)
        used = _processor_seconds(tools) - before
    return {"Idle, share of one core, all of the browser's processes": f"{used / _IDLE_S:.2%}"}


def measured_heap(browser: Browser, site: SiteServer, game: str) -> int:
    with CardServer(seed=_SEED) as cards, _probed(browser) as context:
        site.card_service = cards.url
        tab = Tab(context, site.url)
        if game != "baccarat":
            tab.hold("top")
            tab.choose("Games", game.capitalize())
        tab.page.wait_for_timeout(1000)
        tools = context.new_cdp_session(tab.page)
        heaps = []
        for button in _PRESSES[game]:
            tab.press(button)
            heaps.append(_live_heap(tab, tools))
    return max(heaps) - _FRAME_BYTES


def modelled_heap(game: str) -> int:
    with simulated(Options(DEFAULT_BOARD, "micropython", seed=_SEED)) as device:
        player = Player(device)
        player.settle()
        if game != "baccarat":
            player.hold("top")
            player.choose("Games", game)
        player.wait(5000)
        heaps = []
        for button in _PRESSES[game]:
            player.press(button)
            heaps.append(device.stats()["heap_used"] or 0)
    return max(heaps) - in_board_bytes(_FRAME_BYTES)


def _probed(browser: Browser) -> BrowserContext:
    context = browser.new_context()
    context.add_init_script(path=PROBES)
    return context


def _live_heap(tab: Tab, tools: CDPSession) -> int:
    """Python's objects that were passed to JavaScript live until JavaScript has collected too."""
    tools.send("HeapProfiler.collectGarbage")
    tab.page.wait_for_timeout(50)
    return int(tab.page.evaluate("probes.liveHeap() - probes.ownLibraries"))


def _processor_seconds(tools: CDPSession) -> float:
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def _median_and_worst(values: list[float]) -> str:
    return f"{statistics.median(values):,.0f}, {max(values):,.0f}"


def main() -> int:
    costs = Table("Figure", DEFAULT_BOARD)
    heaps = Table("Most live heap, bytes", "Measured, 32-bit", "Modelled", "Modelled / measured")
    shares = []
    with SiteServer() as site, CardServer(seed=_SEED) as cards, chromium() as browser:
        site.files, site.card_service = site_files(site.url), cards.url
        for measure in first_visit, presses, long_sitting, at_rest:
            for row in measure(browser, site).items():
                costs.add_row(*row)
        for game in _PRESSES:
            measured, modelled = measured_heap(browser, site, game), modelled_heap(game)
            shares.append(modelled / measured)
            heaps.add_row(game, f"{measured:,}", f"{modelled:,}", f"{shares[-1]:.2f}")
    Console(width=110).print(costs, heaps)
    if min(shares) < LEAST_SHARE:
        print("The model of board bytes is more than a tenth too low.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
