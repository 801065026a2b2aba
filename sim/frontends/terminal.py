"""Plays without a display: each screen as text, and a key for each button."""

import select
import sys
from collections.abc import Iterator

import click

from sim.boards import BUTTONS
from sim.console import Event
from sim.player import Player

_COLUMNS = 78
_POLL_MS = 50
_TAPS = {"t": "top", "c": "center", "b": "bottom"}
_ARROWS = {
    "\x1b[A": "t",
    "\x1b[C": "c",
    "\x1b[B": "b",
    "\x1b[3~": "\b",
    "\r": "c",
    "\xe0H": "t",
    "\xe0M": "c",
    "\xe0P": "b",
}
INSTRUCTIONS = (
    "There is no display, so Punto plays in this terminal.\n"
    "t, c and b (or the arrow keys) tap TOP, CENTER and BOTTOM. T, C and B hold them. Ctrl-C quits."
)


def play(player: Player) -> None:
    last_shown = [""]

    def show(event: Event) -> None:
        if event["event"] == "screen" and (text := describe(event)) != last_shown[0]:
            last_shown[0] = text
            click.echo(text)

    player.device.console.on_event.append(show)
    player.settle()
    for key in _keys():
        if key in _TAPS:
            player.press(_TAPS[key])
        elif key.lower() in _TAPS:
            player.hold(_TAPS[key.lower()])
        elif key.isprintable() or key in "\b\x7f":
            player.key(key)
        if player.device.hardware.listeners.is_serving():
            _serve_until_enter(player)


def _serve_until_enter(player: Player) -> None:
    """The device stands still while a key is awaited, and the set-up page would not answer."""
    click.echo("Press Enter when you are done.")
    while player.device.hardware.listeners.is_serving():
        player.device.run(_POLL_MS)
        if _has_input():
            sys.stdin.buffer.readline()
            player.press("center")
    player.settle()


def _has_input() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], 0)[0])


def describe(screen: Event) -> str:
    if screen["name"] == "OFF":
        return "\n== OFF ==\nAny button turns it on."
    taps, holds = screen["taps"], screen["holds"]
    labels = sum(map(bool, [*taps, *holds]))
    words = [word for word in screen["text"][: len(screen["text"]) - labels] if word not in "+!"]
    if "items" in screen:
        chosen = screen["items"][screen["cursor"]]
        words = [f"[{word}]" if word == chosen else word for word in words]
    letters = [name[0] for name in BUTTONS] + [name[0].upper() for name in BUTTONS]
    keys = [f"[{key}] {label}" for key, label in zip(letters, taps + holds, strict=True) if label]
    return f"\n== {screen['name']} ==\n{_in_lines(words)}\n{'  '.join(keys)}"


def _in_lines(words: list[str]) -> str:
    """Breaks lines between the screen's strings, and inside one only if it is too long."""
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) + 3 <= _COLUMNS:
            lines[-1] += " | " + word
        else:
            lines.append(word)
    return "\n".join(click.wrap_text(line, _COLUMNS) for line in lines)


def _keys() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from iter(lambda: sys.stdin.buffer.read(1).decode("latin-1"), "")
        return
    try:
        while True:
            typed = click.getchar()
            yield from _ARROWS.get(typed, "" if typed.startswith("\x1b") else typed)
    except EOFError:
        return
