"""What is wrong right now, in words for the player."""

from firmware import log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Where a trouble can come from, most serious first.
FLASH = 0
WIFI = 1
SERVICE = 2


class RequestError(Exception):
    """A request of the card service has failed. Its message is the trouble to report."""


class DroppedError(RequestError):
    """The server has closed a connection that was being kept. A new one may well work."""


class Troubles:
    """A trouble reads "Headline: detail". The table has room for a headline of 23 characters."""

    def __init__(self, on_change: "Callable[[], None]") -> None:
        self.current = ["", "", ""]
        self.last = ""
        self.on_change = on_change

    def report(self, source: int, text: str) -> None:
        """Note a trouble, or with no text, its end."""
        if text != self.current[source]:
            self.current[source] = text
            if text:
                self.last = text
                log.event("trouble", text=text)
            self.on_change()

    def headline(self) -> str:
        for text in self.current:
            if text:
                return text[: text.index(":")]
        return ""
