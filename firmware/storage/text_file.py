"""Text as editors really save it. MicroPython itself decodes only plain UTF-8."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def as_utf8(raw: bytes) -> bytes:
    """A file in UTF-8 or UTF-16, with or without a byte order mark, as plain UTF-8.

    Whatever is not UTF-16 comes back as it is, for its reader to judge. Raises ValueError for
    UTF-16 that is damaged.
    """
    if raw[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return _from_utf16(raw[2:], raw[0] == 0xFF)
    if len(raw) > 1 and (raw[0] == 0 or raw[1] == 0):  # Half of a plain letter in UTF-16 is zero.
        return _from_utf16(raw, raw[1] == 0)
    return raw[3:] if raw.startswith(b"\xef\xbb\xbf") else raw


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


def _from_utf16(raw: bytes, low_byte_first: bool) -> bytes:
    low, high = (0, 1) if low_byte_first else (1, 0)
    units = (raw[at + low] | raw[at + high] << 8 for at in range(0, len(raw) - 1, 2))
    return join_surrogates(map(chr, units)).encode()
