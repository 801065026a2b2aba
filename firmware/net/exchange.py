"""One request under way. Only data, so the code that moves it on need not stay loaded."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Exchange:
    address: "Any"
    socket: "Any" = None
    link: "Any" = None  # The socket, or the TLS around it.
    unsent: bytes
    deadline: "Any" = None  # In ticks.
    byte_limit: int
    received: int
    status: int
    stage: int
    unread: bytes
    length: int  # Of what is left of the body, or of the chunk.
    is_chunked: bool

    def close(self) -> None:
        for layer in self.link, self.socket:  # After a failed handshake, TLS forgets its socket.
            if layer:
                layer.close()
        self.link = self.socket = self.deadline = None
