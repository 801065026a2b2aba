"""What a measure reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    most: float | None = None  # The target, if there is one.
    digits: int = 0
    note: str = ""

    def is_missed(self) -> bool:
        return self.most is not None and round(self.value, self.digits) > self.most
