"""Text files as editors save them."""

import codecs


def is_utf16(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, less any mark. A bad byte is replaced, for the parser to name its line."""
    return data.decode("utf-16" if is_utf16(data) else "utf-8-sig", "replace")
