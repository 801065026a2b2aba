"""What the simulator's fakes skip over, on the real interpreter's own modules."""

import subprocess

from sim import build
from sim.runtimes import micropython_executable

POLLED_WHILE_IDLE = """
import gc, select, sys
from firmware.waits import Ready
keys = Ready(sys.stdin.buffer, select.POLLIN)
keys.ioctl(3, select.POLLIN)
gc.disable()
answers, before = 0, gc.mem_alloc()
for _ in range(100):
    answers += keys.ioctl(3, select.POLLIN)
print(answers, gc.mem_alloc() - before < 100)
"""


def test_waiting_for_a_key_allocates_nothing():
    command = [micropython_executable(), "-c", POLLED_WHILE_IDLE]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=build.PACKAGES, stdin=pipe, stdout=pipe) as process:
        assert process.stdout.read().split() == [b"0", b"True"]
