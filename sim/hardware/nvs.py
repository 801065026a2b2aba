"""The ESP32's non-volatile storage: a small key-value store, apart from the file system."""

FAULTS = {"nvs-full": "The ESP32's non-volatile storage has no room"}

_NOT_FOUND, _NO_SPACE = -0x1102, -0x1105  # ESP-IDF's codes, as MicroPython raises them.
_CAPACITY = 16_000  # What a stock partition of 24 KB can hold.


class Nvs:
    """It outlives a power cut, but not the simulator. There is only one namespace."""

    def __init__(self, faults: set[str]) -> None:
        self._faults = faults
        self._values: dict[str, bytes | int] = {}

    def put(self, key: str, value: bytes | int) -> None:
        held = (self._values | {key: value}).values()
        size = sum(len(each) for each in held if isinstance(each, bytes))
        if "nvs-full" in self._faults or size > _CAPACITY:
            raise OSError(_NO_SPACE, "ESP_ERR_NVS_NOT_ENOUGH_SPACE")
        self._values[key] = value

    def get(self, key: str, _buffer_size: int = 0) -> bytes | int:
        if key not in self._values:
            raise OSError(_NOT_FOUND, "ESP_ERR_NVS_NOT_FOUND")
        return self._values[key]

    def erase(self, key: str) -> None:
        self.get(key)
        del self._values[key]
