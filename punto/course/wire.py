"""The course's messages, and how to find them in a stream that may not mark where they end."""

import re
import socket
import time
from collections.abc import Iterable
from contextlib import suppress

from firmware.cards.card import rank, suit
from punto.course.game import DECK, REWARDS, Result

MAX_NAME_BYTES = 256
SILENCE_SECONDS = 20.0

_RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
_SUITS = {"S": "Spades", "D": "Diamonds", "C": "Clubs", "H": "Hearts"}
CARD_NAMES = [f"{_RANKS.split()[rank(card) - 1]} of {_SUITS[suit(card)]}" for card in DECK]
RESULTS: dict[str, Result] = {**{result: result for result in REWARDS}, "LOSE": "LOOSE"}

_PADDING = b"\0\r\n\t "
_MAX_PADDING_BYTES = 65536
_START_UP_SECONDS = 3
_NAME_END = re.compile(rb"[\0\r\n]")
_NAME_PAUSE_SECONDS = 0.5  # A name has no fixed form, so only a pause can end an unmarked one.


class PeerError(Exception):
    """The other side broke off, or broke the protocol. The message follows its name."""


class HungUpError(PeerError):
    def __init__(self, when: str = "in mid-game") -> None:
        super().__init__(f"disconnected {when}")


class Vocabulary:
    """The messages that may come next. None starts another, so none needs a terminator."""

    def __init__(self, description: str, messages: Iterable[str]) -> None:
        self.description = description
        self.messages = {message.upper().encode(): message for message in messages}
        self.pattern = re.compile(b"|".join(self.messages), re.IGNORECASE)
        self.prefixes = {text[:size] for text in self.messages for size in range(len(text))}


JOIN = Vocabulary("JOIN and a name", ["JOIN "])
MOVES = Vocabulary("HIT or STAND", ["HIT", "STAND"])
DEALER_MESSAGES = Vocabulary(
    "a dealer's message",
    ["BEGIN", "DECISION", "QUIT"]
    + [f"{verb} {name}" for verb in ("CARD", "DEALER") for name in CARD_NAMES]
    + [f"RESULT {word}" for word in RESULTS],
)


def printable(text: str) -> str:
    """Text from the network, made safe for a terminal."""
    return "".join(char if char.isprintable() else "?" for char in text)


def connect(host: str, port: int, patience: float) -> socket.socket:
    """Tries again for a while, since a dealer started just before may not be listening yet."""
    deadline = time.monotonic() + min(patience, _START_UP_SECONDS)
    while True:
        try:
            return socket.create_connection((host, port), patience)
        except ConnectionRefusedError:
            if time.monotonic() >= deadline:
                raise
        time.sleep(0.1)


def cause_of(error: OSError | UnicodeError) -> str:
    """Why an address could not be used."""
    if isinstance(error, UnicodeError):
        return "not a valid host name"
    return (error.strerror or str(error)).partition(" (while")[0]


class Link:
    """One end of a connection. `patience` is the time allowed for each whole message."""

    def __init__(self, connection: socket.socket, patience: float) -> None:
        with suppress(OSError):  # Already reset, as the first read will find.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._connection = connection
        self._patience = patience
        self._unread = b""
        self.has_spoken = False

    def send(self, *messages: str) -> None:
        """Send these in one write, each ended by a NUL."""
        self._connection.settimeout(self._patience)
        try:
            self._connection.sendall("\0".join((*messages, "")).encode(errors="replace"))
        except TimeoutError as error:
            raise PeerError(f"read nothing for {self._patience:g} s") from error
        except OSError as error:
            raise HungUpError from error

    def receive(self, expected: Vocabulary) -> str:
        deadline = time.monotonic() + self._patience
        received = 0
        while True:
            self._unread = self._unread.lstrip(_PADDING)
            if found := expected.pattern.match(self._unread):
                self._unread = self._unread[found.end() :]
                return expected.messages[found[0].upper()]
            if self._unread.upper() not in expected.prefixes:
                garbage = repr(self._unread[:40]).removeprefix("b")
                raise PeerError(f"sent {garbage} in place of {expected.description}")
            if received > _MAX_PADDING_BYTES:
                raise PeerError(f"sent endless padding in place of {expected.description}")
            size = self._read(deadline)
            if size is None:
                raise PeerError(f"was silent for {self._patience:g} s")
            if size == 0 and self._unread:
                raise PeerError("disconnected in the middle of a message")
            if size == 0:
                raise HungUpError
            received += size

    def receive_name(self) -> str:
        """Read the JOIN message, and return its name in printable form."""
        try:
            self.receive(JOIN)
        except HungUpError:
            raise HungUpError("before joining") from None
        deadline = time.monotonic() + self._patience
        while not _NAME_END.search(self._unread) and len(self._unread) <= MAX_NAME_BYTES:
            pause_ends = time.monotonic() + _NAME_PAUSE_SECONDS
            if not self._read(min(deadline, pause_ends) if self._unread else deadline):
                break
        name = _NAME_END.split(self._unread, maxsplit=1)[0]
        self._unread = self._unread[len(name) :]
        if len(name) > MAX_NAME_BYTES:
            raise PeerError(f"sent a name of over {MAX_NAME_BYTES} bytes")
        if not name.strip():
            raise PeerError("sent JOIN with no name")
        return printable(name.strip().decode(errors="replace"))

    def finish(self) -> None:
        """Let the other side close first: closing on unread bytes can cost it our last message."""
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_WR)
        deadline = time.monotonic() + 1
        while self._read(deadline):
            self._unread = b""

    def _read(self, deadline: float) -> int | None:
        """The number of bytes that came: 0 if the connection has ended, None if time ran out."""
        remaining = deadline - time.monotonic()
        if remaining <= 0:
            return None
        try:
            self._connection.settimeout(remaining)
            data = self._connection.recv(4096)
        except TimeoutError:
            return None
        except OSError:
            return 0
        self._unread += data
        self.has_spoken |= bool(data)
        return len(data)
