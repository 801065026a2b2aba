"""Reading the address of a service."""

import re
from urllib.parse import urlsplit

from firmware.storage.config import DEFAULT_API


def base_url(text: str) -> str:
    """The service's address with no trailing slash. Raises ValueError, in words for the user."""
    url = text.strip().rstrip("/")
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("it must be http:// or https:// and then a host")
        if re.search(r"[^!-~]|[?#@\\]", url) or parts.port == 0:
            raise ValueError("it may have only a host, a port and a path, in plain ASCII")
        parts.hostname.encode("idna")
    except ValueError as error:
        raise ValueError(f"not the address of a service, such as {DEFAULT_API}: {error}") from error
    return parts.geturl()
