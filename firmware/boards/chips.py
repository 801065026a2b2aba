"""What each chip's pins can and cannot do."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BUTTONS = ("top", "center", "bottom")
_REQUIRED = ("sck", "mosi", "dc") + _BUTTONS
_FAST_SPI_PINS = {1: (14, 13), 2: (18, 23)}  # SCK and MOSI, on the classic ESP32.
_FASTEST_ROUTED_SPI = 33_333_333  # Rounds to 26.67 MHz; anything more rounds to 40 MHz.


def wiring_problem(chip: str, pins: "dict[str, Any]", panel: "dict[str, Any]") -> str:
    """Why this wiring cannot work, or "" if it can."""
    users: dict[int, str] = {}
    for name in sorted(pins):
        pin = pins[name]
        if pin is None:
            if name in _REQUIRED:
                return f"pins.{name} needs a pin"
            continue
        reason = _unusable(chip, pin, name not in _BUTTONS)
        if reason:
            return f"pins.{name}: GPIO{pin} {reason}"
        if pin in users:
            return f"pins.{users[pin]} and pins.{name} are both GPIO{pin}"
        users[pin] = name
    fast_pins = _FAST_SPI_PINS[panel["spi"]]
    is_routed = chip == "esp32" and (pins["sck"], pins["mosi"]) != fast_pins
    if is_routed and panel["baudrate"] > _FASTEST_ROUTED_SPI:
        return (
            "panel.baudrate can be 26666667 at most, unless sck and mosi are %d and %d" % fast_pins
        )
    return ""


def _unusable(chip: str, pin: int, is_output: bool) -> str:
    if chip == "esp32":
        exists = 0 <= pin <= 39 and pin not in (20, 24, 28, 29, 30, 31)
        is_flash, is_console, is_input_only = 6 <= pin <= 11, pin in (1, 3), pin >= 34
    else:
        exists = 0 <= pin <= (46 if chip == "esp32s2" else 48) and not 22 <= pin <= 25
        is_flash, is_console = 26 <= pin <= 32, pin in (19, 20)
        is_input_only = chip == "esp32s2" and pin == 46
    if not exists:
        return "does not exist on the " + chip.upper()
    if is_flash:
        return "is taken by the flash memory"
    if is_console:
        return "is taken by the USB console"
    return "is input only" if is_output and is_input_only else ""
