"""A window on a simulated device, which it keeps to real time."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from sim.boards import BUTTONS
from sim.device import Device
from sim.frontends.fingers import Fingers, Target
from sim.frontends.handheld import Handheld
from sim.frontends.speaker import Speaker

KEYS = {
    pygame.K_UP: "top",
    pygame.K_RIGHT: "center",
    pygame.K_RETURN: "center",
    pygame.K_KP_ENTER: "center",
    pygame.K_DOWN: "bottom",
}
_ERASING_KEYS = pygame.K_BACKSPACE, pygame.K_DELETE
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
    device.each_frame, device.while_busy = window.frame, window.listen
    try:
        yield window
    except WindowClosed:
        pass
    finally:
        device.each_frame = device.while_busy = None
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
        self._fingers = Fingers(device.hardware.buttons, len(board.buttons) == len(BUTTONS))
        self._clicked: Target | None = None
        self._events: list[tuple[pygame.Event, float]] = []  # Each with the time when it was seen.
        self._drawn: object = None  # All that decides how the window looks, as last drawn.
        self._drawn_at = 0.0
        self._last_frame_ms = device.hardware.clock.now
        self._keep_time_from_now()

    def frame(self) -> None:
        """Simulated time has moved on, so this waits for real time to catch up."""
        hardware = self._device.hardware
        self._speaker.play(hardware.tone())
        self._refresh()
        while (ahead := self._started + hardware.clock.now / 1000 - time.monotonic()) > 0:
            time.sleep(min(ahead, _FRAME_S))
            self._refresh()

        elapsed_ms = hardware.clock.now - self._last_frame_ms
        self._last_frame_ms = hardware.clock.now
        if elapsed_ms > _FRAME_S * 1000:
            elapsed_ms = 0  # The firmware was frozen, so it did not see the buttons.
        has_pressed = self._fingers.advance(elapsed_ms)
        # Making up for lost time would look rushed after a long stall, and would lengthen a press.
        if has_pressed or ahead < -_MOST_CATCH_UP_S:
            self._keep_time_from_now()

    def listen(self) -> None:
        """Notes when keys move. It is called while the firmware is busy too, to time them well."""
        self._events += [(event, time.monotonic()) for event in pygame.event.get()]

    def _keep_time_from_now(self) -> None:
        self._started = time.monotonic() - self._device.hardware.clock.now / 1000

    def _refresh(self) -> None:
        self.listen()
        while self._events:
            self._handle(*self._events.pop(0))
        hardware = self._device.hardware
        is_off = self._device.console.screen["name"] == "OFF"
        look = hardware.panel.appearance(), sorted(hardware.buttons.down), is_off
        if look != self._drawn and time.monotonic() - self._drawn_at >= _FRAME_S:
            self._drawn, self._drawn_at = look, time.monotonic()
            self.handheld.draw(self.surface, hardware.panel.picture(), hardware.buttons.down)
            if is_off:
                self.handheld.say_off(self.surface)
            pygame.display.flip()

    def _handle(self, event: pygame.Event, seen_at: float) -> None:
        if event.type == pygame.QUIT:
            raise WindowClosed
        if event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        elif event.type == pygame.TEXTINPUT:
            self._device.type_keys(event.text)
        elif event.type == pygame.KEYDOWN and event.key in _ERASING_KEYS:
            self._device.type_keys("\b")
        elif event.type == pygame.KEYDOWN and event.key in KEYS:
            self._fingers.down(KEYS[event.key], seen_at)
        elif event.type == pygame.KEYUP and event.key in KEYS:
            self._fingers.up(KEYS[event.key], seen_at)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._clicked = self.handheld.button_at(event.pos) or self.handheld.touch_at(event.pos)
            if self._clicked:
                self._fingers.down(self._clicked, seen_at)
        elif event.type == pygame.MOUSEMOTION and self._clicked:
            self._fingers.slide(self._clicked, self.handheld.on_panel(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            if self._clicked:
                self._fingers.up(self._clicked, seen_at)
            self._clicked = None
