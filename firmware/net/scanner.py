"""Keeps what matters of the card service's reply as it passes, since a whole shoe's is 95 KB."""

from micropython import const

from firmware.net.exchange import Exchange

_CODE_KEY = const(b'"code":"')
_FIELD_BYTES = const(11)  # The key, two letters and a quote.
_KEPT_BYTES = const(128)


def scan(reply: Exchange, piece: bytes) -> None:
    for space in b" ", b"\n", b"\r", b"\t":
        piece = piece.replace(space, b"")
    text = reply.end[1 - _FIELD_BYTES :] + piece  # Too little of the last piece to count twice.
    reply.start += piece[: _KEPT_BYTES - len(reply.start)]
    reply.end = (reply.end + piece)[-_KEPT_BYTES:]
    at = 0
    while 0 <= (found := text.find(_CODE_KEY, at)) <= len(text) - _FIELD_BYTES:
        at = found + _FIELD_BYTES
        if 2 * reply.count < len(reply.codes) and text[at - 1 : at] == b'"':
            reply.codes[2 * reply.count : 2 * reply.count + 2] = text[at - 3 : at - 1]
        reply.count += 1
