"""Which image a board gets, how it is downloaded, and which files are refused."""

import random
import socket

import click
import pytest
from esptool.bin_image import LoadFirmwareImage

from firmware.boards import catalog
from punto.flashing import download, image
from punto.flashing.survey import survey
from sim import flash_layout as layout
from sim.flash_layout import BLANK, MEGABYTE, SECTOR, Partition
from sim.virtual_board.stand_in_image import stand_in_image
from tests.flashing.desk import run_punto

CYD_NAME = "ESP32_GENERIC-20260824-v1.29.0.bin"
CYD_IMAGE = stand_in_image("esp32", code=random.Random(1).randbytes(20_000))
PROGRAM_OFFSET = 0xF000  # Where the program is in that file.
SUPERBLOCK = bytes(8) + b"littlefs" + bytes(8) + bytes.fromhex("00100000 00020000")


def test_each_board_gets_the_build_for_its_chip():
    builds = {name: download.file_name(name).partition("-2026")[0] for name in catalog.NAMES}
    assert {
        "cyd": "ESP32_GENERIC",
        "m5stickc-plus2": "ESP32_GENERIC-SPIRAM",
        "reference": "ESP32_GENERIC_S2",
        "feather-s3-reverse": "ESP32_GENERIC_S3",
        "c3-st7735": "ESP32_GENERIC_C3",
    }.items() <= builds.items()
    assert download.file_name("cyd").endswith("-v{}.{}.{}.bin".format(*download.VERSION))
    assert download.VERSION >= (1, 26)  # An earlier one does not start on the Feather S3.


@pytest.mark.parametrize("chip", layout.CHIPS)
def test_esptool_reads_an_image_as_punto_does(chip):
    ours = image.parse("a.bin", stand_in_image(chip, "1.27.0"))
    theirs = LoadFirmwareImage(chip, ours.program)
    assert (ours.chip, ours.version, ours.files_at) == (chip, (1, 27, 0), 0x200000)
    assert theirs.stored_digest == theirs.calc_digest
    assert theirs.checksum == theirs.calculate_checksum()
    rom = theirs.ROM_LOADER
    assert layout.CHIPS[chip] == (rom.IMAGE_CHIP_ID, rom.BOOTLOADER_FLASH_OFFSET)


BAD_FILES = {
    "is empty": b"",
    "is a web page": b"\xef\xbb\xbf\r\n<!DOCTYPE html>",
    "is a .uf2 file": b"UF2\nWQ]\x9e" + bytes(500),
    "is not an ESP32 image": b"hello" * 100,
    "like an .app-bin": CYD_IMAGE[PROGRAM_OFFSET:],
    "is damaged or cut short": CYD_IMAGE[:-100],
    "is damaged": CYD_IMAGE[:-100] + bytes([CYD_IMAGE[-100] ^ 1]) + CYD_IMAGE[-99:],
    "cut short": CYD_IMAGE[:30],
    "is for another chip": CYD_IMAGE[:12] + b"\x0d" + CYD_IMAGE[13:],
    "is for an ESP32S3, but cyd has an ESP32": stand_in_image("esp32s3"),
    "is MicroPython 1.22.2, and Punto needs 1.23": stand_in_image("esp32", "1.22.2"),
    "is not MicroPython": stand_in_image("esp32", "ague"),
    "is larger than 16 MB": CYD_IMAGE + bytes(image.SIZE_LIMIT),
}


@pytest.mark.parametrize("complaint", BAD_FILES)
def test_a_wrong_file_is_refused_before_any_port_is_opened(tmp_path, complaint):
    (tmp_path / "my image.bin").write_bytes(BAD_FILES[complaint])
    arguments = "--board", "cyd", "--image", tmp_path / "my image.bin", "--port", tmp_path / "none"
    result = run_punto("flash", *arguments, "--yes")
    assert (result.exit_code, complaint in result.stderr) == (1, True), result.stderr


def test_the_feather_s3_refuses_the_builds_that_would_not_run_on_it():
    octal = image.parse("a.bin", stand_in_image("esp32s3", code=b"module with Octal-SPIRAM"))
    with pytest.raises(click.ClickException, match="takes GPIO33 to 37"):
        image.check_suits(octal, "feather-s3-reverse")
    plain = image.parse("b.bin", stand_in_image("esp32s3", "1.25.0", 8 * MEGABYTE))
    with pytest.raises(click.ClickException, match=r"needs 8 MB .* 1\.26 or later, or a FLASH_4M"):
        image.check_fits(plain, 4 * MEGABYTE)
    image.check_fits(plain, 8 * MEGABYTE)


def test_a_download_is_cached_and_a_damaged_copy_is_fetched_again(mirror, tmp_path, capsys):
    mirror.files[CYD_NAME] = CYD_IMAGE
    assert download.stock_image("cyd") == download.stock_image("t-display")
    assert mirror.asked_for == [CYD_NAME]
    assert "Downloading" in capsys.readouterr().err  # This is the progress bar.
    [cached] = tmp_path.rglob(CYD_NAME)
    cached.write_bytes(CYD_IMAGE[:-1])
    download.stock_image("cyd")
    assert cached.read_bytes() == CYD_IMAGE


def test_a_failed_download_says_which_file_to_get_and_caches_nothing(mirror, monkeypatch, tmp_path):
    def fails_because(reason):
        with pytest.raises(click.ClickException, match=reason) as failure:
            download.stock_image("cyd")
        assert f"https://micropython.org/resources/firmware/{CYD_NAME}" in failure.value.message
        assert "--image" in failure.value.message
        assert not list(tmp_path.rglob(CYD_NAME))

    fails_because("the server answered 404")
    mirror.files[CYD_NAME] = b"<html>Sign in to the hotel's Wi-Fi</html>"
    fails_because("not a whole image")
    mirror.files[CYD_NAME], mirror.hangs_up_after = CYD_IMAGE, 70_000
    fails_because("cut short|not a whole image")
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PUNTO_IMAGES_URL", f"http://127.0.0.1:{reserved.getsockname()[1]}")
        fails_because("could not be reached")
    monkeypatch.setenv("PUNTO_IMAGES_URL", "my-folder")
    fails_because("PUNTO_IMAGES_URL is not an http")


def flash_with(content, files=b""):
    return bytearray((BLANK * SECTOR + content).ljust(2 * MEGABYTE, BLANK) + files).ljust(
        4 * MEGABYTE, BLANK
    )


def survey_of(flash):
    return survey(lambda start, length: flash[start : start + length], "esp32", len(flash))


def test_wherever_a_write_is_cut_the_chip_is_known_to_need_it_again_and_keeps_its_files():
    flash = flash_with(stand_in_image("esp32", "1.22.0", code=bytes(30_000)), SUPERBLOCK)
    flash[0x9000:0x9003] = b"NVS"
    files = survey_of(flash).files
    assert survey_of(flash) == (True, files)
    assert (files.start, files.size) == (2 * MEGABYTE, 2 * MEGABYTE)
    new = image.parse("a.bin", CYD_IMAGE + BLANK * 3 * MEGABYTE)
    for step in image.steps(new, new.partitions):
        for start, data in step:
            flash[start : start + len(data)] = BLANK * len(data)
            assert survey_of(flash) == (False, files)
            flash[start : start + len(data)] = data
    assert survey_of(flash) == (True, files)
    assert layout.is_whole(flash[0x10000:])
    assert flash[0x9000:0x9003] == b"NVS"


def test_what_a_flash_holds_is_told_from_its_table_and_headers():
    assert survey_of(flash_with(b"")) == (False, None)
    too_large = stand_in_image("esp32", flash_size=8 * MEGABYTE)
    assert not survey_of(flash_with(too_large)).has_program
    assert survey_of(flash_with(CYD_IMAGE, BLANK * SECTOR + SUPERBLOCK)).files
    assert survey_of(flash_with(CYD_IMAGE, bytes(510) + b"\x55\xaa")).files
    assert not survey_of(flash_with(CYD_IMAGE, b"another program's data")).files

    sketch = flash_with(CYD_IMAGE, SUPERBLOCK)  # Its second slot covers what MicroPython left.
    slots = [Partition(0, 16 + n, 0x10000 + n * 0x140000, 0x140000, f"app{n}") for n in (0, 1)]
    sketch[0x8000:0x9000] = layout.write_table(
        [*slots, Partition(1, 130, 0x290000, 0x170000, "fs")]
    )
    assert survey_of(sketch) == (True, None)
