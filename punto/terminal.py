"""Keeps control characters from the terminal, whichever command prints a name or a quotation.

While a command runs, everything that it prints is escaped. Colour comes only from `console`.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING, Any, TextIO, cast

if TYPE_CHECKING:
    from rich.console import Console

_UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f"  # Every control character but the tab and the line feed.
    r"\u202a-\u202e\u2066-\u2069"  # These reverse the text that follows them.
    r"\ud800-\udfff]"  # These stand for the bytes of a file's name that are not UTF-8.
)


class _Escaping:
    """A text stream that writes a control character as Python spells it."""

    def __init__(self, stream: TextIO) -> None:
        self.unescaped = stream

    def write(self, text: str) -> int:
        self.unescaped.write(_UNSAFE.sub(lambda found: ascii(found[0]).strip("'"), text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unescaped, name)


@contextmanager
def escaping() -> Iterator[None]:
    with (
        redirect_stdout(cast(TextIO, _Escaping(sys.stdout))),
        redirect_stderr(cast(TextIO, _Escaping(sys.stderr))),
    ):
        yield


def console(stderr: bool = False) -> "Console":
    """For colour and progress bars. It escapes nothing, so give it no text of a user's."""
    from rich.console import Console  # Most commands start faster without it.

    stream = sys.stderr if stderr else sys.stdout
    return Console(file=getattr(stream, "unescaped", stream), highlight=False)


def echo_styled(text: str, style: str) -> None:
    """Print a word of Punto's own in a rich style, such as "bold", and stay on the line."""
    console().print(text, style=style, end="")
