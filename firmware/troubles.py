"""What is wrong right now, in words for the player."""

from firmware import log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Where a trouble can come from, most serious first.
FLASH = 0
WIFI = 1
SERVICE = 2

NO_ROOM_TO_FETCH = "Out of memory: there was no room to fetch a shoe."


def is_want_of_memory(trouble: str) -> bool:
    """Whether a start with no game loaded might cure it. mbedTLS can blame good roots for that."""
    headlines = "Out of memory", "No memory for TLS", "Wi-Fi cannot start", "Bad roots file"
    return trouble.partition(":")[0] in headlines


class RequestError(Exception):
    """A request of the card service has failed. Its message is the trouble to report."""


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
