"""The board runs the source as it is written, and unloads code only when it has to."""

import ast
import re
import subprocess

import mpy_cross
import pytest

from sim import build
from sim.runtimes import micropython_executable

# What an ESP32's MicroPython has built in, as far as Punto uses it.
STOCK_MODULES = {
    *("_thread", "array", "asyncio", "binascii", "errno", "esp32", "flashbdev", "framebuf", "gc"),
    *("json", "machine", "micropython", "network", "ntptime", "os", "socket", "struct", "sys"),
    *("time", "tls", "vfs"),
}
ONLY_FOR_TYPES = {"collections", "io", "typing"}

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

USES_PARTS = {
    "game.py": """
from firmware.ui.screen import Screen

async def play(context):
    while True:
        side = await context.ask(Screen(context.layout, "PICK"))
        if side in ("top", "bottom"):
            context.log("size", size=len(context.part(side).BULK))
""",
    **{
        f"{side}.py": f"from firmware import log\nlog.event('loaded', part={side!r})\n"
        "BULK = [bytes(200) for _ in range(80)]\n"
        for side in ("top", "bottom")
    },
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

HAS_A_PART_TOO_LARGE = {
    "game.py": """
import sys
from firmware.ui.screen import Screen

async def play(context):
    try:
        context.part("huge")
    except MemoryError:
        context.log("left", names=[name for name in sys.modules if name.startswith("games.mine.")])
    await context.ask(Screen(context.layout, "DONE"))
""",
    "helper.py": "SIZE = 50_000\n",
    "huge.py": "from .helper import SIZE\nBULK = bytes(SIZE)\n",
}

HOLDS_AN_ENDED_TASK = {
    "game.py": """
import asyncio, gc
from firmware.modules import letting_go
from firmware.ui.screen import Screen

async def job():
    bulk = bytes(20_000)
    await asyncio.sleep_ms(5000)

async def play(context):
    for start in context.device.tasks.start, lambda job: asyncio.create_task(letting_go(job)):
        task = start(job())
        await asyncio.sleep_ms(10)
        gc.collect()
        during = gc.mem_alloc()
        task.cancel()
        await asyncio.sleep_ms(10)
        await context.device.parts.start_afresh()
        context.log("freed", size=during - gc.mem_alloc())
    await context.ask(Screen(context.layout, "DONE"))
""",
}


def game_in(folder, sources):
    build.write_tree({name: text.encode() for name, text in sources.items()}, folder / "mine")
    return folder / "mine"


def test_each_file_is_compiled_by_plain_mpy_cross(tmp_path):
    output = tmp_path / "saves.mpy"
    arguments = "-O3", "-s", "firmware.storage.saves", "-o", output, "firmware/storage/saves.py"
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


def test_a_traceback_names_the_module_and_the_function(punto, tmp_path):
    player = punto(runtime="micropython", data=tmp_path, faults=["crash"], settle=False)
    player.device.stops_on_crash = False
    player.settle()
    report = (tmp_path / "flash/saves/crash.txt").read_text()
    assert re.search(r'"firmware.storage.saves", line \d+, in attempt', report)


def test_an_object_goes_on_working_after_its_module_was_borrowed(punto, runtime, tmp_path):
    (kept,) = punto(runtime=runtime, game=game_in(tmp_path, KEEPS_AN_OBJECT)).events("kept")
    assert (kept["count"], kept["is_loaded"]) == (42, False)


@pytest.mark.parametrize(("heap", "loads"), [(1_000_000, 1), (112_000, 2)])
def test_parts_are_unloaded_only_when_the_heap_is_short(punto, tmp_path, heap, loads):
    player = punto(runtime="micropython", heap=heap, game=game_in(tmp_path, USES_PARTS))
    player.press("top", "top", "bottom", "bottom", "top", "bottom")
    assert [event["part"] for event in player.events("loaded")].count("top") == loads
    assert len(player.events("size")) == 6


def test_a_part_that_does_not_fit_leaves_nothing_loaded(punto, tmp_path):
    player = punto(runtime="micropython", game=game_in(tmp_path, HAS_A_PART_TOO_LARGE))
    assert [event["names"] for event in player.events("left")] == [["games.mine.game"]]


def test_the_firmware_gets_the_heap_that_was_asked_for(punto, tmp_path):
    """An ESP32's `micropython.mem_info()` says "total: 112000" once its heap has doubled."""
    player = punto(runtime="micropython", heap=112_000, game=game_in(tmp_path, MEASURES_THE_HEAP))
    assert 111_500 <= player.events("heap")[0]["total"] <= 112_000


def test_a_task_that_has_ended_keeps_nothing_alive(punto, tmp_path):
    game = game_in(tmp_path, HOLDS_AN_ENDED_TASK)
    player = punto(runtime="micropython", heap=1_000_000, game=game, faults=["wifi-unset"])
    assert [event["size"] > 10_000 for event in player.events("freed")] == [True, True]
