"""The ready-made check for any game: random presses, touches and power cuts."""

import random
import re
import shutil
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from firmware.money import CREDIT, amount
from punto.testing.album import Album
from punto.testing.player import Player
from punto.testing.saves import read_save, write_sections

__tracebackhide__ = True  # So that pytest points at the test's own line, and not at one here.

# Commands of the script language, and how often each is picked.
_WEIGHTS = {
    "press top": 10,
    "press center": 8,
    "press bottom": 8,
    "hold top": 1,
    "hold center": 1,
    "hold bottom": 1,
    "touch {x} {y}": 8,
    "key {key}": 1,
    "wait 3000": 1,
    "power-cut after {operations}": 0.3,
}
_KEYS = "abcdefghijklmnopqrstuvwxyz0123456789"
_SHELLS_ENTRIES = ("Games", "Device")
_MOVES_BETWEEN_CUTS = 20
_HEADER_SIGNS = ("+", "!")  # These depend on the network, so a power cut may change them.


class Sight(NamedTuple):
    name: str
    words: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.name}: {' | '.join(self.words)}"


class RandomPlay:
    """`first_picture` boots another device like the player's, from the data folder given."""

    def __init__(
        self,
        player: Player,
        data: Path,
        first_picture: Callable[[Path], Image.Image],
        album: Album,
        is_exact: bool,
    ) -> None:
        self._player = player
        self._data = data
        self._first_picture = first_picture
        self._album = album
        self._is_exact = is_exact
        self._section = f"game.{player.device.console.game}"
        self._script: list[str] = []
        self._state = self._saved_state()
        self._seen_with_state = {self._sight()}

    def run(self, moves: int, seed: int) -> None:
        chance = random.Random(seed)
        try:
            for number in range(1, moves + 1):
                self._do(self._random_command(chance))
                if number % _MOVES_BETWEEN_CUTS == 0 or number == moves:
                    self._cut_the_power()
        except Exception as failure:
            path = self._album.new_path("moves.txt")
            path.write_text("\n".join(self._script) + "\n")
            failure.add_note(f"The {len(self._script)} moves of seed {seed} are the script {path}")
            raise

    def _random_command(self, chance: random.Random) -> str:
        (command,) = chance.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
        if self._could_leave_the_game():
            return "hold top"
        x, y = self._random_place(chance)
        return command.format(key=chance.choice(_KEYS), operations=chance.randint(1, 4), x=x, y=y)

    def _random_place(self, chance: random.Random) -> tuple[int, int]:
        """The middle of a target, other than a row that leads out of the game."""
        boxes = [box for name, box in self._player.targets() if name not in _SHELLS_ENTRIES]
        x, y, width, height = chance.choice(boxes or [(0, 0, 1, 1)])
        return x + width // 2, y + height // 2

    def _could_leave_the_game(self) -> bool:
        """Whether the Games menu is open, or the cursor is on one of the shell's own entries."""
        screen = self._player.device.console.screen
        items = screen.get("items")
        if screen["name"] != "MENU" or not items:
            return False
        return "Baccarat" in items or items[screen["cursor"]] in _SHELLS_ENTRIES

    def _do(self, command: str) -> None:
        self._script.append(command)
        self._player.script(command)
        self._player.check_text_fitted()
        self._player.check_targets()
        if list(self._data.glob("flash/saves/damaged-*")):
            raise AssertionError("the save did not resume: the firmware set it aside as damaged")
        state = self._saved_state()
        if state != self._state:
            self._state, self._seen_with_state = state, set()
        self._seen_with_state.add(self._sight())

    def _cut_the_power(self) -> None:
        before, seen = self._sight(), set(self._seen_with_state)
        was_in_game = self._player.device.console.screen.get("holds", [""])[0] == "Menu"
        self._do("power-cut")
        after = self._sight()

        # A stake that is not dealt yet may come back, so only credits that vanish are a fault.
        bankroll = self._player.events("boot")[-1]["bankroll"]
        if _credits_on(before) > bankroll:
            problem = f"only {amount(bankroll)} credits were saved"
        elif self._is_exact and was_in_game and after != before:
            problem = "another screen came back"
        elif after.name == before.name and after not in seen and self._ignores_its_state():
            problem = "the game came back as if it had saved nothing"
        else:
            return
        raise AssertionError(
            f"the save did not resume: {problem}.\nBefore the cut: {before}\nAfter it: {after}"
        )

    def _ignores_its_state(self) -> bool:
        """Whether a copy of the device, less the game's saved state, starts on the same picture."""
        sections = read_save(self._data)
        if sections.pop(self._section, None) is None:
            return False
        with TemporaryDirectory(prefix="punto-") as folder:
            copy = Path(folder)
            without_lock = shutil.ignore_patterns("*.lock")
            shutil.copytree(self._data, copy, ignore=without_lock, dirs_exist_ok=True)
            write_sections(copy, sections)
            return self._first_picture(copy) == self._player.picture()

    def _saved_state(self) -> object:
        return read_save(self._data).get(self._section)

    def _sight(self) -> Sight:
        words = tuple(word for word in self._player.text if word not in _HEADER_SIGNS)
        return Sight(self._player.screen, words)


def _credits_on(sight: Sight) -> int:
    """The hundredths in the header, or 0 if the game has put a title of its own there."""
    for word in sight.words:
        if match := re.fullmatch(r"Credits ([\d,]+(?:\.\d\d)?)", word):
            return int(Decimal(match[1].replace(",", "")) * CREDIT)
    return 0
