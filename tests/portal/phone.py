"""A phone for the tests, which talks to the simulated portal on loopback."""

import html
import re
import select
import socket
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from tests.reliability.helpers import run_until

PASSWORD = "correct horse & 100% battery"


@dataclass
class Reply:
    status: int
    headers: dict
    body: str

    @property
    def words(self):
        """What a person would read."""
        text = re.sub(r"<style>.*</style>|<[^>]*>", " ", self.body, flags=re.S)
        return " ".join(html.unescape(text).split())


class Phone:
    """It opens set-up from the menu. The simulator then skips ahead, as no real browser waits."""

    def __init__(self, player):
        self.player = player
        self.heard = b""
        player.hardware.listeners.keep_pace = lambda ms: None
        if player.screen != "SETUP":
            player.menu("Set up Wi-Fi")
        assert player.screen == "SETUP"
        announced = player.events("portal")[-1]
        self.host = urlsplit(announced["url"]).netloc
        self._http_port = urlsplit(announced["url"]).port
        self._dns_port = int(announced["dns"].split(":")[1])

    def connect(self, sent=b""):
        link = socket.create_connection(("127.0.0.1", self._http_port))
        link.sendall(sent)
        return link

    def reply_on(self, link):
        """None if the connection ends with no reply."""
        raw = b""
        with link:
            while not _is_whole(raw):
                run_until(self.player, lambda: _has_input(link), 35_000)
                try:
                    piece = link.recv(65_536)
                except ConnectionResetError:
                    piece = b""
                if not piece:
                    break
                raw += piece
        self.heard += raw
        if not raw:
            return None
        head, _, body = raw.decode().partition("\r\n\r\n")
        first, *lines = head.split("\r\n")
        return Reply(int(first.split()[1]), dict(line.split(": ", 1) for line in lines), body)

    def send(self, raw):
        return self.reply_on(self.connect(raw))

    def get(self, path="/", host=None):
        return self.send(f"GET {path} HTTP/1.1\r\nHost: {host or self.host}\r\n\r\n".encode())

    def form(self, path, origin=None, **fields):
        body = urlencode(fields)
        head = f"POST {path} HTTP/1.1\r\nHost: {self.host}\r\n"
        head += f"Origin: {origin or 'http://' + self.host}\r\nContent-Length: {len(body)}\r\n"
        return f"{head}\r\n{body}".encode()

    def submit(self, path, **fields):
        """Posts a form, and returns the words of the page that follows."""
        reply = self.send(self.form(path, **fields))
        assert (reply.status, reply.headers["Location"]) == (303, "/")
        return self.get().words

    def join(self, ssid, password=PASSWORD):
        return self.submit("/", ssid=ssid, password=password)

    def look_up(self, query):
        """The reply to a DNS query, or None."""
        with socket.socket(type=socket.SOCK_DGRAM) as link:
            link.sendto(query, ("127.0.0.1", self._dns_port))
            is_answered = self.player.device.run(200, lambda: _has_input(link))
            return link.recv(1024) if is_answered else None


def _has_input(link):
    return bool(select.select([link], [], [], 0)[0])


def _is_whole(raw):
    head, _, body = raw.partition(b"\r\n\r\n")
    length = re.search(rb"Content-Length: (\d+)", head)
    return length and len(body) == int(length[1])
