"""Draws the handheld: a case around the panel, with its buttons where the board has them."""

import numpy as np
import pygame
from numpy.typing import NDArray

from sim.boards import BUTTONS, Board

_DESK = (24, 26, 30)
_CASE, _CASE_EDGE = (128, 28, 38), (84, 16, 24)
_BEZEL = (12, 12, 14)
_KEY, _KEY_DOWN, _KEY_SHADOW = (240, 234, 218), (255, 212, 80), (60, 10, 16)
_GOLD, _PALE = (255, 212, 80), (176, 180, 188)
_MARGIN, _WALL, _FRAME, _RADIUS = 16, 24, 12, 34
_BUTTON_BAY = 2 * _RADIUS + 24
_LEAST_PITCH = 2 * _RADIUS + 4
_NAME_PLATE, _CAPTION = 44, 56
_ARROWS = {"top": 90, "center": 0, "bottom": -90}  # Degrees: the key that presses each.
_OFF = "Punto is off.\nClick here or press a button\nto turn it on."
_KEYS_HELP = "Click the table, or use Up, Right or Enter, and Down. Keep one down to hold."


class Handheld:
    def __init__(self, board: Board, scale: int, caption: str) -> None:
        width, height = (scale * side for side in board.glass.size)
        side = board.buttons_side
        inset = _MARGIN + _WALL + _FRAME
        self.glass = pygame.Rect(inset + _BUTTON_BAY * (side == "left"), inset, width, height)
        self._case = pygame.Rect(
            _MARGIN,
            _MARGIN,
            width + 2 * (_WALL + _FRAME) + _BUTTON_BAY * (side != "bottom"),
            height + _WALL + 2 * _FRAME + _NAME_PLATE + _BUTTON_BAY * (side == "bottom"),
        )
        self.size = self._case.right + _MARGIN, self._case.bottom + _CAPTION
        self.centres = {name: self._centre(side, index) for index, name in enumerate(BUTTONS)}
        self._scale = scale
        self._backdrop = self._draw_backdrop(board, caption)

    def button_at(self, point: tuple[int, int]) -> str | None:
        for name, centre in self.centres.items():
            if centre.distance_to(point) <= _RADIUS:
                return name
        return None

    def touch_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        """The panel's pixel under this point, if any."""
        return self.on_panel(point) if self.glass.collidepoint(point) else None

    def on_panel(self, point: tuple[int, int]) -> tuple[int, int]:
        x, y = point
        return (x - self.glass.left) // self._scale, (y - self.glass.top) // self._scale

    def draw(self, surface: pygame.Surface, picture: NDArray[np.uint8], down: set[str]) -> None:
        surface.blit(self._backdrop)
        pixels = pygame.surfarray.make_surface(picture.swapaxes(0, 1))
        surface.blit(pygame.transform.scale(pixels, self.glass.size), self.glass)
        for name, centre in self.centres.items():
            face = centre + pygame.Vector2(0, 3 if name in down else -1)
            pygame.draw.aacircle(surface, _KEY_SHADOW, centre + pygame.Vector2(0, 4), _RADIUS)
            pygame.draw.aacircle(surface, _KEY_DOWN if name in down else _KEY, face, _RADIUS - 2)
            corners = (pygame.Vector2(12, 0).rotate(turn - _ARROWS[name]) for turn in (0, 120, 240))
            pygame.draw.polygon(surface, _CASE_EDGE, [face + corner for corner in corners])

    def say_off(self, surface: pygame.Surface) -> None:
        """Black glass alone would look like a crash."""
        font = pygame.font.Font(None, max(16, self.glass.width // 22))
        font.align = pygame.FONT_CENTER
        words = font.render(_OFF, True, _PALE)
        surface.blit(words, words.get_rect(center=self.glass.center))

    def _centre(self, side: str, index: int) -> pygame.Vector2:
        glass, away = self.glass, _FRAME + _BUTTON_BAY // 2 + 8
        if side == "bottom":
            pitch = max(glass.width // 3, _LEAST_PITCH)
            return pygame.Vector2(glass.centerx + (index - 1) * pitch, glass.bottom + away)
        pitch = max(glass.height * 3 // 10, _LEAST_PITCH)  # Beside the labels.
        x = glass.left - away if side == "left" else glass.right + away
        return pygame.Vector2(x, glass.top + glass.height * 11 // 20 + (index - 1) * pitch)

    def _draw_backdrop(self, board: Board, caption: str) -> pygame.Surface:
        surface = pygame.Surface(self.size)
        surface.fill(_DESK)
        pygame.draw.rect(surface, _CASE_EDGE, self._case.move(0, 5), border_radius=30)
        pygame.draw.rect(surface, _CASE, self._case, border_radius=30)
        bezel = self.glass.inflate(2 * _FRAME, 2 * _FRAME)
        pygame.draw.rect(surface, _BEZEL, bezel, border_radius=10)
        middle = self._case.bottom - _NAME_PLATE // 2
        name = pygame.font.Font(None, 30).render("P U N T O", True, _GOLD)
        surface.blit(name, name.get_rect(midleft=(self.glass.left, middle)))
        small = pygame.font.Font(None, 20)
        title = small.render(board.title, True, _KEY)
        if title.get_width() + name.get_width() + _WALL < self.glass.width:
            surface.blit(title, title.get_rect(midright=(self.glass.right, middle)))
        for row, text in enumerate((_KEYS_HELP, caption)):
            line, top = small.render(text, True, _PALE), self._case.bottom + 14 + 20 * row
            surface.blit(line, line.get_rect(midtop=(self._case.centerx, top)))
        return surface
