"""A virtual board on the desk, and the commands that a maker types at it."""

import shlex
import subprocess
import sys
import threading
from contextlib import contextmanager

from click.testing import CliRunner

from punto.cli import main
from punto.flashing.remote import connected
from punto.testing.player import Player
from sim.simulator import Options
from sim.virtual_board import virtual_board
from tests.flashing import quick_mpremote


def run_punto(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


class Desk:
    def __init__(self, board):
        self.board = board
        self.url = board.url
        self.player = Player(board)

    @contextmanager
    def serving(self):
        """The board runs by itself meanwhile. Otherwise it is the player who runs it."""
        is_done = threading.Event()

        def serve():
            while not is_done.is_set() and self.board.keep_pace():
                self.board.run(20)

        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield
        finally:
            is_done.set()
            thread.join()

    def punto(self, *arguments, **options):
        with self.serving():
            return run_punto(*arguments, "--port", self.url, **options)

    def flash(self, *arguments, **options):
        return self.punto("flash", "--board", "reference", *arguments, **options)

    def mpremote(self, words, **options):
        command = [
            sys.executable,
            quick_mpremote.__file__,
            "connect",
            self.url,
            *shlex.split(words),
        ]
        with self.serving():
            done = subprocess.run(command, capture_output=True, text=True, timeout=200, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def remote(self):
        with self.serving(), connected(self.url) as remote:
            yield remote

    def put(self, files):
        with self.remote() as remote:
            for path, content in files.items():
                remote.write(path, content)

    def files(self):
        with self.remote() as remote:
            listing = remote.listing(*remote.evaluate("os.listdir('/')"))
            return {path: remote.read(path) for path, entry in listing.items() if entry.size >= 0}

    def play_a_hand(self):
        self.player.settle()
        self.player.press("center")
        return self.player.hand()

    def play_a_hand_from_the_stage(self):
        """Returns the `boot` event. The board must have no PSRAM, and no shoe yet."""
        assert self.play_a_hand()["source"] == "api"
        assert any("Stocking up on shoes" in each["text"] for each in self.player.events("screen"))
        assert not self.board.hardware.memory.has_radio_started  # The game has the whole chip.
        return self.player.events("boot")[-1]


@contextmanager
def desk_with(resets_on_open=False, is_empty=False, **options):
    chosen = Options(runtime="micropython", seed=1, **options)
    with virtual_board(chosen, 0, resets_on_open, is_empty) as board:
        board.stops_on_crash = True  # A crash that a test does not expect must fail it.
        yield Desk(board)
