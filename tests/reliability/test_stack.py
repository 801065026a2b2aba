"""An ESP32 has 15 KB of stack for Python, and the desktop has far more.

CPython nests calls and imports as a source install does, which is deeper than a compiled one.
"""

import re

from sim import runtimes
from tests.reliability.helpers import rest, write_config

CALL_BYTES = 330  # An ESP32 with 50 KB of stack was reported to manage 154 calls.
CALLS_PER_IMPORT = 3  # An estimate: the module's own frame, and the loader's.
ROOM = 15 * 1024 - 4096  # The compiler, littlefs and mbedTLS run on top of the deepest call.

PROBE = f"""
import os, sys
deepest = 0
def probe(frame, event, _):
    global deepest
    depth = 0
    while frame and event == "call":
        code, frame = frame.f_code, frame.f_back
        if "firmware" in code.co_filename.split(os.sep):
            depth += {CALLS_PER_IMPORT} if code.co_name == "<module>" else 1
    if depth > deepest:
        deepest = depth
        os.write(2, b"depth %d\\n" % depth)
sys.setprofile(probe)
"""


def test_the_deepest_call_fits_the_boards_stack(punto, monkeypatch, tmp_path):
    plain = runtimes.play_command

    def probed(*arguments):
        *start, code = plain(*arguments)
        return [*start, PROBE + code]

    monkeypatch.setattr(runtimes, "play_command", probed)
    write_config(tmp_path, b"[" * 20)
    player = punto(data=tmp_path)
    player.press_until("top", "BET")
    rest(player)
    player.press("center")
    player.hand()
    player.menu("Roads")
    deepest = 1 + int(re.findall(r"depth (\d+)", player.device.output())[-1])  # And main.py.
    assert deepest * CALL_BYTES <= ROOM
