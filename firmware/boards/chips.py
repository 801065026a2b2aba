"""What each chip's pins can and cannot do."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_INPUTS = ("top", "center", "bottom", "touch_miso", "touch_irq")
_PANEL_PINS = ("sck", "mosi", "dc")
_BUTTON_PINS = ("top", "bottom")  # With no pin of its own, CENTER is these two together.
_TOUCH_PINS = ("touch_sck", "touch_mosi", "touch_miso", "touch_cs")
_FAST_SPI_PINS = {1: (14, 13), 2: (18, 23)}  # SCK and MOSI, on the classic ESP32.
_FASTEST_ROUTED_SPI = 33_333_333  # Rounds to 26.67 MHz; anything more rounds to 40 MHz.


def chip_of(machine: str) -> str:
    """Such as "esp32s2", from a build's own name: "Generic ESP32S2 module with ESP32S2"."""
    name = machine.rpartition(" with ")[2].lower().replace("-", "").replace("pico", "")
    if not name.startswith("esp32"):
        return name
    return name[:7] if name[5:6] in ("s", "c", "h", "p") else "esp32"


def is_input_only(chip: str, pin: int) -> bool:
    return pin >= 34 if chip == "esp32" else chip == "esp32s2" and pin == 46


def wiring_problem(chip: str, pins: "dict[str, Any]", panel: "dict[str, Any]") -> str:
    """Why this wiring cannot work, or "" if it can."""
    has_touch = pins["touch_irq"] is not None
    for name in _PANEL_PINS + (_TOUCH_PINS if has_touch else _BUTTON_PINS):
        if pins[name] is None:
            return f"pins.{name} needs a pin"
    shares_bus = (pins["touch_sck"], pins["touch_mosi"]) == (pins["sck"], pins["mosi"])
    if shares_bus and pins["cs"] is None:
        return "pins.cs needs a pin, since the touch screen shares the panel's bus"
    users: dict[int, str] = {}
    for name in sorted(pins):
        pin = pins[name]
        if pin is None or (shares_bus and name in ("touch_sck", "touch_mosi")):
            continue
        reason = _unusable(chip, pin, name not in _INPUTS)
        if reason:
            return f"pins.{name}: GPIO{pin} {reason}"
        if pin in users:
            return f"pins.{users[pin]} and pins.{name} are both GPIO{pin}"
        users[pin] = name
    return _bus_problem(chip, pins, panel)


def _bus_problem(chip: str, pins: "dict[str, Any]", panel: "dict[str, Any]") -> str:
    if chip == "esp32c3" and panel["spi"] != 1:
        return "panel.spi must be 1, the only bus that an ESP32C3 has"
    fast_pins = _FAST_SPI_PINS[panel["spi"]]
    is_routed = chip == "esp32" and (pins["sck"], pins["mosi"]) != fast_pins
    if is_routed and panel["baudrate"] > _FASTEST_ROUTED_SPI:
        return (
            "panel.baudrate can be 26666667 at most, unless sck and mosi are %d and %d" % fast_pins
        )
    return ""


def _unusable(chip: str, pin: int, is_output: bool) -> str:
    if chip == "esp32":
        exists = pin <= 39 and pin not in (20, 24, 28, 29, 30, 31)
        is_flash = 6 <= pin <= 11
        is_console = pin in (1, 3)
    elif chip == "esp32c3":
        exists = pin <= 21
        is_flash = 14 <= pin <= 17
        is_console = pin >= 18  # Its own USB, and then the UART that an adapter uses.
    else:
        exists = pin <= (46 if chip == "esp32s2" else 48) and not 22 <= pin <= 25
        is_flash = 26 <= pin <= 32
        is_console = pin in (19, 20)
    if not exists:
        return "does not exist on the " + chip.upper()
    if is_flash:
        return "is taken by the flash memory"
    if is_console:
        return "is taken by the USB console"
    return "is input only" if is_output and is_input_only(chip, pin) else ""
