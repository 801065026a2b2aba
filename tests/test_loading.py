"""The board runs the source as it is written, and unloads only what runs rarely."""

import ast
import re
import subprocess

import mpy_cross

from sim import build
from sim.runtimes import micropython_executable

# What an ESP32's MicroPython has built in, as far as Punto uses it.
STOCK_MODULES = {
    *("_thread", "array", "asyncio", "binascii", "errno", "esp32", "flashbdev", "framebuf", "gc"),
    *(
        "io",
        "json",
        "machine",
        "micropython",
        "network",
        "ntptime",
        "os",
        "socket",
        "struct",
        "sys",
    ),
    *("time", "tls", "vfs"),
}
ONLY_FOR_TYPES = {"collections", "typing"}

KEEPS_AN_OBJECT = {
    "game.py": """
import sys
from firmware.modules import Borrowed
from firmware.ui.screen import Screen

async def play(context):
    with Borrowed():
        from .counting import Counter
        counter = Counter()
    context.log("kept", count=counter.count(), is_loaded="games.mine.counting" in sys.modules)
    await context.ask(Screen(context.layout, "DONE"))
""",
    "counting.py": """
START = 41

class Counter:
    def count(self):
        return START + 1
""",
}

MEASURES_THE_HEAP = {
    "game.py": """
import gc
from firmware.ui.screen import Screen

async def play(context):
    gc.collect()
    context.log("heap", total=gc.mem_free() + gc.mem_alloc())
    await context.ask(Screen(context.layout, "DONE"))
""",
}

LOADS_A_PAGE = {
    "game.py": """
from firmware.ui.screen import Screen
from . import table

async def play(context):
    while True:
        await context.ask(Screen(context.layout, "TABLE"))
""",
    "menu.py": "def entries(context):\n    return [('Rare', '', '', 'pages.rare')]\n",
    "table.py": "from firmware import log\nlog.event('loaded', module='table')\n",
    "pages/__init__.py": "",
    "pages/rare.py": """
from firmware import log
log.event("loaded", module="rare")

async def show(context):
    return True
""",
}


def game_in(folder, sources):
    build.write_tree({name: text.encode() for name, text in sources.items()}, folder / "mine")
    return folder / "mine"


def test_each_file_is_compiled_by_plain_mpy_cross(tmp_path):
    output = tmp_path / "saves.mpy"
    arguments = "-s", "firmware.storage.saves", "-o", output, "firmware/storage/saves.py"
    assert mpy_cross.run(*arguments, cwd=build.PACKAGES).wait() == 0
    files = build.firmware_files()
    tree = build.contents(files, compiled=True)
    assert tree["firmware/storage/saves.mpy"] == output.read_bytes()
    assert {path.replace(".mpy", ".py") for path in tree} == set(files)


def test_a_driver_calls_a_boards_methods_by_their_own_names(tmp_path):
    build.write_tree(build.contents(build.firmware_files(), compiled=True), tmp_path)
    code = """
import sys
class NVS:
    def __init__(self, namespace): pass
    def __getattr__(self, name): return lambda *arguments: print(name)
class esp32:
    NVS = NVS
sys.modules["esp32"] = esp32
from firmware.drivers import nvs
nvs.leave([b"play"])
"""
    said = subprocess.check_output([micropython_executable(), "-c", code], cwd=tmp_path, text=True)
    assert said.split() == ["set_blob", "set_i32", "set_i32", "commit"]


def test_the_firmware_imports_only_what_a_board_has():
    imported = set()
    for name, path in build.firmware_files().items():
        for node in ast.walk(ast.parse(path.read_bytes())) if name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - STOCK_MODULES - ONLY_FOR_TYPES == {"firmware"}


def test_a_traceback_names_the_module_the_line_and_the_function(punto, tmp_path):
    player = punto(runtime="micropython", data=tmp_path, faults=["crash"], settle=False)
    player.device.stops_on_crash = False
    player.settle()
    report = (tmp_path / "flash/saves/crash.txt").read_text()
    line = int(re.search(r'"firmware.storage.saves", line (\d+), in attempt', report)[1])
    source = (build.PACKAGES / "firmware/storage/saves.py").read_text().splitlines()
    assert source[line - 1].strip() == "os.mkdir(SAVES)"


def test_an_object_goes_on_working_after_its_module_was_borrowed(punto, runtime, tmp_path):
    (kept,) = punto(runtime=runtime, game=game_in(tmp_path, KEEPS_AN_OBJECT)).events("kept")
    assert (kept["count"], kept["is_loaded"]) == (42, False)


def test_a_game_stays_loaded_under_the_menu_and_a_page_does_not(punto, runtime, tmp_path):
    player = punto(runtime=runtime, game=game_in(tmp_path, LOADS_A_PAGE))
    player.menu("Rare")
    player.menu("Rare")
    assert [event["module"] for event in player.events("loaded")] == ["table", "rare", "rare"]


def test_a_start_that_leaves_the_radio_alone_gets_its_share_of_the_heap_too(punto, tmp_path):
    player = punto(runtime="micropython", heap=112_000, game=game_in(tmp_path, MEASURES_THE_HEAP))
    stats = player.stats()
    assert 159_500 <= player.events("heap")[0]["total"] <= 160_000
    assert 159_500 <= stats["heap_used"] + stats["heap_free"] <= 160_100
    assert stats["heap_free"] >= 40_000
