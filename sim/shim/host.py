"""Puts the stand-ins that both runtimes share in place, and makes the firmware's host."""

import builtins
import sys

from sim.shim import files, link, ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def install() -> "dict[str, Any]":
    """Returns what the simulator has to say about this boot."""
    for name in "machine", "esp32", "network", "socket", "ntptime", "_thread":
        sys.modules[name] = link.Remote(name)  # type: ignore[assignment]
    sys.modules.update(os=files, time=ticks)
    builtins.open = files.open_file  # type: ignore[assignment]
    builtins.print = files.print_line  # type: ignore[assignment]
    boot: dict[str, Any] = link.call("cpu", "boot")
    if boot.get("random_seed") is not None:
        __import__("random").seed(boot["random_seed"])
    return boot


def make_host() -> object:
    """The board's own host, with the settings that the simulator decides."""
    from firmware.host import Host  # It imports `machine`, so the stand-ins must come first.

    link.handlers["stack"] = _report_looks_into_shoes
    if link.call("next cards", "any_waiting"):
        _report_looks_into_shoes()
    host = Host()
    host.settings = _settings  # type: ignore[method-assign]
    host.has_touch = link.call("host", "config").get("touch", False)
    host.send_touches_to = _send_touches_to  # type: ignore[method-assign]
    if link.call("cpu", "is_made_tight"):
        host.has_psram = lambda: False  # type: ignore[method-assign]
    elif sys.implementation.name != "micropython":  # It has no heap to look at, and no limit.
        host.has_psram = lambda: True  # type: ignore[method-assign]
    return host


def _send_touches_to(touch: "Any") -> None:
    """On a board with no touch screen, the mouse and a script's `touch` come in this way."""
    link.handlers["pointer"] = lambda: touch(link.call("host", "pointer"))


def _report_looks_into_shoes() -> None:
    """Lets the simulator swap a card in just before it is read, until it has no more to stack."""
    del link.handlers["stack"]
    shoe_class: Any = __import__("firmware.cards.shoe").cards.shoe.Shoe
    draw, card_at = shoe_class.draw, shoe_class.card_at

    def report(shoe: "Any", dealt: int, position: int) -> None:
        shoe.cards = link.call("next cards", "look", shoe.cards, dealt, position)
        if not link.call("next cards", "any_waiting"):
            shoe_class.draw, shoe_class.card_at = draw, card_at
            link.handlers["stack"] = _report_looks_into_shoes

    def reported_draw(shoe: "Any") -> "Any":
        report(shoe, shoe.position, shoe.position)
        return draw(shoe)

    def reported_card_at(shoe: "Any", position: int) -> "Any":
        report(shoe, shoe.position + shoe.out, position)
        return card_at(shoe, position)

    shoe_class.draw, shoe_class.card_at = reported_draw, reported_card_at


def _settings(given: "dict[str, Any]") -> "dict[str, Any]":
    """Defaults fill the keys that config.json leaves out, and overrides replace those it has."""
    decided = link.call("host", "config")
    settings = dict(given)
    for key, value in decided["defaults"].items():
        settings[key] = given.get(key) or value
    settings.update(decided["overrides"])
    return settings
