"""Turns what `bench.probe` counts in the firmware's process into a board's modelled time."""

from typing import NamedTuple

from bench.esp32_model import FLASH_READ_US, slowdown
from sim.device import Device


class Moment(NamedTuple):
    """How far the firmware had come since it woke."""

    ms: float
    blocked_ms: int  # The part of `ms` that the simulator's own clock saw pass: erases and sleeps.
    flash_reads: int


class Lap(NamedTuple):
    """One run of the firmware, from waking to having nothing to do."""

    end: Moment
    first_pixel: Moment | None
    last_before_saving: Moment | None  # The last pixel so far, if it drew and then saved.
    last_pixel: Moment
    modules_loaded: int


class Stopwatch:
    def __init__(self) -> None:
        self.laps: list[Lap] = []

    def attach(self, device: Device) -> None:
        self._spi = device.hardware.spi
        device.add_part("stopwatch", self)

    def lap(
        self,
        end: list[int],
        first_pixel: list[int] | None,
        last_before_saving: list[int] | None,
        last_pixel: list[int],
        modules_loaded: int,
        overheads_us: list[float],
    ) -> None:
        """The probe calls this whenever the firmware goes idle."""
        clock_reading_us, flash_read_us = overheads_us

        def modelled(counts: list[int]) -> Moment:
            cpu_us, clock_readings, reads, spi_bytes, blocked_ms = counts
            own_us = max(0, cpu_us - clock_readings * clock_reading_us - reads * flash_read_us)
            spi_us = 8e6 * spi_bytes / self._spi.hertz if spi_bytes else 0
            board_us = own_us * slowdown() + reads * FLASH_READ_US + spi_us
            return Moment(board_us / 1000 + blocked_ms, blocked_ms, reads)

        first = modelled(first_pixel) if first_pixel else None
        unsaved = modelled(last_before_saving) if last_before_saving else None
        self.laps.append(Lap(modelled(end), first, unsaved, modelled(last_pixel), modules_loaded))
