import errno
import os
import socket
from types import SimpleNamespace

import click
import pytest
import serial

from punto.flashing import control, loader, ports, target
from tests.flashing.desk import run_punto

MODEM = ("/dev/ttyS0", None, None)
MOUSE = ("/dev/ttyACM9", 0x046D, 0xC52B)
CP2102 = ("/dev/ttyUSB0", 0x10C4, 0xEA60)
NATIVE = ("/dev/ttyACM0", 0x303A, 0x4001)


@pytest.fixture
def usb(monkeypatch):
    def plug(*devices):
        found = [
            SimpleNamespace(device=d, vid=v, pid=p, description="", location=at and at[0])
            for d, v, p, *at in devices
        ]
        monkeypatch.setattr(ports.list_ports, "comports", lambda: found)

    plug()
    return plug


@pytest.fixture
def terminal():
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def complaint(port):
    result = run_punto("config", "show", "--port", port)
    assert result.exit_code
    return result.stderr


@pytest.mark.parametrize("board_id", [CP2102, NATIVE])
def test_the_one_board_is_found_among_other_ports(usb, board_id):
    usb(MODEM, board_id, MOUSE)
    assert ports.resolve(None) == ports.resolve("auto") == board_id[0]


def test_no_board_or_several_are_explained(usb):
    assert "cable that carries data" in run_punto("flash", "--board", "reference").stderr
    usb(MODEM, MOUSE)
    with pytest.raises(
        click.ClickException, match=r"name one of these with --port:\s+/dev/ttyACM9"
    ):
        ports.resolve(None)
    usb(CP2102, NATIVE)
    with pytest.raises(click.ClickException, match=r"--port:\s+/dev/ttyACM0\s+/dev/ttyUSB0"):
        ports.resolve(None)


def test_a_port_that_comes_back_under_another_name_is_followed_by_its_usb_socket(usb, monkeypatch):
    usb((*NATIVE, "1-4:1.0"))
    plug = ports.Plug(NATIVE[0])
    another_board = *NATIVE, "1-5:1.0"  # It takes the name that the first has given up.
    as_time_passes = iter([[another_board], [another_board, ("/dev/ttyACM1", 0, 0, "1-4:1.2")]])
    monkeypatch.setattr(ports, "time", SimpleNamespace(sleep=lambda _: usb(*next(as_time_passes))))
    assert plug.port() == "/dev/ttyACM1"


def test_a_port_that_is_missing_or_no_port_is_explained(tmp_path):
    assert "there is no board at" in complaint(tmp_path / "ttyUSB0")
    (tmp_path / "file").touch()
    assert "does not open as a serial port" in complaint(tmp_path / "file")
    assert "socket://127.0.0.1:N" in complaint("socket://127.0.0.1:port")
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        assert "start `punto board`" in complaint(f"socket://127.0.0.1:{reserved.getsockname()[1]}")


def test_a_busy_port_is_explained(terminal):
    with serial.Serial(terminal, exclusive=True):
        assert "is busy. Close the program" in complaint(terminal)


def test_a_virtual_board_in_use_is_busy(blank, monkeypatch):
    monkeypatch.setattr(control, "_BOOT_S", 0)
    with serial.serial_for_url(blank.url):
        assert "is busy" in blank.punto("config", "show").stderr


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ((errno.EACCES, "could not open port"), "usermod -aG dialout"),
        (("could not open port 'COM3': PermissionError(13, 'Access is denied.')",), "is busy"),
        (("could not open port 'COM3': FileNotFoundError(2, 'Not found')",), "no board at"),
    ],
)
def test_each_systems_refusal_is_explained(terminal, monkeypatch, error, advice):
    def refuse(*_arguments, **_options):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert advice in complaint(terminal)


def test_a_board_without_micropython_is_explained(terminal, monkeypatch):
    monkeypatch.setattr(control, "_ANSWER_S", 0.05)
    monkeypatch.setattr(ports, "_READ_TIMEOUT_S", 0.05)
    advice = complaint(terminal)
    assert "No answer yet. Press a button" in advice
    assert "`punto flash` installs that" in advice


def test_a_chip_whose_loader_is_silent_too_is_explained(terminal, monkeypatch, tree):
    monkeypatch.setattr(control, "_ANSWER_S", 0.01)
    monkeypatch.setattr(ports, "_READ_TIMEOUT_S", 0.01)
    monkeypatch.setattr(loader, "_CONNECT_ATTEMPTS", 1)
    advice = run_punto("flash", "--board", "cyd", "--yes", "--port", terminal).stderr
    assert "If the board is asleep, press a button. If it is new, hold BOOT" in advice


@pytest.mark.parametrize(
    ("machine", "chip"),
    [
        ("Generic ESP32 module with ESP32", "esp32"),
        ("Generic ESP32 module with SPIRAM with ESP32", "esp32"),
        ("M5Stack ATOM with ESP32-PICO-D4", "esp32"),
        ("Generic ESP32S2 module with ESP32S2", "esp32s2"),
        ("FeatherS2 with ESP32-S2", "esp32s2"),
        ("LOLIN_S2_MINI with ESP32-S2FN4R2", "esp32s2"),
        ("Generic ESP32S3 module with Octal-SPIRAM with ESP32S3", "esp32s3"),
        ("ESP32C3 module with ESP32C3", "esp32c3"),
        ("Raspberry Pi Pico W with RP2040", "rp2040"),
    ],
)
def test_the_chip_is_read_from_the_machines_name(machine, chip):
    assert target.Target(machine, "micropython", (1, 29, 0), 6, 4096, 500).chip == chip


@pytest.mark.parametrize("runs", [("micropython", (1, 22, 2)), ("circuitpython", (9, 2, 0))])
def test_an_interpreter_that_cannot_run_punto_is_refused(runs):
    with pytest.raises(click.ClickException, match=r"needs MicroPython 1\.23 or later"):
        target.check(target.Target("A with ESP32S2", *runs, 6, 4096, 500), "reference")


def test_a_micropython_with_no_file_system_is_explained():
    with pytest.raises(click.ClickException, match="--erase"):
        target.check(target.Target("A with ESP32", "micropython", (1, 29, 0), 6, 0, 0), "cyd")


def test_micropython_1_23_is_accepted():
    oldest = target.Target("A with ESP32C3", "micropython", (1, 23, 0), 6, 4096, 500)
    assert target.check(oldest, "c3-st7735") is None
