"""Carries a few kilobytes over a restart, without the file system.

They go in the ESP32's non-volatile storage, which is a partition of its own. It still has room when
the file system is full.
"""

import esp32

_NAMESPACE = "punto"


def leave(lines: "list[bytes]") -> bool:
    """Returns whether that worked. The lines are stored one by one, since joining takes memory."""
    try:
        storage = esp32.NVS(_NAMESPACE)
        for number, line in enumerate(lines):
            storage.set_blob(f"line{number}", line)
            storage.set_i32(f"size{number}", len(line))
        storage.set_i32("count", len(lines))  # This goes last, so that it marks them as whole.
        storage.commit()
    except OSError:
        return False
    return True


def take() -> "list[bytes]":
    """What was left, if anything. It is erased, so that it can be taken only once."""
    lines = []
    try:
        storage = esp32.NVS(_NAMESPACE)
        count = storage.get_i32("count")
        storage.erase_key("count")
        for number in range(count):
            line = bytearray(storage.get_i32(f"size{number}"))
            storage.get_blob(f"line{number}", line)
            storage.erase_key(f"line{number}")
            lines.append(bytes(line))
        storage.commit()
    except OSError:
        return []
    return lines
