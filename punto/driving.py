"""The three ways to drive a simulated device: a script, a window, or the terminal."""

import io
import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, cast
from urllib.parse import urlsplit

import click

from sim.console import Event
from sim.device import Device
from sim.frontends import script, terminal
from sim.player import Player


def drive(
    device: Device, headless: bool, script_file: Path | None, scale: int | None, api: str | None
) -> None:
    player = Player(device)
    if headless or script_file:
        device.console.on_event.append(_write_event)
    else:
        device.console.on_event.append(_point_to_portal)
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        has_window = not headless and _open_window(stack, device, scale, api)
        if headless or script_file:
            player.settle()
            with _open_script(script_file) as source:
                _run_script(player, source, (lambda: True) if has_window else None)
        elif has_window:
            while True:
                device.run(1000)
        else:
            click.echo(f"{terminal.INSTRUCTIONS}\n{_card_source(api)}.", err=True)
            terminal.play(player)


def drive_board(
    board: Device,
    between_lines: Callable[[], bool],
    headless: bool,
    script_file: Path | None,
    scale: int | None,
) -> None:
    """A virtual board never stands still, since somebody may be flashing it."""
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        has_window = not headless and _open_window(stack, board, scale, None)
        while has_window and not script_file:
            board.run(1000)
        if not (has_window or headless):
            click.echo("There is no display, so this runs as with --headless.", err=True)
        board.console.on_event.append(_write_event)
        with _open_script(script_file) as source:
            held = _HeldScript(source, lambda: board.console.is_ready)
            _run_script(Player(board), cast(BinaryIO, held), between_lines)


class _HeldScript(io.RawIOBase):
    """Holds commands back until Punto has booted. The script's end is never held back."""

    def __init__(self, source: BinaryIO, is_ready: Callable[[], bool]) -> None:
        self._source = source
        self._is_ready = is_ready

    def read(self, size: int = -1) -> bytes:
        chunk = self._source.read(size)
        while chunk.strip() and not self._is_ready():
            time.sleep(0.02)
        return chunk


def _open_window(stack: ExitStack, device: Device, scale: int | None, api: str | None) -> bool:
    from sim.frontends import window  # pygame takes a while to import.

    if window.has_display():
        stack.enter_context(window.shown(device, scale, _card_source(api)))
    return device.each_frame is not None


def _open_script(script_file: Path | None) -> BinaryIO:
    return open(script_file or sys.stdin.fileno(), "rb", buffering=0, closefd=bool(script_file))


def _run_script(player: Player, source: BinaryIO, keeps_running: Callable[[], bool] | None) -> None:
    try:
        script.run(player, source, keeps_running)
    except script.ScriptError as error:
        raise click.UsageError(str(error)) from None


def _card_source(api: str | None) -> str:
    if api:
        return f"Cards come from {urlsplit(api).netloc}"
    return "Cards come from a stand-in server on this computer"


def _point_to_portal(event: Event) -> None:
    if event["event"] == "portal":
        click.echo(f"The phone's page is at {event['url']}", err=True)


def _write_event(event: Event) -> None:
    try:
        print(json.dumps(event), flush=True)
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise click.exceptions.Exit from None
