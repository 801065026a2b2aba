"""`punto flash` installs MicroPython, with the real esptool, on a chip that needs it."""

import random
import sys
from itertools import chain

import pytest
from click.testing import CliRunner
from esptool.loader import ESPLoader

from punto.flashing import control, download, image, micropython
from sim.flash_layout import BLANK, DATA, FILES_AT, MEGABYTE, Partition
from sim.virtual_board.stand_in_image import stand_in_image

pytestmark = pytest.mark.usefixtures("tree")

SAVE = {"saves/state": b"my credits"}
SLEEPS_ONCE = b"""
import machine, os
if 'slept' not in os.listdir():
    open('slept', 'w').close()
    machine.Pin(41, machine.Pin.OUT, value=1, hold=True)  # The panel's reset pin must not float.
    machine.lightsleep(10**9)
"""


@pytest.fixture
def impatient(monkeypatch):
    """Skips the seconds in which a board that cannot answer is given the chance to."""
    monkeypatch.setattr(micropython, "_FIRST_TRIES", 0)


@pytest.fixture
def at_a_terminal(monkeypatch):
    with CliRunner().isolation():
        typed = type(sys.stdin)
    monkeypatch.setattr(typed, "isatty", lambda _stream: True, raising=False)


def offer(mirror, board, chip):
    code = random.Random(1).randbytes(20_000) + bytes(150_000)  # Some of it compresses.
    mirror.files[download.file_name(board)] = stand_in_image(chip, code=code)


def whole_flash(desk):
    return desk.board.flash.read(0, desk.board.flash.size)


def save_of(desk):
    with desk.remote() as board:
        return board.read("saves/state")


def test_refusals_leave_a_silent_chip_as_it_was(plug_in, impatient, mirror, tmp_path):
    desk = plug_in(board="feather-s3-reverse", is_empty=True)
    desk.board.flash.write(FILES_AT, b"somebody's data")
    before = whole_flash(desk)
    (tmp_path / "old.bin").write_bytes(stand_in_image("esp32s3", "1.25.0", 8 * MEGABYTE))
    feather = "--board", "feather-s3-reverse"
    for arguments, complaint in [
        (["--yes"], "does not say which board it is. Choose --board feather-s3-reverse"),
        (["--yes", "--board", "cyd"], "cyd has an ESP32, but this board's chip is ESP32S3"),
        (["--yes", *feather, "--image", tmp_path / "old.bin"], "needs 8 MB of flash"),
        (feather, "Add --yes to erase the board and install MicroPython 1.29.0"),
        (["--yes", *feather], "ESP32_GENERIC_S3-20260824-v1.29.0.bin some other way"),
    ]:
        result = desk.punto("flash", *arguments, input="y\n")
        assert (bool(result.exit_code), complaint in result.stderr) == (True, True), result.output
        assert whole_flash(desk) == before
    assert len(mirror.asked_for) == 1


def test_another_program_is_erased_only_after_a_yes(
    plug_in, impatient, at_a_terminal, mirror, tmp_path
):
    desk = plug_in(board="c3-st7735", is_empty=True)
    desk.board.flash.write(0, stand_in_image("esp32c3", "ague"))
    desk.board.flash.write(FILES_AT, b"its settings")  # MicroPython would not start with these.
    before = whole_flash(desk)
    declined = desk.punto("flash", "--board", "c3-st7735", input="\n")
    assert "The program on it would be lost" in declined.stdout
    assert (declined.exit_code, whole_flash(desk) == before) == (1, True)

    (tmp_path / "c3.bin").write_bytes(stand_in_image("esp32c3", "1.27.0"))
    agreed = desk.punto(
        "flash", "--board", "c3-st7735", "--image", tmp_path / "c3.bin", input="y\n"
    )
    assert "Found an ESP32C3 with MicroPython 1.27.0" in agreed.stdout
    assert (agreed.exit_code, mirror.asked_for) == (0, [])


def test_an_old_micropython_is_replaced_and_the_saves_outlast_a_run_cut_short(
    plug_in, mirror, monkeypatch, tmp_path
):
    """Its files are in 2 MB of an 8 MB flash, as they were before 1.26."""
    (tmp_path / "flash.img").write_bytes(BLANK * 6 * MEGABYTE)
    desk = plug_in(data=tmp_path, is_empty=True)
    old = image.parse("old.bin", stand_in_image("esp32s2", "1.22.2"))
    table = [*old.partitions, Partition(DATA, 0x81, FILES_AT, 2 * MEGABYTE, "vfs")]
    for start, data in chain(*image.steps(old, table)):
        desk.board.flash.write(start, data)
    desk.put(SAVE | {"config.json": b'{"board": "reference"}'})
    offer(mirror, "reference", "esp32s2")

    send = ESPLoader.flash_defl_block

    def send_until_unplugged(esp, data, number, **options):
        if number == 1:  # Only the program is long enough to have a second block.
            raise OSError("unplugged")
        send(esp, data, number, **options)

    with monkeypatch.context() as patch:
        patch.setattr(ESPLoader, "flash_defl_block", send_until_unplugged)
        cut = desk.punto("flash", "--yes")
    assert "runs MicroPython 1.22.2" in cut.stdout
    assert "files and saves will be kept" in cut.stdout
    assert "run the same command again" in cut.stderr
    assert desk.board.flash.micropython_version() is None

    monkeypatch.setattr(micropython, "_FIRST_TRIES", 0)
    mended = desk.flash("--yes")
    assert "Found an ESP32S2 with MicroPython 1.29.0" in mended.stdout
    assert (mended.exit_code, len(mirror.asked_for)) == (0, 1)
    assert save_of(desk) == SAVE["saves/state"]


def test_an_image_replaces_a_working_micropython_only_if_it_suits_and_differs(blank, tmp_path):
    blank.put(SAVE | {"config.json": b'{"board": "reference"}'})

    def flash(chip, version):
        (tmp_path / "a.bin").write_bytes(stand_in_image(chip, version))
        return blank.punto("flash", "--yes", "--image", tmp_path / "a.bin").output

    assert "is for an ESP32C3, but reference has an ESP32S2" in flash("esp32c3", "1.30.0")
    assert not blank.board.flash.has_been_written
    assert "Installed MicroPython 1.30.0" in flash("esp32s2", "1.30.0")
    assert "all the same, add --micropython" in flash("esp32s2", "1.30.0")
    assert save_of(blank) == SAVE["saves/state"]


def test_erasing_a_working_board_names_what_would_be_lost(blank, mirror):
    blank.put(SAVE)
    offer(mirror, "reference", "esp32s2")
    result = blank.flash("--erase", "--yes")
    assert "would be lost, with any saves and Wi-Fi passwords: boot.py, saves." in result.stdout
    assert (result.exit_code, save_of(blank)) == (0, None)


def test_a_sleeping_board_is_woken_and_not_taken_for_empty(blank, impatient, mirror):
    blank.put(SAVE | {"main.py": SLEEPS_ONCE})
    assert blank.board.run(2000, blank.board.is_asleep)
    result = blank.flash("--yes")
    assert "may have been asleep or busy" in result.stdout
    assert (result.exit_code, mirror.asked_for) == (0, [])
    assert not blank.board.flash.has_been_written


def test_a_board_that_ignores_ctrl_c_is_left_alone_even_with_yes(blank, mirror, monkeypatch):
    program = b"import time\nwhile True:\n    try: time.sleep(9)\n    except BaseException: pass"
    blank.put({"boot.py": program})
    before = whole_flash(blank)
    monkeypatch.setattr(control, "_ANSWER_S", 0.1)
    result = blank.flash("--yes")
    assert "does not answer even after a restart. Nothing was changed" in result.stderr
    assert (whole_flash(blank) == before, mirror.asked_for) == (True, [])
