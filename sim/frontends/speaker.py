"""Plays the buzzer's tone through the desktop's sound, if it has any."""

import numpy as np
import pygame

_RATE = 22050
_LOUDNESS = 1500


class Speaker:
    def __init__(self) -> None:
        self._hertz = 0
        try:
            pygame.mixer.init(_RATE, -16, 1, 256, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._works = False
        else:
            self._works = True

    def play(self, hertz: int) -> None:
        """0 is silence."""
        if self._works and hertz != self._hertz:
            pygame.mixer.stop()
            if hertz:
                is_high = np.arange(_RATE) * 2 * hertz // _RATE % 2
                wave = np.where(is_high, _LOUDNESS, -_LOUDNESS).astype(np.int16)
                pygame.mixer.Sound(buffer=wave.tobytes()).play(loops=-1)
        self._hertz = hertz
