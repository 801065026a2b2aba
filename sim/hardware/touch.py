"""An XPT2046 touch controller, and the resistive film over the glass."""

from sim.boards import Board
from sim.hardware.errors import MisuseError
from sim.hardware.pins import Pins

Point = tuple[int, int]  # In the panel's pixels, as the board is held.

_START_BIT, _POWER_DOWN_BITS = 0x80, 0x03
_CHANNEL_ACROSS, _CHANNEL_DOWN = 1, 5
_FASTEST_HZ = 2_500_000


class Touch:
    def __init__(self, board: Board, pins: Pins) -> None:
        self._board = board
        self._pins = pins
        self._is_wired = False
        self._baudrate = 0
        self._answer = b""
        self._finger: Point | None = None
        self._signals_pen = True

    def connect(self, baudrate: int, sck: int, mosi: int, miso: int | None) -> None:
        wires = self._board.wires
        wired = wires.get("touch_sck"), wires.get("touch_mosi"), wires.get("touch_miso")
        self._is_wired = (sck, mosi, miso) == wired
        self._baudrate = baudrate

    def put_finger(self, point: Point | None) -> None:
        self._finger = point
        self._drive_pen()

    def write(self, data: bytes) -> None:
        command = data[-1]
        if not (self._is_selected() and command & _START_BIT):
            return
        if self._baudrate > _FASTEST_HZ:
            raise MisuseError(f"an XPT2046 cannot be clocked at {self._baudrate} Hz")
        # The twelve bits follow one clock in which the converter is busy.
        self._answer = (self._measure(command >> 4 & 7) << 3).to_bytes(2)
        self._signals_pen = not command & _POWER_DOWN_BITS
        self._drive_pen()

    def read(self, count: int) -> bytes:
        answer, self._answer = self._answer, b""
        return (answer if self._is_selected() else b"").ljust(count, b"\0")[:count]

    def _is_selected(self) -> bool:
        return self._is_wired and self._pins.duties.get(self._board.wires["touch_cs"]) == 0

    def _measure(self, channel: int) -> int:
        if self._finger is None or channel not in (_CHANNEL_ACROSS, _CHANNEL_DOWN):
            return 0
        film = self._board.film
        axis = int((channel == _CHANNEL_DOWN) != film.is_turned)
        first, last = (film.left_to_right, film.top_to_bottom)[axis]
        size = self._board.glass.size[axis]
        pixel = min(max(self._finger[axis], 0), size - 1)
        return first + (last - first) * (2 * pixel + 1) // (2 * size)  # Its middle.

    def _drive_pen(self) -> None:
        is_low = self._finger is not None and self._signals_pen
        self._pins.drive(self._board.buttons["pen"].pin, 0 if is_low else 1)
