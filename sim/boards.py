"""What each board is made of, and what is wired where.

This is written from the boards' schematics, apart from the firmware's profiles, so that a wrong
profile shows as it would on the desk: a dark, shifted or discoloured panel, or a dead button.
"""

from dataclasses import dataclass, field, replace

BUTTONS = ("top", "center", "bottom")


@dataclass(frozen=True)
class Chip:
    name: str
    pins: frozenset[int]
    input_only: frozenset[int] = frozenset()  # These have no pulls to switch on, either.
    fast_spi: dict[int, tuple[int, int]] = field(default_factory=dict)  # If only some pins can.
    spi_buses: tuple[int, ...] = (1, 2)
    wake_pins: frozenset[int] = frozenset(range(22))  # Those that can end a deep sleep.
    has_ext_wake: bool = True  # Whether they do so through ext0 and ext1, or else as GPIOs.


@dataclass(frozen=True)
class Glass:
    controller: str
    memory: tuple[int, int]  # Columns and rows.
    visible: tuple[int, int, int, int]  # The part of the memory behind the glass.
    quarter_turns: int  # Anticlockwise, from the memory's way up to the way the board is held.
    fastest_hz: int
    is_mirrored: bool = False
    is_bgr: bool = False
    needs_inversion: bool = False
    pulls_reset_up: bool = False  # By this, an M5Stack Core's IPS panel is told from its TN one.

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.visible[2:]
        return (height, width) if self.quarter_turns % 2 else (width, height)


@dataclass(frozen=True)
class Switch:
    pin: int
    closes_to: int = 0
    has_resistor: bool = False  # One on the board, pulling the other way.


@dataclass(frozen=True)
class Film:
    """What a touch screen reads at the glass's edges. Real units differ by a few pixels."""

    left_to_right: tuple[int, int]
    top_to_bottom: tuple[int, int]
    is_turned: bool = False  # If so, the controller's first channel runs down the glass.


_CYD_FILM = Film((200, 3700), (240, 3800))


@dataclass(frozen=True)
class Board:
    title: str
    chip: Chip
    glass: Glass
    wires: dict[str, int]
    buttons: dict[str, Switch]  # A touch screen has one, named "pen", and some boards lack CENTER.
    buttons_side: str = "right"
    has_own_buzzer: bool = False  # If not, the simulator puts one on a spare pin.
    gauge: str = ""  # What measures its battery: "max17048", "ip5306" or "divider".
    film: Film = _CYD_FILM  # Its touch screen, if it has one.

    @property
    def has_touch(self) -> bool:
        return "pen" in self.buttons


_LOW_PINS = frozenset(range(22))
ESP32 = Chip(
    "esp32",
    frozenset(range(40)) - {20, 24, 28, 29, 30, 31},
    frozenset(range(34, 40)),
    {1: (14, 13), 2: (18, 23)},
    wake_pins=frozenset({0, 2, 4, 12, 13, 14, 15, 25, 26, 27, *range(32, 40)}),
)
ESP32_S2 = Chip("esp32s2", _LOW_PINS | frozenset(range(26, 47)), frozenset({46}))
ESP32_S3 = Chip("esp32s3", _LOW_PINS | frozenset(range(26, 49)))
ESP32_C3 = Chip(
    "esp32c3",
    frozenset(range(14)) | {20, 21},
    spi_buses=(1,),
    wake_pins=frozenset(range(6)),
    has_ext_wake=False,
)

_ST7735 = Glass("st7735", (128, 160), (0, 0, 128, 160), -1, 27_000_000)
_ST7735_GREEN_TAB = replace(_ST7735, memory=(132, 162), visible=(2, 1, 128, 160), is_bgr=True)
_ST7789 = Glass(
    "st7789", (240, 320), (52, 40, 135, 240), 1, 40_000_000, is_bgr=True, needs_inversion=True
)
_ILI9341 = Glass(
    "ili9341", (240, 320), (0, 0, 240, 320), 1, 40_000_000, is_mirrored=True, is_bgr=True
)
_ILI9342 = Glass(
    "ili9342",
    (320, 240),
    (0, 0, 320, 240),
    0,
    40_000_000,
    is_bgr=True,
    needs_inversion=True,
    pulls_reset_up=True,
)

_S2_WIRES = {"sck": 36, "mosi": 35, "cs": 42, "dc": 40, "rst": 41, "buzzer": 17}
_FEATHER_WIRES = _S2_WIRES | {"backlight": 45, "panel_power": 7, "sda": 3, "scl": 4}
_DEVKIT_WIRES = {"sck": 18, "mosi": 23, "cs": 15, "dc": 2, "rst": 4, "buzzer": 32}


def _buttons(*switches: Switch) -> dict[str, Switch]:
    return dict(zip(BUTTONS, switches, strict=True))


def _pulled_up_on_board(*pins: int) -> dict[str, Switch]:
    return _buttons(*(Switch(pin, has_resistor=True) for pin in pins))


_FEATHER_BUTTONS = _buttons(Switch(0), Switch(1, closes_to=1), Switch(2, closes_to=1))
_DEVKIT_BUTTONS = _buttons(Switch(25), Switch(26), Switch(27))
_CYD = Board(
    "Cheap Yellow Display",
    ESP32,
    _ILI9341,
    {"sck": 14, "mosi": 13, "cs": 15, "dc": 2, "backlight": 21, "buzzer": 26}
    | {"touch_sck": 25, "touch_mosi": 32, "touch_miso": 39, "touch_cs": 33},
    {"pen": Switch(36, has_resistor=True)},
    has_own_buzzer=True,
)

BOARDS = {
    "reference": Board(
        "ESP32-S2 Saola kit",
        ESP32_S2,
        _ST7735,
        _S2_WIRES,
        _buttons(Switch(38), Switch(39), Switch(45)),
    ),
    "m5stack-core": Board(
        "M5Stack Core Basic",
        ESP32,
        _ILI9342,
        {"sck": 18, "mosi": 23, "cs": 14, "dc": 27, "rst": 33, "backlight": 32, "buzzer": 25}
        | {"sda": 21, "scl": 22},
        _pulled_up_on_board(39, 38, 37),
        buttons_side="bottom",
        has_own_buzzer=True,
        gauge="ip5306",
    ),
    "feather-s2-reverse": Board(
        "ESP32-S2 Reverse TFT Feather",
        ESP32_S2,
        _ST7789,
        _FEATHER_WIRES,
        _FEATHER_BUTTONS,
        "left",
        gauge="max17048",
    ),
    "feather-s3-reverse": Board(
        "ESP32-S3 Reverse TFT Feather",
        ESP32_S3,
        _ST7789,
        _FEATHER_WIRES,
        _FEATHER_BUTTONS,
        "left",
        gauge="max17048",
    ),
    "m5stickc-plus2": Board(
        "M5StickC Plus2",
        ESP32,
        _ST7789,
        {
            "sck": 13,
            "mosi": 15,
            "cs": 5,
            "dc": 14,
            "rst": 12,
            "backlight": 27,
            "power_hold": 4,
            "buzzer": 2,
            "battery": 38,
        },
        _pulled_up_on_board(39, 37, 35),
        has_own_buzzer=True,
        gauge="divider",
    ),
    "devkitc-ili9341": Board(
        "ESP32 DevKitC with an ILI9341", ESP32, _ILI9341, _DEVKIT_WIRES, _DEVKIT_BUTTONS
    ),
    "devkitc-st7735": Board(
        "ESP32 DevKitC with an ST7735", ESP32, _ST7735, _DEVKIT_WIRES, _DEVKIT_BUTTONS
    ),
    "cyd": _CYD,
    "cyd-2usb": replace(
        _CYD,
        title="Cheap Yellow Display with two USB sockets",
        glass=replace(_ILI9341, controller="st7789", is_mirrored=False),
    ),
    "cyd-24": replace(
        _CYD,
        title="2.4-inch Cheap Yellow Display",
        wires=_CYD.wires | {"backlight": 27, "touch_sck": 14, "touch_mosi": 13, "touch_miso": 12},
        film=Film((385, 3775), (530, 3755), is_turned=True),
    ),
    "t-display": Board(
        "LilyGO T-Display",
        ESP32,
        _ST7789,
        {"sck": 18, "mosi": 19, "cs": 5, "dc": 16, "rst": 23, "backlight": 4, "buzzer": 25},
        {"top": Switch(35, has_resistor=True), "bottom": Switch(0, has_resistor=True)},
    ),
    "c3-st7735": Board(
        "ESP32-C3 with a green-tab ST7735",
        ESP32_C3,
        _ST7735_GREEN_TAB,
        {"sck": 6, "mosi": 7, "cs": 10, "dc": 5, "rst": 4, "buzzer": 2},
        _buttons(Switch(0), Switch(1), Switch(3)),
    ),
}
