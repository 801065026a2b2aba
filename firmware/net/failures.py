"""Why a request failed, in words for the player."""

import asyncio
import errno

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.net.exchange import Exchange

# Each part of mbedTLS has a code of its own for it: big numbers (MicroPython drops this one's
# sign), X.509, public keys, RSA, elliptic curves, digests and ciphers.
_NO_MEMORY = (errno.ENOMEM, 0x10, -0x2880, -0x3F80, -0x4290, -0x4D80, -0x5180, -0x6180)
_CERTIFICATE_FAULTS = (  # By a clue in mbedTLS's message.
    ("trusted CA", "comes from an unknown root. Update roots.pem."),
    ("match", "is for the wrong host name."),
    ("expired", "has expired."),
    ("future", "is not valid yet, or the clock is wrong."),
    ("", "was refused."),
)


def of_exchange(error: Exception, exchange: "Exchange", has_tls: bool) -> str:
    """Raises `error` if it is none of those that a request can end in."""
    if not isinstance(error, (OSError, ValueError, EOFError, OverflowError, asyncio.TimeoutError)):
        raise error
    if isinstance(error, ValueError) and not exchange.link:
        return (
            "Bad roots file: roots.pem holds no certificate that can be read, "
            "or is larger than 16 KB, or memory ran out."
        )
    received = exchange.received
    number = (error.errno or 0) if isinstance(error, OSError) else 0
    if isinstance(error, asyncio.TimeoutError):
        return "Service too slow: the request timed out."
    if isinstance(error, EOFError):
        return "Connection lost: the reply was " + ("cut short." if received else "never sent.")
    if isinstance(error, OverflowError):
        return "Bad reply: it was far too large."
    if has_tls and not received and (number <= 0 or number in _NO_MEMORY):
        return _of_handshake(error, number)
    if not number:
        return "Bad reply: the service did not answer in HTTP."
    if received:
        return "Connection lost: it broke in the middle of a reply."
    return "Service unreachable: the connection was refused, or has no route."


def _of_handshake(error: Exception, number: int) -> str:
    if number in _NO_MEMORY:
        return "No memory for TLS: a secure connection needs about 42 KB."
    if isinstance(error, OSError):
        return f"TLS failed: the secure connection broke, with error {number}."
    faults = [words for clue, words in _CERTIFICATE_FAULTS if clue in str(error)]
    return "Bad certificate: the service's certificate " + faults[0]
