"""The three ways to drive a simulated device: a script, a window, or the terminal."""

import json
import os
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import click

from sim import script, terminal
from sim.console import Event
from sim.device import Device
from sim.player import Player


def drive(
    device: Device, headless: bool, script_file: Path | None, scale: int | None, api: str | None
) -> None:
    player = Player(device)
    if headless or script_file:
        device.console.on_event.append(_write_event)
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        has_window = not headless and _open_window(stack, device, scale, api)
        if headless or script_file:
            _run_script(player, script_file, has_window)
        elif has_window:
            while True:
                device.run(1000)
        else:
            click.echo(f"{terminal.INSTRUCTIONS}\n{_card_source(api)}.", err=True)
            terminal.play(player)


def _open_window(stack: ExitStack, device: Device, scale: int | None, api: str | None) -> bool:
    from sim import window  # pygame takes a while to import.

    if window.has_display():
        stack.enter_context(window.shown(device, scale, _card_source(api)))
    return device.each_frame is not None


def _run_script(player: Player, script_file: Path | None, has_window: bool) -> None:
    player.settle()
    with open(
        script_file or sys.stdin.fileno(), "rb", buffering=0, closefd=bool(script_file)
    ) as source:
        try:
            script.run(player, source, (lambda: True) if has_window else None)
        except script.ScriptError as error:
            raise click.UsageError(str(error)) from None


def _card_source(api: str | None) -> str:
    if api:
        return f"Cards come from {urlsplit(api).netloc}"
    return "Cards come from a stand-in server on this computer"


def _write_event(event: Event) -> None:
    try:
        print(json.dumps(event), flush=True)
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise click.exceptions.Exit from None
