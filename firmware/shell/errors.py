"""The ERROR screen, for an exception that nothing else caught, and the ways out of it."""

import asyncio
import io
import os
import sys

from micropython import const

from firmware import VERSION, library, log
from firmware.drivers.buttons import Buttons
from firmware.drivers.panel import start_panel
from firmware.inputs import CENTER, HOLD_CENTER, HOLDS, RELEASE, TAPS, TIMEOUT, TOP
from firmware.modules import load
from firmware.money import STARTING_BANKROLL
from firmware.shell import restarts
from firmware.shell.console import Console, deadline_in, open_console
from firmware.shell.context import Context
from firmware.storage.saves import CANDIDATES, CURRENT, SAVES, place_aside, size_of
from firmware.troubles import FLASH
from firmware.ui import chrome
from firmware.ui.screen import Screen
from firmware.ui.theme import ALERT, MUTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.host import Host
    from firmware.shell.device import Device
    from firmware.storage.config import Config
    from firmware.ui.screen import Layout

FILE = SAVES + "/crash.txt"

_RESTART_AFTER_MS = const(10_000)
_LONGEST_CAUSE = const(300)
_SMALL_BAND_BYTES = const(2048)


async def report_crash(device: "Device", error: Exception, game: str = "") -> None:
    """`game` is the one that was running, if any. It ends in a restart.

    That comes by itself only if a button was pressed since power-on, so it can never loop.
    """
    console = device.console
    device.buzzer.silence()
    sys.print_exception(error)
    is_saving = _write_traceback(error) and not device.troubles.current[FLASH]
    cause = _cause(error)
    log.event("crash", error=cause)
    advice = "The console has the details."
    if is_saving:
        advice = "Your credits are saved. The details are in " + (
            FILE + "." if device.host.is_chip else "Options."
        )
    screen = _screen(console.layout, "Punto has stopped.", cause, advice)
    if game:
        screen.taps = "Reboot", "Games", ""
    if game and is_saving:  # The save itself may be what crashes the game.
        screen.holds = "", "Reset" if _sections_of(game, device) else "", "New save"

    console.buttons.queue.clear()
    console.panel.wake()  # The device may have been off.
    restart_at = deadline_in(_RESTART_AFTER_MS if console.last_input else None)
    while True:
        console.show(chrome.framed(screen, "Error"))
        event = await console.next_input(restart_at, is_ready=True)
        if event in (TOP, TIMEOUT):
            break
        if event == CENTER and game:
            restart_at = None
            if await load("firmware.shell.pages.games").show(Context(device, game)):
                break
        elif event in HOLDS and screen.holds[HOLDS.index(event)]:
            done = _reset_game(device, game) if event == HOLD_CENTER else _set_saves_aside()
            console.show(chrome.framed(_screen(console.layout, done, "", "Let go."), "Error"))
            while await console.next_input(None, is_ready=True) != RELEASE:
                pass
            device.host.reset(device.config["pins"])
    if device.troubles.current[FLASH]:
        restarts.keep_play(device)
    device.host.reset(device.config["pins"])


async def report_failed_start(host: "Host", error: Exception) -> None:
    """For an exception before the device was built. It uses little, since anything may have failed.

    If the panel fails too, this raises, and the console has both errors.
    """
    config, _ = load("firmware.storage.config").load(host.settings)
    log.enabled = config["log"]
    band = bytearray(_SMALL_BAND_BYTES)
    try:
        load("firmware.drivers.chip").take_charge_of_pins(config["pins"])
        console = open_console(host, config, band)
    except Exception as button_error:
        sys.print_exception(button_error)
        console = _console_without_buttons(config, band)
    cause = _cause(error)
    log.event("crash", error=cause)
    advice = "Check config.json, or run punto flash again."
    screen = _screen(console.layout, "Punto cannot start.", cause, advice)
    if isinstance(console.buttons, _NoButtons):
        screen.taps = "", "", ""
    try:
        while True:  # It never restarts by itself, since it would only fail again.
            console.show(chrome.framed(screen, "Error"))
            if await console.next_input(None, is_ready=True) == TOP:
                host.reset(config["pins"])
    finally:
        console.buttons.stop()


class _NoButtons(Buttons):
    def is_pressed(self, index: int) -> bool:
        return False


def _console_without_buttons(config: "Config", band: bytearray) -> Console:
    pins = {name: number for name, number in config["pins"].items() if name not in TAPS}
    load("firmware.drivers.chip").take_charge_of_pins(pins)
    panel = start_panel(pins, config["panel"])
    layout = load("firmware.shell.controls").build_layout(config)
    return Console(panel, _NoButtons([], False, asyncio.ThreadSafeFlag()), layout, band)


def _cause(error: Exception) -> str:
    """The error, and for somebody else's game the last of its own lines that the traceback has."""
    cause = f"{type(error).__name__}: {error}"
    if len(cause) > _LONGEST_CAUSE:
        cause = cause[: _LONGEST_CAUSE // 2] + "\u2026" + cause[-_LONGEST_CAUSE // 2 :]
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    for line in reversed(traceback.getvalue().replace("\\", "/").split("\n")):
        path, _, rest = line.partition('", line ')
        if rest and "games/" in path and "firmware/games/" not in path:
            return f"{cause} ({path.split('games/')[-1]}, line {rest.split(',')[0]})"
    return cause


def _screen(layout: "Layout", headline: str, cause: str, advice: str) -> Screen:
    screen = Screen(layout, "ERROR", ("Reboot", "", ""), ("", "", ""))
    width, font = layout.width, layout.caption
    y = screen.paragraph(0, 0, width, headline, layout.strong) + layout.gap // 2
    advice_y = layout.height - len(font.wrap(advice, width)) * font.height
    lines, most = font.wrap(cause, width), (advice_y - y) // font.height
    if len(lines) > most:
        # A message names the kind of error first and the particulars last, so its middle goes.
        first = lines[0][: font.fit(lines[0], width - font.measure("\u2026"))]
        lines = [first + "\u2026"] + lines[len(lines) - most + 1 :]
    screen.words.append(cause)
    screen.lines(0, y, width, lines, font, ALERT)
    screen.paragraph(0, advice_y, width, advice, font, MUTED)
    return screen


def _write_traceback(error: Exception) -> bool:
    try:
        if size_of(SAVES) < 0:
            os.mkdir(SAVES)
        with open(FILE, "w") as file:
            file.write(f"Punto {VERSION}\n")
            sys.print_exception(error, file)
    except OSError:
        return False
    return True


def _sections_of(game: str, device: "Device") -> "list[str]":
    return [name for name in device.saves.lines if (name + ".").startswith(f"game.{game}.")]


def _reset_game(device: "Device", game: str) -> str:
    """Forget one game's state, settings and shoes, and give back its stake. Says what it did."""
    saves = device.saves
    stake = library.at_stake(game, saves.get("game." + game))
    saves.put("bankroll", saves.get("bankroll", STARTING_BANKROLL) + stake)
    for name in _sections_of(game, device):
        saves.pop(name)
    saves.attempt(_copy_aside)
    saves.commit()
    return "This game is reset."


def _copy_aside() -> None:
    with open(CURRENT, "rb") as old, open(place_aside(), "wb") as copy:
        while piece := old.read(512):
            copy.write(piece)


def _set_saves_aside() -> str:
    for path in CANDIDATES:
        try:
            os.rename(path, place_aside())
        except OSError:
            pass
    return "The save is set aside."
