"""Sets up the ESP32 itself: its clock, its flash, its power and its radio's memory."""

import machine
import network
import vfs
from micropython import const

_FASTEST_HZ = const(240_000_000)
_FLASH_READ_BYTES = const(128)  # littlefs takes four times this in heap for each open file.

_BUS_PINS = "sck", "mosi", "dc"  # These may float, since the panel is not selected.


def speed_up() -> None:
    _run_at_full_speed()
    _read_flash_in_larger_pieces()


def _run_at_full_speed() -> None:
    """MicroPython starts every chip at 160 MHz."""
    try:
        machine.freq(_FASTEST_HZ)
    except ValueError:
        pass  # An ESP32-C3 can go no faster.


def _read_flash_in_larger_pieces() -> None:
    """MicroPython has littlefs read 32 bytes at a time, so that finding a file takes many reads."""
    try:
        from flashbdev import bdev

        files = vfs.VfsLfs2(bdev, readsize=_FLASH_READ_BYTES)  # type: ignore[abstract]
    except (ImportError, OSError):
        return  # The files are not on littlefs. A board that was set up long ago may have FAT.
    vfs.umount("/")
    vfs.mount(files, "/")


def take_charge_of_pins(pins: "dict[str, int]") -> None:
    """Raise the pin that keeps a board's power on, and let go of any that sleep or a reset held."""
    if pins["power_hold"] is not None:
        machine.Pin(pins["power_hold"], machine.Pin.OUT, value=1)
    hold(pins, False)


def hold(pins: "dict[str, int]", is_held: bool) -> None:
    """Freeze the pins as they are, or let them go. A hold outlasts every reset but a power cut."""
    bus = [pins.get(name) for name in _BUS_PINS]  # A touch screen may share these.
    for number in pins.values():
        if number is not None and number not in bus:
            machine.Pin(number, hold=is_held)  # type: ignore[call-arg]


def reset(pins: "dict[str, int]") -> None:
    """A hard reset. It would let go of the pin that keeps a board's power on, so that is held."""
    hold({"power_hold": pins["power_hold"]}, True)
    machine.reset()


def keep_backlight_on(backlight: "machine.PWM | None", pins: "dict[str, int]") -> None:
    """A soft reset stops PWM, but leaves a plain output as it is."""
    if backlight:
        backlight.deinit()
        machine.Pin(pins["backlight"], machine.Pin.OUT, value=1)


def switch_radio_off() -> None:
    """It stays on through a soft reset."""
    try:
        network.WLAN(network.STA_IF).active(False)
    except (OSError, RuntimeError):
        pass  # It has never started.


def reserve_radio() -> None:
    """Let Wi-Fi take its memory before Python's heap grows into it."""
    try:
        network.WLAN(network.STA_IF)
    except (OSError, RuntimeError):
        pass  # Whoever joins a network tries again, and tells the player if it fails.
