"""A small HTTP client that never blocks, always ends, and never holds a whole reply.

MicroPython's `requests` blocks every task, has no overall deadline and checks no certificate.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.net.exchange import Exchange

_PIECE_BYTES = const(256)
_PIECES_AT_A_TIME = const(24)  # Then the player gets a turn.
_LINE_LIMIT = const(2048)

# What comes next in the reply.
STATUS_LINE = const(0)
_HEADER = const(1)
_BODY = const(2)
_CHUNK_SIZE = const(3)
_CHUNK_END = const(4)
_NOTHING = const(5)

UNTIL_CLOSED = const(-1)


def carry_on(exchange: "Exchange", take: "Callable[[bytes], None]") -> bool:
    """Send and receive what can be without waiting. Returns whether the reply is whole.

    `take` is given the body, a piece at a time.

    Raises EOFError for a reply that is cut short, OverflowError for one that is too large,
    ValueError for one that is not HTTP, and OSError if the connection fails.
    """
    if exchange.unsent:
        exchange.unsent = exchange.unsent[exchange.link.write(exchange.unsent) or 0 :]
        return False
    for _ in range(_PIECES_AT_A_TIME):
        piece = exchange.link.read(_PIECE_BYTES)
        if piece is None:
            break
        if not piece:
            if exchange.stage == _BODY and exchange.length == UNTIL_CLOSED:
                return True
            raise EOFError
        exchange.received += len(piece)
        if exchange.received > exchange.byte_limit:
            raise OverflowError
        exchange.unread += piece
        _parse(exchange, take)
        if exchange.stage == _NOTHING:
            return True
    return False


def _parse(exchange: "Exchange", take: "Callable[[bytes], None]") -> None:
    while exchange.unread and exchange.stage != _NOTHING:
        unread, length = exchange.unread, exchange.length
        if exchange.stage == _BODY:
            count = len(unread) if length == UNTIL_CLOSED else min(length, len(unread))
            take(unread[:count])
            exchange.unread = unread[count:]
            if length != UNTIL_CLOSED:
                exchange.length -= count
            if not exchange.length:
                exchange.stage = _CHUNK_END if exchange.is_chunked else _NOTHING
        elif b"\n" in unread:
            line, _, exchange.unread = unread.partition(b"\n")
            exchange.stage = _take_line(exchange, line.strip().lower())
        elif len(unread) > _LINE_LIMIT:
            raise ValueError
        else:
            return


def _take_line(exchange: "Exchange", line: bytes) -> int:
    """Returns the next stage."""
    if exchange.stage == STATUS_LINE:
        version, status = line.split()[:2]
        if not version.startswith(b"http/"):
            raise ValueError
        exchange.status = _number(status, 10)
        return _HEADER
    if exchange.stage == _CHUNK_SIZE:
        exchange.length = _number(line.split(b";")[0], 16)
    elif exchange.stage == _HEADER and line:
        name, _, value = line.partition(b":")
        if name == b"content-length":
            exchange.length = _number(value, 10)
        exchange.is_chunked |= name == b"transfer-encoding" and b"chunked" in value
        return _HEADER
    elif exchange.is_chunked:
        return _CHUNK_SIZE
    return _BODY if exchange.length else _NOTHING


def _number(digits: bytes, base: int) -> int:
    number = int(digits.strip().decode(), base)
    if not 0 <= number < 1 << 29:
        raise ValueError
    return number
