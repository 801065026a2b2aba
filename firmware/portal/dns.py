"""Gives the board's own address for every name, so that a phone's probe reaches the sign-in page.

The messages are those of RFC 1035.
"""

import struct

from micropython import const

PORT = const(53)
MOST_BYTES = const(512)

_HEADER = "!HHHHHH"  # An id, the flags, and how many entries each of the four sections has.
_HEADER_BYTES = const(12)
_IS_REPLY = const(0x8000)
_OPERATION = const(0x7800)  # These bits are all clear in an ordinary query.
_IS_AUTHORITY = const(0x0400)
_WANTS_RECURSION = const(0x0100)
_HAS_RECURSION = const(0x0080)
_LONGEST_LABEL = const(63)
_IPV4_ADDRESS = b"\x00\x01\x00\x01"  # Type A, in class IN.
_SAME_NAME = b"\xc0\x0c"  # Points back at the name in the question.
_KEEP_SECONDS = const(0)  # The phone must not remember the answer once it is on another network.


def reply_to(query: bytes, address: str) -> "bytes | None":
    """None for anything but a query with one question, which is all that phones send."""
    end = _end_of_question(query)
    if end is None:
        return None
    number, flags, questions, _, _, _ = struct.unpack(_HEADER, query[:_HEADER_BYTES])
    if flags & (_IS_REPLY | _OPERATION) or questions != 1:
        return None

    answers = []  # A question of any other type, such as AAAA, gets an empty reply.
    question = query[_HEADER_BYTES:end]
    if question.endswith(_IPV4_ADDRESS):
        packed = bytes(int(part) for part in address.split("."))
        lifetime_and_length = struct.pack("!IH", _KEEP_SECONDS, len(packed))
        answers.append(_SAME_NAME + _IPV4_ADDRESS + lifetime_and_length + packed)
    flags = _IS_REPLY | _IS_AUTHORITY | _HAS_RECURSION | (flags & _WANTS_RECURSION)
    header = struct.pack(_HEADER, number, flags, 1, len(answers), 0, 0)
    return header + question + b"".join(answers)


def _end_of_question(query: bytes) -> "int | None":
    """A question is a name and a type. The name is a row of labels, each after its length."""
    position = _HEADER_BYTES
    while position < len(query) and query[position] <= _LONGEST_LABEL:
        length = query[position]
        position += 1 + length
        if length == 0:
            end = position + len(_IPV4_ADDRESS)
            return end if end <= len(query) else None
    return None
