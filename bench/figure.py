"""What a measure reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    """Its target, if it has one, is `most` or else `least`."""

    name: str
    value: float
    most: float | None = None
    digits: int = 0
    note: str = ""
    least: float | None = None

    def target(self) -> str:
        if self.least is not None:
            return f"{self.least:,} or more"
        return "" if self.most is None else f"{self.most:,}"

    def is_missed(self) -> bool:
        value = round(self.value, self.digits)
        if self.least is not None:
            return value < self.least
        return self.most is not None and value > self.most
