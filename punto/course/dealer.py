"""The dealer: a thread for each player, so that a slow or broken one holds up nobody else."""

import socket
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from punto.course.game import Result, Score, play_game, shuffled_decks
from punto.course.wire import CARD_NAMES, MOVES, HungUpError, Link, PeerError

# The C players take each read() for one message, and sleep for up to 50 ms after they send.
PACE_MS = 26
_PACES_AFTER_REPLY = 60 / PACE_MS
MAX_PLAYERS = 100
_POLL_SECONDS = 0.05


@dataclass
class Visit:
    """How one player's connection went."""

    name: str
    score: Score = field(default_factory=Score)
    fault: str | None = None


class _RemoteSeat:
    def __init__(self, link: Link, pace: float, score: Score) -> None:
        self._link = link
        self._pace = pace
        self._score = score
        self._outbox: list[str] = []

    def begin(self) -> None:
        self._outbox.append("BEGIN")

    def take(self, card: int) -> None:
        self._outbox.append(f"CARD {CARD_NAMES[card]}")

    def see(self, up_card: int) -> None:
        self._outbox.append(f"DEALER {CARD_NAMES[up_card]}")

    def hits(self) -> bool:
        self.say("DECISION")
        return self._link.receive(MOVES) == "HIT"

    def settle(self, result: Result) -> None:
        self._outbox.append(f"RESULT {result}")
        self._score.add(result)

    def say(self, last: str) -> None:
        """Send all that has happened since the player last spoke, and then `last`."""
        messages, self._outbox = [*self._outbox, last], []
        if not self._pace:
            self._link.send(*messages)
            return
        for index, message in enumerate(messages):
            time.sleep(self._pace * (1 if index else _PACES_AFTER_REPLY))
            self._link.send(message)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


@dataclass
class Dealer:
    games: int
    pace_ms: float
    patience: float
    seed: int | None
    announce: Callable[[str], None]
    visits: list[Visit] = field(default_factory=list, init=False)

    def serve(self, listener: socket.socket) -> None:
        """Wait for a player, and return when nobody is left."""
        listener.settimeout(_POLL_SECONDS)
        threads: list[threading.Thread] = []
        while True:
            threads = [thread for thread in threads if thread.is_alive()]
            if len(threads) >= MAX_PLAYERS:  # The rest wait in the listener's queue.
                time.sleep(_POLL_SECONDS)
                continue
            try:
                connection, (host, port, *_) = listener.accept()
            except TimeoutError:
                if self.visits and not threads:
                    return
            except ConnectionError:
                continue  # Reset while it waited in the queue.
            else:
                arguments = (connection, f"{host}:{port}")
                threads.append(threading.Thread(target=self._host, args=arguments, daemon=True))
                threads[-1].start()

    def _host(self, connection: socket.socket, address: str) -> None:
        with connection:
            link = Link(connection, self.patience)
            try:
                visit = Visit(link.receive_name())
            except PeerError as error:
                # A script that is only checking whether the port is open yet is no player.
                if link.has_spoken or not isinstance(error, HungUpError):
                    self.visits.append(Visit(address, fault=str(error)))
                    self.announce(f"{address} {error}")
                return

            self.visits.append(visit)
            self.announce(f"{visit.name} joined from {address}")
            try:
                self._deal(link, visit.score)
            except PeerError as error:
                visit.fault = str(error)
                self.announce(f"{visit.name} {error}")

    def _deal(self, link: Link, score: Score) -> None:
        seat = _RemoteSeat(link, self.pace_ms / 1000, score)
        decks = shuffled_decks(self.seed)
        for _ in range(self.games):
            play_game(next(decks), seat)
        seat.say("QUIT")
        link.finish()
