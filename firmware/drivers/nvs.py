"""Carries a few kilobytes over a restart, without the file system.

They go in the ESP32's non-volatile storage, which is a partition of its own. It still has room when
the file system is full.
"""

import esp32

_NAMESPACE = "punto"


def leave(data: bytes) -> bool:
    """Returns whether that worked."""
    try:
        storage = esp32.NVS(_NAMESPACE)
        storage.set_blob("data", data)
        storage.set_i32("size", len(data))  # This goes last, so that it marks the data as whole.
        storage.commit()
    except OSError:
        return False
    return True


def take() -> bytes:
    """What was left, if anything. It is erased, so that it can be taken only once."""
    try:
        storage = esp32.NVS(_NAMESPACE)
        data = bytearray(storage.get_i32("size"))
        storage.get_blob("data", data)
        storage.erase_key("size")
        storage.erase_key("data")
        storage.commit()
    except OSError:
        return b""
    return bytes(data)
