"""The browser as the firmware's host: cards come through `fetch`, and keys from the keyboard."""

import asyncio

from uctypes import addressof

from firmware.drivers import modes
from firmware.host import Host
from firmware.inputs import BACKSPACE
from firmware.troubles import RequestError
from sim.web.shim import machine, network, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class BrowserHost(Host):
    is_chip = False
    has_touch = True

    def __init__(self, overrides: "dict[str, Any]") -> None:
        super().__init__()
        self._overrides = overrides
        self._keys: list[str] = []
        self.touch: Callable[[tuple[int, int] | None], None] = lambda point: None
        self._has_keys = asyncio.Event()

    def has_psram(self) -> bool:
        return True

    def take_mode(self) -> "tuple[bytes, str]":
        """No start counts as power-on, so a button that is still down never opens the test card."""
        return modes.RESTARTED, ""

    def restart(self, mode: bytes = b"", detail: bytes = b"") -> None:
        machine.soft_reset()

    def reset(self, pins: "dict[str, int]", mode: bytes = b"", detail: bytes = b"") -> None:
        machine.soft_reset()

    def settings(self, given: "dict[str, Any]") -> "dict[str, Any]":
        return given | {"wifi": [(network.SSID, "")]} | self._overrides

    def client(self, config: "dict[str, Any]") -> "Any":
        return FetchClient()

    def locker(self) -> "PageLocker":
        return PageLocker()

    def send_touches_to(self, touch: "Callable[[tuple[int, int] | None], None]") -> None:
        self.touch = touch

    def key_typed(self, key: str) -> None:
        if " " <= key <= "~" or key == "\b":
            self._keys.append(BACKSPACE if key == "\b" else key)
            self._has_keys.set()

    async def read_key(self) -> str:
        while not self._keys:
            self._has_keys.clear()
            await self._has_keys.wait()
        return self._keys.pop(0)


class PageLocker:
    """The page outlives a restart of the interpreter, so it can hold what cannot be saved."""

    def leave(self, lines: "list[bytes]") -> bool:
        page.put_in_locker(b"\n".join(lines).decode())
        return True

    def take(self) -> "list[bytes]":
        return page.empty_locker().encode().splitlines()


class FetchClient:
    async def prepare(self) -> None:
        """The browser looks up names and keeps the time by itself."""

    def close(self) -> None:
        """It keeps its connections by itself too."""

    async def get(self, url: str, take: "Callable[[bytes], None]", byte_limit: int) -> int:
        download = page.new_download()
        try:
            status = await download.open(url)
            if not status:
                raise RequestError("Service unreachable: the browser got no reply.")
            received = 0
            while size := await download.next():
                if size < 0:
                    raise RequestError("Connection lost: it broke in the middle of a reply.")
                received += size
                if received > byte_limit:
                    raise RequestError("Bad reply: it was far too large.")
                piece = bytearray(size)
                page.copy_piece(download, addressof(piece))
                take(bytes(piece))
            return status
        finally:
            download.close()
