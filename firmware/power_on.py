"""The first steps after a reset, which come before there is a screen."""

from firmware import library, log
from firmware.drivers import chip
from firmware.host import Host
from firmware.storage import config, handover, networks, recovery
from firmware.storage.saves import Saves
from firmware.troubles import Troubles

# What each boot mode runs in place of the shell. Each of these has `run(device, notices)`.
_PROGRAMS = {chip.WIFI_SETUP: "firmware.portal.mode"}


def prepare(host: Host, troubles: Troubles) -> "tuple[config.Config, Saves, list[str]]":
    """Returns the config, the save, and what the player should be told about either."""
    settings, problems = config.load(host.settings)
    chip.hold_power(settings["pins"]["power_hold"])
    mode = chip.take_mode() if host.has_radio else b""
    settings["program"] = _PROGRAMS.get(mode, "firmware.shell.shell")
    saved, problem = networks.load()
    if problem:
        problems.append(f"{networks.FILE} {problem}, so its networks are not used.")
    settings["wifi"] = saved + settings["wifi"]
    if settings["wifi"] or mode:
        chip.reserve_radio()
    log.enabled = settings["log"]
    for problem in problems:
        print(problem)  # The screen may be the very thing that is set up wrongly.

    saves, notices = recovery.open_saves(troubles)
    handover.resume(saves, host)
    game = library.first_installed(settings.get("game"), saves.get("playing"))
    saves.put("playing", game)
    settings["package"] = library.package_of(game)
    return settings, saves, problems + notices
