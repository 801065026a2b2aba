"""Why a check failed, in words for the user."""

import socket

import requests


class CheckError(Exception):
    """The service did something that the firmware would not accept."""


def quote(value: object) -> str:
    """The service's own words, cut short and made safe for a terminal."""
    text = ascii(value.decode(errors="replace") if isinstance(value, bytes) else value)
    return text if len(text) <= 80 else text[:77] + "..."


def explain(error: BaseException, seconds: float) -> str:
    if isinstance(error, CheckError):
        return str(error)
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the reply was cut short"
    cause = error
    while deeper := cause.__cause__ or cause.__context__:  # requests wraps it several times.
        cause = deeper
    if isinstance(cause, TimeoutError):
        return f"no whole reply within {seconds:g} s"
    if isinstance(cause, socket.gaierror):
        return "the host's name could not be looked up"
    if isinstance(cause, ConnectionRefusedError):
        return "the connection was refused: is the service running?"
    if isinstance(cause, ConnectionError):
        return "the connection was closed with no reply"
    if isinstance(cause, OSError):
        return f"the connection failed: {cause.strerror or cause}"
    return f"the reply is not HTTP: {quote(str(cause))}"
