"""A radio that has always joined its network. Being offline shows when a `fetch` fails."""

STA_IF = 0
SSID = "Browser"


class WLAN:
    def __init__(self, interface: int) -> None:
        pass

    def active(self, is_on: bool) -> None:
        pass

    def isconnected(self) -> bool:
        return True

    def config(self, name: str) -> str:
        return SSID
