"""Ctrl-C always gets in, and the virtual board's REPL behaves as a board's."""

import ast
import socket
import time
from contextlib import suppress
from unittest import mock
from urllib.parse import urlsplit

import pytest

from sim import build
from sim.errors import SimulatorError
from sim.virtual_board import interpreter

SITUATIONS = {
    "BET": lambda player: None,
    "DEAL": lambda player: player.press("center", "top"),
    "MENU": lambda player: player.hold("top"),
    "OFF": lambda player: (player.press("center"), player.hand(), player.press("center")),
    "TEST": lambda player: (player.down("center"), player.power_cut(), player.up("center")),
    "ERROR": lambda player: (player.press("center"), player.fault("crash"), player.press("top")),
}


class Terminal:
    def __init__(self, desk):
        self._board = desk.board
        self._socket = socket.create_connection(("127.0.0.1", urlsplit(desk.url).port))
        self._socket.setblocking(False)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._socket.close()

    def type(self, keys, until=b">>> "):
        self._socket.send(keys)
        heard, deadline = b"", time.monotonic() + 30
        while until not in heard:
            assert time.monotonic() < deadline, heard
            self._board.run(20)
            self._board.keep_pace()
            with suppress(BlockingIOError):
                heard += self._socket.recv(65_536)
        return heard


@pytest.mark.parametrize("screen", SITUATIONS)
def test_one_ctrl_c_reaches_the_repl(flashed, screen):
    flashed.board.stops_on_crash = False
    SITUATIONS[screen](flashed.player)
    assert flashed.player.screen == screen
    with Terminal(flashed) as terminal:
        assert b"KeyboardInterrupt" in terminal.type(b"\r\x03")
        assert flashed.board.hardware.tone() == 0


def test_a_sleeping_board_answers_only_after_a_press(flashed):
    board, player = flashed.board, flashed.player
    player.menu("Turn off")
    player.wait(61_000)
    with Terminal(flashed) as terminal:
        terminal.type(b"\r\x03", until=b"")
        for _ in range(5):
            board.keep_pace()
            board.run(20)
        player.press("top")
        assert player.screen == "BET"
        assert b"KeyboardInterrupt" in terminal.type(b"\r\x03")


def test_ctrl_c_gets_in_during_the_wait_for_a_shoe_and_ctrl_d_starts_over(flashed):
    player = flashed.player
    with flashed.remote() as board:
        for path in board.listing("saves"):
            board.remove(path)
    assert flashed.board.run(60_000, lambda: player.screen == "WAIT")
    with Terminal(flashed) as terminal:
        assert b"KeyboardInterrupt" in terminal.type(b"\x03")
        terminal.type(b"\x04", until=b"MPY: soft reboot\r\n")
    player.settle()
    assert player.screen == "BET"


def test_no_firmware_handler_can_swallow_ctrl_c():
    for name, path in build.firmware_files().items():
        for node in ast.walk(ast.parse(path.read_bytes() if name.endswith(".py") else "")):
            if isinstance(node, ast.ExceptHandler) and not isinstance(node.body[-1], ast.Raise):
                caught = ast.unparse(node.type) if node.type else "BaseException"
                assert "BaseException" not in caught, f"{name}:{node.lineno}"
                assert "KeyboardInterrupt" not in caught, f"{name}:{node.lineno}"


def test_the_repl_is_a_boards_and_survives_mistakes(blank):
    with Terminal(blank) as terminal:
        terminal.type(b"import machine, os, time; print('rea' + 'dy')\r", until=b"ready\r\n>>> ")
        assert b"\r\n['boot.py'] 4096\r\n" in terminal.type(
            b"print(os.listdir('/'), os.statvfs('/')[0])\r"
        )
        assert b"no model of machine.I2C" in terminal.type(b"machine.I2C(0)\r")
        assert b"invalid pin" in terminal.type(b"machine.Pin(99)\r")
        assert b"ImportError" in terminal.type(b"import firmware\r")
        for endless in (
            b"time.sleep(10**6)",
            b"exec('while 1: 0')",
        ):
            terminal.type(b"print('go' * 2) or " + endless + b"\r", until=b"gogo")
            assert b"KeyboardInterrupt" in terminal.type(b"\x03")


def test_ctrl_c_needs_no_signal_to_stop_code_that_uses_the_hardware(blank, monkeypatch):
    """A signal could cut one of its messages in two, as in a slow boot, and reset the board."""
    monkeypatch.setattr(interpreter, "_PATIENCE_S", 0)
    monkeypatch.setattr(interpreter, "_SIGNAL_AFTER_S", 10)
    with Terminal(blank) as terminal:
        loop = b"from machine import Pin; pin = Pin(4, Pin.IN, Pin.PULL_UP); print('go' * 2); "
        terminal.type(loop + b"exec('while 1: pin.value()')\r", until=b"gogo")
        with mock.patch.object(blank.board._interpreter.process, "send_signal") as send_signal:
            send_signal.side_effect = AssertionError("it took a signal")
            assert b"KeyboardInterrupt" in terminal.type(b"\x03")
        assert b"\r\n1\r\n" in terminal.type(b"pin.value()\r")


def test_a_raw_soft_reset_runs_boot_py_but_not_main_py(blank):
    blank.put({"boot.py": b"ran = ['boot']", "main.py": b"ran.append('main')"})
    assert blank.mpremote("resume eval ran").strip() == "['boot', 'main']"
    assert blank.mpremote("soft-reset eval ran").strip() == "['boot']"


def test_output_that_comes_in_pieces_is_all_passed_on_before_a_reset(blank, monkeypatch):
    """Its last bytes are how a raw soft reset is told from one that must run main.py."""
    blank.put({"main.py": b"print('main.py ran')"})
    raw_prompt, dots = b"raw REPL; CTRL-B to exit\r\n>", b"." * 500
    with Terminal(blank) as terminal:
        terminal.type(b"\x04", until=b"main.py ran")
        terminal.type(b"\x01", until=raw_prompt)
        monkeypatch.setattr(interpreter, "_READ_BYTES", 1)
        blank.board.type_keys("print('.' * 500)\x04\x04")
        blank.board._interpreter.process.wait(30)  # It is gone before any of that has been read.
        heard = terminal.type(b"", until=b">>> ")
        assert heard.startswith(b"OK" + dots + b"\r\n\x04\x04>OK\r\nMPY: soft reboot\r\n")
        assert b"main.py ran" not in heard
        last_words = b"import machine; print('.' * 500); machine.reset()\x04"
        assert dots in terminal.type(last_words, until=b"main.py ran")


@pytest.mark.parametrize("image", [b"", b"short", bytes(4096 * 16)], ids=len)
def test_a_damaged_image_is_reported_and_left_alone(plug_in, tmp_path, image):
    (tmp_path / "flash.img").write_bytes(image)
    with pytest.raises(SimulatorError, match="delete it to start blank"):
        plug_in(data=tmp_path).board.run(100)
    assert (tmp_path / "flash.img").read_bytes() == image
