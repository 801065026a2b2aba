"""The sockets and threads that carry the stand-in, and the pacing of its replies in real time."""

import io
import selectors
import socket
import ssl
import struct
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Self

from sim.card_server import service
from sim.card_server.decks import Decks, Stacker
from sim.card_server.faults import FOREVER_MS, ONE_OFF, Pacing, pacing_under
from sim.card_server.messages import encode, page, read_request
from sim.card_server.tls import Certificates

_PIECES_PER_SECOND = 20
_RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class CardServer:
    """Serves on 127.0.0.1 for the length of a `with` block.

    `faults` holds the names, from FAULTS, that are on now; any thread may change it. `requests`
    lists each path received, with its query. With `paced` false nothing is delayed or refused, for
    a caller that applies `pacing()` on a clock of its own. Raises OSError if the port is taken.
    """

    def __init__(
        self,
        state_file: Path | None = None,
        seed: int | None = None,
        port: int = 0,
        paced: bool = True,
        tls: bool = False,
    ) -> None:
        self.faults: set[str] = set()
        self.requests: list[str] = []
        # By a client's port: how many replies it has had, in whole, on a connection that is kept.
        self.answered: dict[int, int] = {}
        self._decks = Decks(state_file, seed)
        self._paced = paced
        self._certificates = Certificates() if tls else None
        self.root_pem = self._certificates.root_pem if self._certificates else b""

        self._listener = socket.create_server(("127.0.0.1", port))
        self._listener.setblocking(False)
        self.port: int = self._listener.getsockname()[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"

        self._one_request_at_a_time = threading.Lock()
        self._stopping = threading.Event()
        self._bell, self._bell_push = socket.socketpair()  # Wakes the acceptor, with no polling.
        self._acceptor = threading.Thread(target=self._accept_all, name="cards", daemon=True)
        self._clients: dict[socket.socket, threading.Thread] = {}

    def __enter__(self) -> Self:
        self._acceptor.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._bell_push.close()
        self._acceptor.join()
        self._bell.close()
        self._listener.close()
        for client, thread in self._clients.copy().items():
            with suppress(OSError):
                # SSLSocket's own shutdown would pull the TLS state from under the other thread.
                socket.socket.shutdown(client, socket.SHUT_RDWR)
            thread.join()

    @property
    def stack(self) -> Stacker | None:
        """Rearranges the next deck that is shuffled, top card first, and is then forgotten."""
        return self._decks.stack

    @stack.setter
    def stack(self, stack: Stacker | None) -> None:
        self._decks.stack = stack

    def pacing(self) -> Pacing:
        return pacing_under(frozenset(self.faults))

    def _accept_all(self) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(self._listener, selectors.EVENT_READ)
            selector.register(self._bell, selectors.EVENT_READ)
            while selector.select() and not self._stopping.is_set():
                with suppress(OSError):  # The client has gone already.
                    self._admit(self._listener.accept()[0])

    def _admit(self, client: socket.socket) -> None:
        if self._paced and self.pacing().refused:
            # A reset is the nearest thing to a refusal that keeps the port ours.
            with client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
            return
        client.setblocking(True)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self._certificates:
            context = self._certificates.context(frozenset(self.faults))
            client = context.wrap_socket(client, server_side=True, do_handshake_on_connect=False)
        thread = threading.Thread(target=self._serve, args=[client], name="cards", daemon=True)
        self._clients[client] = thread
        thread.start()

    def _serve(self, client: socket.socket) -> None:
        try:
            # A client may hang up, or refuse the certificate.
            with client, suppress(OSError), client.makefile("rb") as stream:
                port, is_kept = client.getpeername()[1], True
                self.answered[port] = 0
                while is_kept and stream.peek(1) and not (self._paced and self.pacing().refused):
                    reply, pacing, is_kept = self._answer(stream)
                    self._send(client, reply, pacing)
                    self.answered[port] += is_kept
                del self.answered[port]
                if isinstance(client, ssl.SSLSocket):
                    client.setblocking(False)  # Say goodbye, but do not wait to hear it back.
                    client.unwrap()
        finally:
            del self._clients[client]

    def _answer(self, stream: io.BufferedIOBase) -> tuple[bytes, Pacing, bool]:
        """The reply to the next request, its pace, and whether the connection is then kept."""
        try:
            request = read_request(stream)
        except ValueError:
            return b"".join(encode(page(400, "Bad Request", 0))), Pacing(), False
        with self._one_request_at_a_time:
            self.requests.append(request.target)
            faults = service.due(frozenset(self.faults), request)
            self.faults.difference_update(faults & ONE_OFF)
            reply = service.respond(self._decks, request, faults, self.url)
            self._decks.save()
        pacing = Pacing(FOREVER_MS) if request.path == service.SILENT_PATH else pacing_under(faults)
        return reply, pacing, service.keeps_connection(request, faults)

    def _send(self, client: socket.socket, reply: bytes, pacing: Pacing) -> None:
        if not self._paced:
            pacing = Pacing()
        if pacing.delay_ms and self._hangs_up_within(client, pacing.delay_ms / 1000):
            return
        if pacing.bytes_per_second is None:
            client.sendall(reply)
            return
        size = pacing.bytes_per_second // _PIECES_PER_SECOND
        for start in range(0, len(reply), size):
            client.sendall(reply[start : start + size])
            if self._stopping.wait(1 / _PIECES_PER_SECOND):
                return

    def _hangs_up_within(self, client: socket.socket, seconds: float) -> bool:
        """Waiting on the socket frees it as soon as the client gives up, or the server stops."""
        client.settimeout(seconds)
        try:
            while client.recv(4096):
                pass
        except TimeoutError:
            client.settimeout(None)
            return False
        return True
