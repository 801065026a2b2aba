"""Records the README's animation from the simulator: `python -m art.demo`."""

import os
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from PIL import Image

from sim.frontends.handheld import Handheld
from sim.player import Player
from sim.simulator import Options, simulated

OUTPUT = Path(__file__).parent.parent / "docs" / "demo.gif"
_FRAME_MS = 50
_HANDS_BEFORE = 34  # So that the scoreboard has something on it.


def record() -> list[Image.Image]:
    frames: list[Image.Image] = []
    pygame.font.init()
    with simulated(Options(seed=7)) as device:
        player, hardware = Player(device), device.hardware
        handheld = Handheld(hardware.board, 3, "Cards come from a stand-in server on this computer")
        surface = pygame.Surface(handheld.size)
        player.settle()
        player.press("bottom")
        for _ in range(_HANDS_BEFORE):
            player.press_until("top", "REPLAY")
        player.press("bottom")
        started = hardware.clock.now

        def film() -> None:
            while started + len(frames) * _FRAME_MS <= hardware.clock.now:
                handheld.draw(surface, hardware.panel.picture(), hardware.buttons.down)
                pixels = pygame.image.tobytes(surface, "RGB")
                frames.append(Image.frombytes("RGB", handheld.size, pixels))

        device.each_frame = film
        for button in "center", "bottom":
            player.wait(900)
            player.press(button, button)
            while player.screen != "REPLAY":
                player.wait(900)
                player.press("top")
            player.wait(1800)
            player.press("bottom")
    return frames


if __name__ == "__main__":
    first, *rest = record()
    first.save(OUTPUT, save_all=True, append_images=rest, duration=_FRAME_MS, loop=0, optimize=True)
