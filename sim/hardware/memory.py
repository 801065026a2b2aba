"""The memory outside Python's heap, on a board that has no PSRAM.

The heap starts small, and doubles the first time that it is too small. It takes what TLS and the
radio would have had, and only a reset gives that back.
"""

FAULTS = {
    "tight-memory": "TLS has no memory once the firmware has needed more than 56,000 bytes",
    "tight-wifi": "The radio has no memory once the firmware has needed more than 56,000 bytes",
}
FIRST_HEAP_BYTES = 56_000


class Memory:
    def __init__(self, faults: set[str]) -> None:
        self._faults = faults
        self.has_heap_doubled = False

    def needs_watching(self) -> bool:
        return not self.has_heap_doubled and not self._faults.isdisjoint(FAULTS)

    def note_need(self, board_bytes: int) -> None:
        if board_bytes > FIRST_HEAP_BYTES:
            self.has_heap_doubled = True

    def has_room_for_tls(self) -> bool:
        return not (self.has_heap_doubled and "tight-memory" in self._faults)

    def has_room_for_radio(self) -> bool:
        return not (self.has_heap_doubled and "tight-wifi" in self._faults)
