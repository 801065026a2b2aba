"""Text as editors really save it. MicroPython itself decodes only plain UTF-8."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def decode(raw: bytes) -> str:
    """Raises ValueError unless the bytes are UTF-8 or UTF-16, with or without a mark."""
    if raw[:2] in _UTF16_MARKS:
        return _from_utf16(raw[2:], raw[0] == 0xFF)
    if _starts_with_a_wide_character(raw):
        return _from_utf16(raw, raw[1] == 0)
    return _without_mark(raw).decode()


def as_utf8(raw: bytes) -> bytes:
    """The text in plain UTF-8, with no copy made if it is that already. Raises ValueError."""
    if raw[:2] in _UTF16_MARKS or _starts_with_a_wide_character(raw):
        return decode(raw).encode()
    return _without_mark(raw)


def join_surrogates(characters: "Iterable[str]") -> str:
    """Make one character of each UTF-16 pair, which MicroPython's JSON parser leaves apart."""
    text = ""  # A list of them would take eight times the memory, in one piece.
    for character in characters:
        low = ord(character) - 0xDC00
        high = ord(text[-1]) - 0xD800 if text else -1
        if 0 <= low < 0x400 and 0 <= high < 0x400:
            text = text[:-1] + chr(0x10000 + (high << 10) + low)
        else:
            text += character
    return text


def _starts_with_a_wide_character(raw: bytes) -> bool:
    return len(raw) > 1 and (raw[0] == 0 or raw[1] == 0)


def _without_mark(raw: bytes) -> bytes:
    return raw[3:] if raw.startswith(b"\xef\xbb\xbf") else raw


def _from_utf16(raw: bytes, low_byte_first: bool) -> str:
    low, high = (0, 1) if low_byte_first else (1, 0)
    units = (raw[at + low] | raw[at + high] << 8 for at in range(0, len(raw) - 1, 2))
    return join_surrogates(map(chr, units))
