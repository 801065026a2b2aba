"""The player that a test is given: the simulator's, with a memory of what it has seen."""

from collections.abc import Sequence
from itertools import combinations, groupby
from math import prod

from PIL import Image

import sim.player
from punto.testing.album import DEFAULT_ALBUM, Album
from punto.testing.card_service import card_codes
from sim.console import Event
from sim.device import Device
from sim.frontends.script import run_line

__tracebackhide__ = True  # So that pytest points at the test's own line, and not at one here.

_DEEPEST_MENU = 10


class Player(sim.player.Player):
    def __init__(self, device: Device, album: Album = DEFAULT_ALBUM) -> None:
        super().__init__(device)
        self.hardware = device.hardware
        self.log: list[Event] = []
        self.printed: list[str] = []  # The console's lines that were not events.
        self._album = album
        self._checked = 0  # How much of the log `check_targets` has been through.
        self._first_clipped: Image.Image | None = None
        device.console.on_event.append(self._remember)
        device.console.on_text = self.printed.append

    def events(self, kind: str) -> list[Event]:
        """All of that kind so far, oldest first."""
        return [event for event in self.log if event["event"] == kind]

    def screens(self) -> list[str]:
        """The names of the screens so far, without repeats in a row."""
        return [name for name, _ in groupby(event["name"] for event in self.events("screen"))]

    def script(self, lines: str) -> None:
        """Carry out commands in the language of `punto play --script`."""
        for line in lines.splitlines():
            run_line(self, line)

    def menu(self, *items: str) -> None:
        """Open the menu, and choose each item in turn."""
        self.hold("top")
        self.choose(*items)

    def leave_menu(self) -> None:
        """Go back until the game shows."""
        for _ in range(_DEEPEST_MENU):
            if self.device.console.screen["holds"][0] != "Back":
                return
            self.hold("top")
        raise self._failure("going back never left the menu;")

    def hand(self) -> Event:
        """Deal baccarat's standing bet, and return the `coup` event."""
        self.press("top", until="REPLAY")
        return self.events("coup")[-1]

    def stack(self, cards: str | Sequence[str]) -> None:
        """Make these the next cards dealt, even if a shuffle or a new shoe comes first."""
        self.device.stack(card_codes(cards))

    def looks_like(self, name: str) -> None:
        """Fail unless the panel shows exactly the reference picture, NAME-BOARD.png."""
        board = self.events("boot")[-1]["board"]
        self._album.compare(f"{name}-{board}", self.picture())

    def check_text_fitted(self) -> None:
        for event in self.events("screen"):
            if "clipped" in event and self._first_clipped:
                path = self._album.keep("clipped", self._first_clipped)
                raise AssertionError(
                    f"text was clipped on {event['name']}: {event['clipped']!r}. See {path}"
                )

    def check_targets(self) -> None:
        """Fail if any screen so far had targets that overlap, or one that is off the panel."""
        panel = (0, 0, *self.hardware.board.glass.size)
        screens = (event for event in self.log[self._checked :] if event["event"] == "screen")
        for targets, alike in groupby(screens, lambda event: event.get("targets", [])):
            event = next(alike)
            for target in targets:
                if _shared_area(target["box"], panel) != prod(target["box"][2:]):
                    raise AssertionError(f"a target is off the panel on {event['name']}: {target}")
            for one, other in combinations(targets, 2):
                if _shared_area(one["box"], other["box"]):
                    raise AssertionError(f"targets overlap on {event['name']}: {one} and {other}")
        self._checked = len(self.log)

    def describe(self) -> str:
        """Saves the screen's picture, and says what is on it, for a failure's report."""
        lines = [f"The screen is {self.screen or 'blank'}: {' | '.join(self.text)}"]
        lines.append(f"Its picture is {self._album.keep('screen', self.picture())}")
        lines += [f"The firmware printed: {line}" for line in self.printed[-10:]]
        return "\n".join(lines)

    def _remember(self, event: Event) -> None:
        self.log.append(event)
        if event["event"] == "screen" and "clipped" in event and not self._first_clipped:
            self._first_clipped = self.picture()


def _shared_area(one: Sequence[int], other: Sequence[int]) -> int:
    (x, y, width, height), (left, top, across, down) = one, other
    if x >= left + across or left >= x + width or y >= top + down or top >= y + height:
        return 0
    shared_width = min(x + width, left + across) - max(x, left)
    return shared_width * (min(y + height, top + down) - max(y, top))
