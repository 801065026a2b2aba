"""Makes a QR code, of the one size that holds a Wi-Fi name and password (ISO/IEC 18004).

It is version 3 with error correction level M, in byte mode and with mask 0. A reader accepts any of
the eight masks, so the slow search for the best-looking one is left out.
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

SIZE = const(29)  # Squares along each side. The standard calls them modules.
MOST_BYTES = const(42)

_DATA_WORDS = const(44)
_CHECK_WORDS = const(26)
_BYTE_MODE = const(0b0100)
_PADDING = b"\xec\x11"
_FIELD_POLYNOMIAL = const(0x11D)
_FORMAT = "101010000010010"  # Level M and mask 0, with their check bits.
_TIMING_LINE = const(6)
_FORMAT_LINE = const(8)

_LIGHT = const(0)
_DARK = const(1)
_UNSET = const(2)


def encode(text: str) -> "list[bytes]":
    """The code's rows, top first, with 1 for a dark square and 0 for a light one."""
    data = text.encode()
    if len(data) > MOST_BYTES:
        raise ValueError(f"the code holds {MOST_BYTES} bytes at most")
    words = _data_words(data)
    bits = "".join(f"{word:08b}" for word in words + _check_words(words))

    rows = [bytearray([_UNSET] * SIZE) for _ in range(SIZE)]
    _draw_landmarks(rows)
    _draw_format(rows)
    for index, (x, y) in enumerate(_free_squares(rows)):
        is_set = index < len(bits) and bits[index] == "1"  # Seven squares are left over.
        is_masked = (x + y) % 2 == 0
        rows[y][x] = _DARK if is_set != is_masked else _LIGHT
    return [bytes(row) for row in rows]


def _data_words(data: bytes) -> bytes:
    """The mode, the length, the data and an end mark, padded to the full size."""
    bits = f"{_BYTE_MODE:04b}{len(data):08b}" + "".join(f"{byte:08b}" for byte in data) + "0000"
    words = bytes(int(bits[start : start + 8], 2) for start in range(0, len(bits), 8))
    return (words + _PADDING * _DATA_WORDS)[:_DATA_WORDS]


def _check_words(words: bytes) -> bytes:
    """The Reed-Solomon code: what remains after dividing the words by the generator."""
    generator = _generator()
    remainder = bytearray(words + bytes(_CHECK_WORDS))
    for start in range(len(words)):
        factor = remainder[start]
        for offset, coefficient in enumerate(generator):
            remainder[start + offset] ^= _multiply(coefficient, factor)
    return bytes(remainder[len(words) :])


def _generator() -> "list[int]":
    """The coefficients of (x - 1)(x - 2)(x - 4)..., with one factor for each check word."""
    product = [1]
    root = 1
    for _ in range(_CHECK_WORDS):
        times_x = product + [0]
        times_root = [0] + [_multiply(coefficient, root) for coefficient in product]
        product = [left ^ right for left, right in zip(times_x, times_root)]
        root = _multiply(root, 2)
    return product


def _multiply(left: int, right: int) -> int:
    """Multiplies in the field of 256 elements, where adding is exclusive or."""
    product = 0
    while right:
        if right & 1:
            product ^= left
        right >>= 1
        left <<= 1
        if left > 0xFF:
            left ^= _FIELD_POLYNOMIAL
    return product


def _draw_landmarks(rows: "list[bytearray]") -> None:
    """The patterns by which a reader finds the code and its grid."""
    for along in range(SIZE):
        shade = _DARK if along % 2 == 0 else _LIGHT
        rows[_TIMING_LINE][along] = rows[along][_TIMING_LINE] = shade
    for x, y in (3, 3), (SIZE - 4, 3), (3, SIZE - 4):
        _draw_rings(rows, x, y, (_DARK, _DARK, _LIGHT, _DARK, _LIGHT))
    _draw_rings(rows, SIZE - 7, SIZE - 7, (_DARK, _LIGHT, _DARK))


def _draw_rings(
    rows: "list[bytearray]", centre_x: int, centre_y: int, shades: "tuple[int, ...]"
) -> None:
    """Square rings, whose shades are given from the centre outwards."""
    reach = len(shades) - 1
    for y in range(max(0, centre_y - reach), min(SIZE, centre_y + reach + 1)):
        for x in range(max(0, centre_x - reach), min(SIZE, centre_x + reach + 1)):
            rows[y][x] = shades[max(abs(x - centre_x), abs(y - centre_y))]


def _draw_format(rows: "list[bytearray]") -> None:
    """The format is written twice: once from left to right, and once from bottom to top."""
    near = [along for along in range(_FORMAT_LINE + 1) if along != _TIMING_LINE]
    across = near[:-1] + list(range(SIZE - 8, SIZE))
    upwards = list(range(SIZE - 1, SIZE - 8, -1)) + list(reversed(near))
    for bit, x, y in zip(_FORMAT, across, upwards):
        rows[_FORMAT_LINE][x] = rows[y][_FORMAT_LINE] = int(bit)
    rows[SIZE - 8][_FORMAT_LINE] = _DARK  # This square is dark in every code.


def _free_squares(rows: "list[bytearray]") -> "Iterator[tuple[int, int]]":
    """The order in which data fills the code: up and down strips two wide, from the right."""
    columns = [x for x in range(SIZE - 1, -1, -1) if x != _TIMING_LINE]
    for strip in range(len(columns) // 2):
        goes_up = strip % 2 == 0
        for y in range(SIZE - 1, -1, -1) if goes_up else range(SIZE):
            for x in columns[2 * strip : 2 * strip + 2]:
                if rows[y][x] == _UNSET:
                    yield x, y
