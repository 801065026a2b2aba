"""How a chip without PSRAM shares its memory between Python's heap, the radio and TLS.

The heap starts small, and doubles the first time that it is too small. That takes what TLS would
have had, until the interpreter starts again. The radio keeps its share until a hard reset.
"""

FAULTS = {
    "tight-memory": "From the next start there is no PSRAM, as with --heap 112000, on any runtime",
    "tight-wifi": "The same, and the radio cannot start once the firmware has needed 56,000 bytes",
}
FIRST_HEAP_BYTES = 56_000
# `--heap` is what a board can spare beside its radio. While the radio is off, this is added.
RADIO_BYTES = 48_000
_LEAST_HEAP_WITH_PSRAM = 500_000


class Memory:
    def __init__(self, faults: set[str]) -> None:
        self._faults = faults
        self.heap: int | None = None  # As `--heap` gives it.
        self.radio_bytes = RADIO_BYTES
        self.has_heap_doubled = False
        self.has_radio_started = False
        self._is_heap_told = True  # Whether the interpreter has given up the radio's share.

    def is_made_tight(self) -> bool:
        """Whether a fault has taken the PSRAM away, whatever the size of the heap."""
        return not self._faults.isdisjoint(FAULTS)

    def has_psram(self) -> bool:
        is_small = self.heap is not None and self.heap + RADIO_BYTES < _LEAST_HEAP_WITH_PSRAM
        return not (is_small or self.is_made_tight())

    def needs_watching(self) -> bool:
        return not self.has_psram() and not (self.has_heap_doubled and self._is_heap_told)

    def note_need(self, board_bytes: int) -> None:
        if board_bytes > FIRST_HEAP_BYTES:
            self.has_heap_doubled = True

    def start_radio(self) -> None:
        if self.has_heap_doubled and "tight-wifi" in self._faults:
            raise OSError("WiFi Out of Memory")
        if not self.has_radio_started:
            self.has_radio_started, self._is_heap_told = True, False

    def take_for_radio(self) -> int:
        """How much of its heap the interpreter must do without."""
        self._is_heap_told = True
        return self.radio_bytes if self.has_radio_started and self.heap else 0

    def has_room_for_tls(self) -> bool:
        return self.has_psram() or not self.has_heap_doubled
