"""The script language: one command a line, carried out as it arrives."""

import queue
import re
import shlex
import threading
from collections.abc import Callable
from typing import BinaryIO

from sim.boards import BUTTONS
from sim.errors import SimulatorError
from sim.player import Player
from sim.text import lines

LINE_LIMIT = 4096
LONGEST_WAIT_MS = 31 * 24 * 3600 * 1000

_BUTTON = f"({'|'.join(BUTTONS)})"
_TEXT = "(.+)"
_POINT = r"(-?[0-9]+)[\s,]+(-?[0-9]+)"
_POLL_MS = 20
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


class ScriptError(Exception):
    """A line that is not in the language."""


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] and text[0] in "\"'" else text


def _as_drawn(text: str) -> str:
    """The panel's fonts have only straight quotes, where a word processor curls them."""
    return _unquoted(text.translate(_STRAIGHT_QUOTES))


def _wait(player: Player, ms: str) -> None:
    if int(ms) > LONGEST_WAIT_MS:
        raise ValueError(f"a wait is {LONGEST_WAIT_MS} ms at most")
    player.wait(int(ms))


def _cut_during(player: Player, count: str) -> None:
    player.power_cut(after=int(count))


def _on_button(move: Callable[[Player, str], None]) -> Callable[[Player, str], None]:
    return lambda player, button: move(player, button.lower())


def _press_until(player: Player, button: str, screen: str) -> None:
    player.press_until(button.lower(), screen)


def _drag(player: Player, *numbers: str) -> None:
    """With one point, it is a touch."""
    player.drag(*zip(map(int, numbers[::2]), map(int, numbers[1::2]), strict=True))


def _wifi(player: Player, state: str) -> None:
    player.wifi(state.lower() == "on")


def _name_and_password(text: str) -> list[str]:
    try:
        words = shlex.split(text)
    except ValueError:
        words = []
    if not 1 <= len(words) <= 2:  # The message must not repeat the line, which has a password.
        raise ValueError('put a name or a password that has a space or a quote in "quotes"')
    return words


def _network(player: Player, text: str) -> None:
    player.network(*_name_and_password(text))


def _hidden_network(player: Player, text: str) -> None:
    player.hidden_network(*_name_and_password(text))


def _fault(player: Player, name: str, state: str | None) -> None:
    player.fault(name.lower(), (state or "on").lower() == "on")


# Each command's usage, its pattern, and what it does.
_COMMANDS: list[tuple[str, str, Callable[..., object]]] = [
    ("press top|center|bottom", _BUTTON, _on_button(Player.press)),
    ("press BUTTON until SCREEN", _BUTTON + r"\s+until\s+(\w+)", _press_until),
    ("hold top|center|bottom", _BUTTON, _on_button(Player.hold)),
    ("tap top|center|bottom", _BUTTON, _on_button(Player.tap)),
    ("down top|center|bottom", _BUTTON, _on_button(Player.down)),
    ("up top|center|bottom", _BUTTON, _on_button(Player.up)),
    ("touch X Y", _POINT, _drag),
    ("touch NAME", _TEXT, lambda player, name: player.touch(_as_drawn(name))),
    ("drag X Y X Y", _POINT + r"\s+" + _POINT, _drag),
    ("choose TEXT", _TEXT, lambda player, text: player.choose(_as_drawn(text))),
    ("key CHARS", _TEXT, Player.key),
    ("backspace", "", Player.backspace),
    ("wait MS", r"([0-9]+)", _wait),
    ("expect TEXT", _TEXT, lambda player, text: player.expect(_as_drawn(text))),
    ("shot FILE.png", _TEXT, lambda player, name: player.shot(_unquoted(name))),
    ("stats", "", Player.stats),
    ("wifi on|off", "(on|off)", _wifi),
    ("network NAME PASSWORD", _TEXT, _network),
    ("hidden-network NAME PASSWORD", _TEXT, _hidden_network),
    ("battery PERCENT", r"([0-9]+)%?", lambda player, percent: player.battery(int(percent))),
    ("usb", "", Player.usb),
    ("fault NAME on|off", r"([\w-]+)(?:\s+(on|off))?", _fault),
    ("power-cut", "", Player.power_cut),
    ("power-cut after OPERATIONS", r"after\s+([1-9][0-9]*)", _cut_during),
]


def run_line(player: Player, line: str) -> None:
    """Raises ValueError for a line that is wrong, and SimulatorError for one that fails."""
    if len(line) > LINE_LIMIT:
        raise ValueError(f"a line is {LINE_LIMIT} characters at most")
    words = re.split(r"(?:^|\s)#", line.lstrip("\ufeff"), maxsplit=1)[0].split(maxsplit=1)
    if not words:
        return
    forms = [command for command in _COMMANDS if command[0].split()[0] == words[0].lower()]
    if not forms:
        known = ", ".join(dict.fromkeys(usage.split()[0] for usage, _, _ in _COMMANDS))
        raise ValueError(f"unknown command {words[0][:40]!r}; the commands are {known}")
    for _, pattern, action in forms:
        if match := re.fullmatch(pattern, "".join(words[1:]).strip(), re.IGNORECASE):
            action(player, *match.groups())
            return
    usages = " or ".join(f"`{usage}`" for usage, _, _ in forms)
    raise ValueError(f"cannot read {line.strip()[:60]!r}: write {usages}")


def run(player: Player, source: BinaryIO, keeps_running: Callable[[], bool] | None = None) -> None:
    """Between lines the device stands still, unless `keeps_running` or it follows real time.

    Give it an unbuffered source: a daemon thread must not hold a buffer's lock at exit.
    """
    keeps_running = keeps_running or player.device.follows_real_time
    waiting: queue.Queue[str | UnicodeError | None] = queue.Queue(maxsize=64)

    def read() -> None:
        try:
            for line in lines(source, LINE_LIMIT):
                waiting.put(line)
        except UnicodeError as error:
            waiting.put(error)
        except (OSError, ValueError):
            if not source.closed:  # A run that ends early closes it under this thread.
                raise
        finally:
            waiting.put(None)

    threading.Thread(target=read, daemon=True).start()
    number = 0
    while True:
        while waiting.empty() and keeps_running():
            player.device.run(_POLL_MS)
        if (line := waiting.get()) is None:
            return
        if isinstance(line, UnicodeError):
            raise ScriptError("the script is not text, or is damaged UTF-16")
        number += 1
        try:
            run_line(player, line)
        except ValueError as error:
            raise ScriptError(f"line {number}: {error}") from None
        except SimulatorError as error:
            raise SimulatorError(f"line {number}: {error}") from None
