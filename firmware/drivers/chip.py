"""Sets up the ESP32 itself: its clock, its flash, its power and its radio's memory."""

import machine
import network
import vfs
from micropython import const

_FASTEST_HZ = const(240_000_000)
_FLASH_READ_BYTES = const(128)  # littlefs takes four times this in heap for each open file.

# The boot modes. The last two start the shell as usual, but carry on from where the player was.
WIFI_SETUP = b"wifi"
LEAN_STAGE = b"lean"  # Its detail is an order, in JSON.
BACK_FROM_STAGE = b"back"  # Its detail is the stage's trouble, if it had one.
WOKEN = (
    b"woken"  # From deep sleep, or from a restart that frees the heap. Its detail is a bookmark.
)
DETAIL_BYTES = 2040  # The clock has 2 KB of memory.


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


def keep_backlight_on(backlight: "machine.PWM | None", pins: "dict[str, int]") -> None:
    """A soft reset stops PWM, but leaves a plain output as it is."""
    if backlight:
        backlight.deinit()
        machine.Pin(pins["backlight"], machine.Pin.OUT, value=1)


def ask_for_mode(mode: bytes, detail: bytes = b"") -> None:
    """Tell the next start what it is for.

    The clock's memory outlasts a soft reset and deep sleep, but not a power cut. So this needs no
    write to flash, and a board that loses power always comes back to its game.
    """
    machine.RTC().memory(mode + b" " + detail)


def take_mode() -> "tuple[bytes, str]":
    """What was asked for, if anything. It is given only once, so a mode that fails cannot loop."""
    mode, _, detail = machine.RTC().memory().partition(b" ")
    machine.RTC().memory(b"")
    if mode not in (WIFI_SETUP, LEAN_STAGE, BACK_FROM_STAGE, WOKEN):
        return b"", ""  # Another program has used this memory.
    return mode, detail.decode()


def take_lean_order() -> str:
    """The detail of a LEAN_STAGE, or "". Any other mode is left for `take_mode`."""
    return take_mode()[1] if machine.RTC().memory().startswith(LEAN_STAGE) else ""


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
        pass  # The Wi-Fi driver tries again later, and tells the player if it fails.
