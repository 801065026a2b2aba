"""The keys that are typed on the serial console."""

import asyncio
import sys

from firmware.inputs import BACKSPACE


async def read_key() -> str:
    """Wait for a printable character, or BACKSPACE."""
    console = asyncio.StreamReader(sys.stdin.buffer)
    sequence = b""  # A terminal sends a key such as Delete as ESC, "[" and a short code.
    while True:
        key: bytes = await console.read(1)
        if key in (b"\x08", b"\x7f") or sequence + key == b"\x1b[3~":
            return BACKSPACE
        if key == b"\x1b" or sequence + key == b"\x1b[":
            sequence = b"\x1b" if key == b"\x1b" else b"\x1b["
        elif len(sequence) > 1:
            sequence = sequence + key if key < b"@" else b""
        elif b" " <= key <= b"~":
            return key.decode()
