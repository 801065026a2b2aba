"""A window on a simulated device, which it keeps to real time."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from sim.device import Device
from sim.frontends.handheld import Handheld
from sim.frontends.speaker import Speaker

KEYS = {
    pygame.K_UP: "top",
    pygame.K_RIGHT: "center",
    pygame.K_RETURN: "center",
    pygame.K_KP_ENTER: "center",
    pygame.K_DOWN: "bottom",
}
_SHORTEST_PRESS_MS = 45  # A touchpad's click is shorter than any debounce.
_FRAME_S = 1 / 60
_MOST_CATCH_UP_S = 0.1
_USUAL_WIDTH = 720


class WindowClosed(Exception):  # noqa: N818
    pass


def has_display() -> bool:
    if os.environ.get("SDL_VIDEODRIVER"):
        return True
    has_server = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform.startswith("linux") and not has_server:
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("offscreen", "dummy")


@contextmanager
def shown(device: Device, scale: int | None, caption: str) -> Iterator["Window"]:
    """While inside, running the device draws it. Closing the window leaves the block."""
    window = Window(device, scale, caption)
    device.each_frame = window.frame
    try:
        yield window
    except WindowClosed:
        pass
    finally:
        device.each_frame = None
        pygame.quit()


class Window:
    def __init__(self, device: Device, scale: int | None, caption: str) -> None:
        pygame.display.init()
        pygame.font.init()
        self._device = device
        board = device.hardware.board
        self.handheld = Handheld(board, scale or _USUAL_WIDTH // board.glass.size[0], caption)
        pygame.display.set_caption(f"Punto: {caption}")
        self.surface = pygame.display.set_mode(self.handheld.size)
        self._speaker = Speaker()
        self._clicked: str | None = None
        self._moves: deque[tuple[str, bool]] = deque()
        self._steady_ms = _SHORTEST_PRESS_MS
        self._last_frame_ms = device.hardware.clock.now
        self._drawn_at = 0.0
        self._started = time.monotonic() - device.hardware.clock.now / 1000

    def frame(self) -> None:
        hardware = self._device.hardware
        self._speaker.play(hardware.tone())
        self._refresh()
        while (ahead := self._started + hardware.clock.now / 1000 - time.monotonic()) > 0:
            time.sleep(min(ahead, _FRAME_S))
            self._refresh()
        if ahead < -_MOST_CATCH_UP_S:  # The desktop stalled: carry on from here, without a rush.
            self._started -= ahead
        self._make_next_move()

    def _make_next_move(self) -> None:
        """One at a time, each long enough for the firmware to see. A freeze does not count."""
        hardware = self._device.hardware
        elapsed, self._last_frame_ms = hardware.clock.now - self._last_frame_ms, hardware.clock.now
        if elapsed <= _FRAME_S * 1000:
            self._steady_ms += elapsed
        if self._moves and self._steady_ms >= _SHORTEST_PRESS_MS:
            hardware.buttons.press(*self._moves.popleft())
            self._steady_ms = 0

    def _refresh(self) -> None:
        if time.monotonic() - self._drawn_at < _FRAME_S:
            return
        self._drawn_at = time.monotonic()
        for event in pygame.event.get():
            self._handle(event)
        hardware = self._device.hardware
        self.handheld.draw(self.surface, hardware.panel.picture(), hardware.buttons.down)
        pygame.display.flip()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            raise WindowClosed
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in KEYS:
            self._move(KEYS[event.key], event.type == pygame.KEYDOWN)
        elif event.type == pygame.TEXTINPUT:
            self._device.type_keys(event.text)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._clicked = self.handheld.button_at(event.pos)
            self._move(self._clicked, True)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._move(self._clicked, False)
            self._clicked = None

    def _move(self, button: str | None, is_down: bool) -> None:
        if button:
            self._moves.append((button, is_down))
