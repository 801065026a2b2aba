"""The first steps after a reset, which come before there is a screen."""

from firmware import VERSION, library, log
from firmware.drivers import chip
from firmware.host import Host
from firmware.modules import load
from firmware.storage import config, handover, networks, recovery
from firmware.storage.saves import Saves
from firmware.troubles import SERVICE, WIFI, Troubles

# What each boot mode runs in place of the shell. Each of these has `run(device, notices)`.
_PROGRAMS = {chip.WIFI_SETUP: "firmware.portal.mode"}


def prepare(host: Host, troubles: Troubles) -> "tuple[config.Config, Saves, list[str]]":
    """Returns the config, the save, and what the player should be told about either."""
    settings, problems = config.load(host.settings)
    chip.hold_power(settings["pins"]["power_hold"])
    log.enabled = settings["log"]
    mode, detail = chip.take_mode() if host.has_radio else (b"", "")
    _enter_mode(mode, detail, settings, troubles)
    saved, problem = networks.load()
    if problem:
        problems.append(f"{networks.FILE} {problem}, so its networks are not used.")
    settings["wifi"] = saved + settings["wifi"]
    if settings["wifi"] or mode == chip.WIFI_SETUP:
        chip.reserve_radio()
    for problem in problems:
        print(problem)  # The screen may be the very thing that is set up wrongly.

    saves, notices = recovery.open_saves(troubles)
    handover.resume(saves, host)
    game = library.first_installed(settings.get("game"), saves.get("playing"))
    saves.put("playing", game)
    settings["package"] = library.package_of(game)
    # A new version may need less memory, so it finds out for itself whether this board is lean.
    settings["is_lean"] = saves.get("lean") == VERSION
    if "is_resuming" in settings:
        problems = []  # The player has been told already.
    return settings, saves, problems + notices


def _enter_mode(mode: bytes, detail: str, settings: "config.Config", troubles: Troubles) -> None:
    settings["program"] = _PROGRAMS.get(mode, "firmware.shell.shell")
    if mode == chip.BACK_FROM_STAGE:
        settings["is_resuming"] = settings["is_back_from_stage"] = True
        troubles.report(WIFI if detail.startswith("Wi-Fi") else SERVICE, detail)
    elif mode == chip.WOKEN:
        load("firmware.drivers.sleep").hold(settings["pins"], False)
        settings["is_resuming"], settings["bookmark"] = True, detail
