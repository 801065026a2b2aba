"""The SPI bus to the panel, which on some boards the touch screen is on too."""

from sim.boards import Board
from sim.hardware.errors import MisuseError
from sim.hardware.panel import Panel
from sim.hardware.pins import Pins
from sim.hardware.touch import Touch

_SOURCE_HZ = 80_000_000
_FASTEST_ROUTED_HZ = _SOURCE_HZ // 3


class Spi:
    def __init__(self, board: Board, pins: Pins, panel: Panel, touch: Touch) -> None:
        self._board = board
        self._pins = pins
        self._panel = panel
        self._touch = touch if board.wires.get("touch_sck") == board.wires["sck"] else None
        self.bytes_sent = 0
        self.hertz = 0
        self._reaches_panel = False

    def configure(
        self,
        bus: int,
        baudrate: int,
        sck: int,
        mosi: int,
        claims_miso: bool,
        mode: int = 0,
        miso: int | None = None,
    ) -> None:
        chip, wires = self._board.chip, self._board.wires
        if bus not in chip.spi_buses:
            raise ValueError(f"SPI({bus}) doesn't exist")
        if claims_miso:
            raise MisuseError("SPI was not given miso=None, so it took a default pin")
        self.hertz = min(
            (_SOURCE_HZ // n for n in range(1, 161)), key=lambda hz: abs(hz - baudrate)
        )
        if self.hertz > _FASTEST_ROUTED_HZ and chip.fast_spi and chip.fast_spi[bus] != (sck, mosi):
            raise MisuseError(f"SPI({bus}) cannot run at {self.hertz} Hz on pins {sck} and {mosi}")
        is_wired = (sck, mosi) == (wires["sck"], wires["mosi"])
        # A panel takes each bit as the clock rises, which modes 0 and 3 suit. One that has no CS
        # line is always listening, and also miscounts unless the clock rests high.
        modes = (0, 3) if "cs" in wires else (3,)
        is_readable = mode in modes and self.hertz <= self._board.glass.fastest_hz
        self._reaches_panel = is_wired and is_readable
        if self._touch:
            self._touch.connect(self.hertz, sck, mosi, miso)

    def write(self, data: bytes) -> None:
        if not data:
            raise MisuseError("an empty SPI write raises ValueError")
        if self._touch:
            self._touch.write(data)
        self.bytes_sent += len(data)
        wires, duties = self._board.wires, self._pins.duties
        is_selected = "cs" not in wires or duties.get(wires["cs"]) == 0
        if self._reaches_panel and is_selected:
            self._panel.receive(data, is_command=not duties.get(wires["dc"]))

    def read(self, count: int) -> bytes:
        """It clocks out zeros meanwhile, which a panel that is selected takes for data."""
        self.write(bytes(count))
        return self._touch.read(count) if self._touch else bytes(count)
