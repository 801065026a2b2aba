"""Picks the wiring out of a config.json that cannot be read whole, so that the screen lights."""

from firmware.boards import catalog
from firmware.storage import json_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAME_WITHIN = 32  # How many characters after the word "board" its name is looked for in.


def wiring_in(raw: bytes) -> "dict[str, Any]":
    """The board's name if it can be seen, and each group of wiring that is itself valid JSON."""
    # Wiring is all ASCII, so dropping every other byte gets past a wrong encoding too.
    text = bytes(byte for byte in raw if 0 < byte < 128).decode().lower()
    found: dict[str, Any] = {}
    after_key = text.partition("board")[2][:_NAME_WITHIN].replace("_", "-")
    for name in catalog.NAMES:
        if name in after_key:
            found["board"] = name
    for group in catalog.GROUPS:
        value = text.partition(f'"{group}"')[2].partition(":")[2]
        try:
            found[group] = json_text.parse(value[: value.find("}") + 1])
        except ValueError:
            pass
    return found
