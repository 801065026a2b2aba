"""Retells a crash for a game's author: their own line first, and their own files' names."""

import re
from dataclasses import dataclass
from pathlib import Path

from sim.text import decode

_MISTAKE = re.compile(r"MistakeError: (.+?\.py), line (\d+): (.*)")


@dataclass(frozen=True)
class OutsideGame:
    name: str
    source: Path

    def with_own_paths(self, traceback: str) -> str:
        return self._frames().sub(
            lambda frame: f'File "{self.source / frame[1]}", line {frame[2]}', traceback
        )

    def headline(self, traceback: str) -> str:
        """The mistake and its line of source, or "" if the game had no part in the crash."""
        if mistake := _MISTAKE.search(traceback):
            file, number, problem = mistake.groups()
        elif frames := self._frames().findall(traceback):
            (file, number), problem = frames[-1], traceback.splitlines()[-1]
        else:
            return ""
        path = self.source / file
        return f"{path}, line {number}: {problem}\n    {_line_of(path, int(number))}".rstrip()

    def _frames(self) -> re.Pattern[str]:
        return re.compile(rf'File "(?:[^"]*[/\\])?games[/\\]{self.name}[/\\]([^"]+)", line (\d+)')


def _line_of(path: Path, number: int) -> str:
    try:
        return decode(path.read_bytes()).splitlines()[number - 1].strip()
    except (OSError, IndexError):  # The file is empty, or was edited while the game ran.
        return ""
