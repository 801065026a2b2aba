"""A player for tests, who remembers the event log."""

import json
from contextlib import contextmanager

from firmware.storage.saves import FORMAT, checksum
from sim.player import Player
from sim.simulator import Options, simulated

HEAP = 112_000
PANELS = ["reference", "feather-s2-reverse", "m5stack-core", "devkitc-ili9341"]


class Witness(Player):
    def __init__(self, device):
        super().__init__(device)
        self.hardware = device.hardware
        self.log = []
        self.printed = []
        device.console.on_event.append(self.log.append)
        device.console.on_text = self.printed.append

    def events(self, kind):
        return [event for event in self.log if event["event"] == kind]

    def screens(self):
        """The names so far, without repeats in a row."""
        names = [event["name"] for event in self.events("screen")]
        return [name for at, name in enumerate(names) if names[at - 1 : at] != [name]]

    def menu(self, *items):
        self.hold("top")
        self.choose(*items)

    def leave_menu(self):
        while self.device.console.screen["holds"][0] == "Back":
            self.hold("top")

    def hand(self):
        """Deal baccarat's standing bet, and return the `coup` event."""
        self.press_until("top", "REPLAY")
        return self.events("coup")[-1]


@contextmanager
def playing(runtime="cpython", cards="", seed=1, settle=True, **options):
    """Takes `Options`. MicroPython gets an ESP32's heap, and clipped text fails the test."""
    if runtime == "micropython":
        options.setdefault("heap", HEAP)
    with simulated(Options(runtime=runtime, cards=cards.split(), seed=seed, **options)) as device:
        player = Witness(device)
        if settle:
            player.settle()
        yield player
        assert not [event for event in player.events("screen") if "clipped" in event]


def write_save(data, **sections):
    """Give a device's folder a save, such as `bankroll=500`. Write a dot in a name as `__`."""
    lines = [
        f"{name.replace('__', '.')} {json.dumps(value)}".encode()
        for name, value in sections.items()
    ]
    (data / "flash/saves").mkdir(parents=True, exist_ok=True)
    header = f"punto-save {FORMAT} {checksum(lines):08x}".encode()
    (data / "flash/saves/state").write_bytes(b"\n".join([header, *lines, b""]))
