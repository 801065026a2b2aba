"""Sets up the ESP32 itself: its clock, its flash, its power and its radio's memory."""

import machine
import network
import vfs
from micropython import const

_FASTEST_HZ = const(240_000_000)
_FLASH_READ_BYTES = const(128)  # littlefs takes four times this in heap for each open file.

WIFI_SETUP = b"wifi"  # A boot mode.


def run_at_full_speed() -> None:
    """MicroPython starts every chip at 160 MHz."""
    try:
        machine.freq(_FASTEST_HZ)
    except ValueError:
        pass  # An ESP32-C3 can go no faster.


def read_flash_in_larger_pieces() -> None:
    """MicroPython has littlefs read 32 bytes at a time, so that finding a file takes many reads."""
    try:
        from flashbdev import bdev

        files = vfs.VfsLfs2(bdev, readsize=_FLASH_READ_BYTES)  # type: ignore[abstract]
    except (ImportError, OSError):
        return  # The files are not on littlefs. A board that was set up long ago may have FAT.
    vfs.umount("/")
    vfs.mount(files, "/")


def hold_power(pin: "int | None") -> None:
    """Raise the pin without which a battery-powered board switches itself off."""
    if pin is not None:
        machine.Pin(pin, machine.Pin.OUT, value=1)


def ask_for_mode(mode: bytes) -> None:
    """Have the next start run something other than a game, in a heap that no game has used.

    The clock's memory outlasts a soft reset but not a power cut. So this needs no write to flash,
    and a board that loses power always comes back to its game.
    """
    machine.RTC().memory(mode)


def take_mode() -> bytes:
    """What was asked for, or b"". It is given only once, so a mode that fails cannot loop."""
    mode: bytes = machine.RTC().memory()
    ask_for_mode(b"")
    return mode


def reserve_radio() -> None:
    """Let Wi-Fi take its memory before Python's heap grows into it."""
    try:
        network.WLAN(network.STA_IF)
    except (OSError, RuntimeError):
        pass  # The Wi-Fi driver tries again later, and tells the player if it fails.
