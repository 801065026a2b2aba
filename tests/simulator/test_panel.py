"""The panel's model forgives no more than a controller does."""

import pytest

from sim.boards import BOARDS
from sim.hardware import panel
from sim.hardware.assembly import Hardware
from sim.hardware.errors import MisuseError
from sim.hardware.pins import OUT

RED = b"\xf8\x00"


class Bench:
    def __init__(self, folder, board="reference"):
        self.hardware = Hardware(BOARDS[board], folder, None, None, 1)
        self.wires = self.hardware.board.wires
        for wire, level in ("rst", 1), ("cs", 0), ("dc", 0):
            self.hardware.pins.configure(self.wires[wire], OUT, 0, level)
        self.hardware.spi.configure(1, 20_000_000, self.wires["sck"], self.wires["mosi"], False)

    def send(self, command, data=b""):
        for level, part in enumerate((bytes([command]), data)):
            if part:
                self.hardware.pins.write(self.wires["dc"], level)
                self.hardware.spi.write(part)

    def start(self, leave_out=None, wait_ms=120):
        for command, data in (panel.SLPOUT, b""), (panel.COLMOD, b"\x05"), (panel.DISPON, b""):
            self.hardware.clock.advance(wait_ms)
            if command != leave_out:
                self.send(command, data)

    def follow(self, steps):
        """Each word is a command, milliseconds to wait, or a pulse on the reset pin."""
        for step in steps.split():
            if step == "pulse":
                for level in 0, 1:
                    self.hardware.pins.write(self.wires["rst"], level)
            elif step.isdigit():
                self.hardware.clock.advance(int(step))
            else:
                self.send(getattr(panel, step))

    def red_pixels(self):
        return int((self.hardware.panel.picture() == (255, 0, 0)).all(axis=2).sum())

    def fill(self):
        self.send(panel.RAMWR, RED * 160 * 128)
        return self.red_pixels()


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


def test_it_powers_on_with_noise_and_fills_only_its_window(bench):
    bench.start()
    assert len(set(bench.hardware.panel.picture().tobytes())) > 50
    bench.send(panel.RAMWR, bytes(2 * 160 * 128))
    bench.send(panel.CASET, bytes([0, 2, 0, 4]))
    bench.send(panel.RASET, bytes([0, 7, 0, 8]))
    assert bench.fill() == 6


@pytest.mark.parametrize("command", [panel.SLPOUT, panel.COLMOD, panel.DISPON])
def test_it_needs_every_step_of_its_set_up(bench, command):
    bench.start(leave_out=command)
    assert bench.fill() < 10


@pytest.mark.parametrize(("wait_ms", "works"), [(119, False), (120, True)])
def test_it_misses_commands_that_come_too_early(bench, wait_ms, works):
    bench.start(wait_ms=wait_ms)
    assert (bench.fill() == 160 * 128) == works


@pytest.mark.parametrize(
    ("board", "steps", "least_ms"),
    [
        ("reference", "SLPOUT wait DISPON", 120),
        ("reference", "SWRESET wait DISPON 120 SLPOUT", 120),
        ("reference", "pulse wait DISPON 120 SLPOUT", 5),
        ("devkitc-ili9341", "SLPOUT wait DISPON", 5),
        ("devkitc-ili9341", "SWRESET wait DISPON 120 SLPOUT", 5),
        ("devkitc-ili9341", "SWRESET wait SLPOUT 120 DISPON", 120),
        ("devkitc-ili9341", "pulse wait SLPOUT 120 DISPON", 120),
        ("devkitc-ili9341", "SLPOUT 120 pulse wait DISPON 120 SLPOUT", 120),
        ("devkitc-ili9341", "SLPOUT 120 SLPIN wait SLPOUT 120 DISPON", 120),
    ],
)
def test_each_wait_is_the_datasheets_to_the_millisecond(tmp_path, board, steps, least_ms):
    for wait_ms in least_ms - 1, least_ms:
        bench = Bench(tmp_path, board)
        bench.follow("120 " + steps.replace("wait", str(wait_ms)))
        assert bench.hardware.panel.brightness() == (wait_ms == least_ms)


@pytest.mark.parametrize(("wire", "level"), [("cs", 1), ("rst", 0)])
def test_it_is_deaf_unless_selected_and_out_of_reset(bench, wire, level):
    bench.start()
    bench.hardware.pins.write(bench.wires[wire], level)
    assert bench.fill() < 10


def test_what_a_board_would_refuse_is_an_error(bench):
    with pytest.raises(MisuseError, match="empty"):
        bench.hardware.spi.write(b"")
    with pytest.raises(MisuseError, match="miso"):
        bench.hardware.spi.configure(1, 20_000_000, 36, 35, True)
