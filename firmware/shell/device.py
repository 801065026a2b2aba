"""The parts of the device, which every game and every page shares."""

from micropython import const

from firmware.drivers.buzzer import Buzzer
from firmware.modules import Borrowed
from firmware.shell.console import BRIGHTNESSES, open_console
from firmware.shell.power import Power
from firmware.shell.tasks import Tasks
from firmware.storage.saves import open_saves
from firmware.troubles import Troubles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.cards.supply import Supply
    from firmware.host import Host
    from firmware.shell.console import Deadline
    from firmware.shell.radio import Radio
    from firmware.storage.config import Config
    from firmware.storage.networks import Networks


class Device:
    def __init__(
        self, host: "Host", config: "Config", networks: "Networks", band: bytearray
    ) -> None:
        """`band` is the buffer that the display draws through."""
        self.host = host
        self.config = config
        self.networks = networks
        self.tasks = Tasks()
        self.console = open_console(host, config, band)
        self.buzzer = Buzzer(config["pins"]["buzzer"])
        self.troubles = Troubles(self.console.buttons.wake.set)  # So that the header is redrawn.
        with Borrowed():
            from firmware.storage import handover

            self.saves, self.save_notices = open_saves(self.troubles)
            handover.resume(self.saves, host)
        if (brightness := self.saves.get("brightness")) in BRIGHTNESSES:
            self.console.brightness = brightness
        self.power = Power(self)

        # Shoes come into the stock from a supply, or on a board without PSRAM from a stage.
        self.supply: Supply | None = None
        self.radio: Radio | None = None
        self.stage_failed_at: Deadline = None  # In ticks, if one has failed since this start.
