"""Both runtimes draw the same pixels."""

import random
import subprocess

import pytest

from sim.runtimes import RUNTIMES, micropython_executable
from sim.shim.cpython import framebuf

DRAWING = """
def draw(framebuf, calls):
    pixels = bytearray(2 * 21 * 13)
    canvas = framebuf.FrameBuffer(pixels, 21, 13, framebuf.RGB565)
    for name, arguments in calls:
        if name == "blit":
            bits, width, height, x, y, key, colours = arguments
            glyph = framebuf.FrameBuffer(bytearray(bits), width, height, framebuf.MONO_HLSB)
            palette = framebuf.FrameBuffer(bytearray(colours), 2, 1, framebuf.RGB565)
            arguments = glyph, x, y, key, palette
        elif name == "blit a mask":
            bits, width, height, stride, x, y, key, colours = arguments
            mask = framebuf.FrameBuffer(bytearray(bits), width, height, framebuf.GS4_HMSB, stride)
            palette = framebuf.FrameBuffer(bytearray(colours), 16, 1, framebuf.RGB565)
            name, arguments = "blit", (mask, x, y, key, palette)
        yield "%s %s" % (getattr(canvas, name)(*arguments), pixels.hex())
"""


def random_call(chance):
    x, y, x2, y2 = (chance.randint(-8, 28) for _ in range(4))
    width, height, colour = chance.randint(-2, 24), chance.randint(-2, 24), chance.getrandbits(16)
    colours = chance.randbytes(4)
    key = chance.choice([-1, int.from_bytes(colours[:2], "little")])
    glyph = chance.randbytes(24), chance.randint(1, 16), chance.randint(1, 12)
    mask = chance.randbytes(120), *glyph[1:], glyph[1] + chance.randint(0, 3)
    return chance.choice(
        [
            ("pixel", (x, y)),
            ("pixel", (x, y, colour)),
            ("fill", (colour,)),
            ("hline", (x, y, width, colour)),
            ("vline", (x, y, height, colour)),
            ("rect", (x, y, width, height, colour, chance.random() < 0.5)),
            ("fill_rect", (x, y, width, height, colour)),
            ("line", (x, y, x2, y2, colour)),
            ("blit", (*glyph, x, y, key, colours)),
            ("blit a mask", (*mask, x, y, key, colours + chance.randbytes(28))),
        ]
    )


def test_the_stand_in_for_framebuf_gives_the_real_ones_bytes(tmp_path):
    chance = random.Random(1)
    calls = [random_call(chance) for _ in range(2000)]
    program = tmp_path / "draw.py"
    program.write_text(f"import framebuf{DRAWING}for each in draw(framebuf, {calls}): print(each)")
    command = [micropython_executable(), "-X", "heapsize=8M", program]
    real = subprocess.check_output(command, text=True, timeout=60).splitlines()
    names = {}
    exec(DRAWING, names)
    for call, ours, theirs in zip(calls, names["draw"](framebuf, calls), real, strict=True):
        assert ours == theirs, call


def test_the_same_presses_give_the_same_pixels_on_both_runtimes(punto):
    def pictures(runtime):
        player = punto(runtime=runtime, cards="KS QH KS QD 9C 0D")
        player.wait(10_000)
        for button in "center", "top", "top", "top":
            player.press(button)
            yield player.picture()
        for page in "Roads", "History":
            player.menu(page)
            yield player.picture()
            player.leave_menu()

    on_cpython, on_micropython = (list(pictures(runtime)) for runtime in RUNTIMES)
    assert on_cpython == on_micropython


def test_the_stand_in_refuses_what_micropython_1_23_does():
    canvas = framebuf.FrameBuffer(bytearray(8), 2, 2, framebuf.RGB565)
    with pytest.raises(TypeError, match="only FrameBuffers"):
        canvas.blit((bytearray(2), 1, 1, framebuf.RGB565), 0, 0)
    with pytest.raises(TypeError, match="buffer"):
        framebuf.FrameBuffer(bytes(8), 2, 2, framebuf.RGB565)
