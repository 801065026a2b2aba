"""A MicroPython image: whether it is sound, whether it suits a board, and what of it to write."""

from dataclasses import dataclass
from pathlib import Path

import click

from firmware.boards import catalog
from punto.flashing.target import OLDEST_MICROPYTHON, dotted
from sim import flash_layout as layout
from sim.flash_layout import BLANK, MEGABYTE, SECTOR, TABLE_AT, Partition

SIZE_LIMIT = 16 * MEGABYTE

_OTHER_FORMATS = {
    b"UF2\n": "a .uf2 file",
    b"\x7fELF": "an .elf file",
    b"PK\x03\x04": "a .zip file",
    b"<": "a web page",
}
_OCTAL_PSRAM_PINS = range(33, 38)
_PIECE_BYTES = 32 * SECTOR  # Small enough for a progress bar to move every few seconds.

Writes = list[tuple[int, bytes]]  # Each has an address, and the bytes that go there.


class ImageError(click.ClickException):
    """The file is not a whole image of MicroPython."""


@dataclass(frozen=True)
class Image:
    name: str
    chip: str
    version: tuple[int, ...]
    flash_size: int  # The least that it starts on.
    boot_loader: bytes
    partitions: list[Partition]
    program_at: int
    program: bytes

    @property
    def files_at(self) -> int:
        return layout.files_partition(self.partitions, self.flash_size).start


def load(path: Path) -> Image:
    try:
        with path.open("rb") as file:
            return parse(path.name, file.read(SIZE_LIMIT + 1))
    except OSError as error:
        raise ImageError(f"cannot read {path}: {error.strerror}") from None


def parse(name: str, content: bytes) -> Image:
    """An image is the boot loader, the table of partitions and the program, with gaps between."""
    wanted = "Use the .bin file of a build from micropython.org/download"
    if len(content) > SIZE_LIMIT:
        raise ImageError(f"{name} is larger than {SIZE_LIMIT // MEGABYTE} MB. {wanted}.")
    header = layout.header_of(content)
    if not header:
        start = content.removeprefix(b"\xef\xbb\xbf").lstrip()
        kinds = (kind for magic, kind in _OTHER_FORMATS.items() if start.startswith(magic))
        kind = next(kinds, "not an ESP32 image") if content else "empty"
        raise ImageError(f"{name} is {kind}. {wanted}.")
    if not header.chip:
        chips = ", ".join(layout.CHIPS).upper()
        raise ImageError(f"{name} is for another chip. Punto runs on these: {chips}.")

    flash = BLANK * layout.CHIPS[header.chip].boot_loader_at + content
    partitions = layout.read_table(flash[TABLE_AT : TABLE_AT + SECTOR])
    program_at = layout.program_start(partitions)
    if program_at is None and layout.is_whole(content) and layout.micropython_version(content):
        raise ImageError(f"{name} is a program with no boot loader, like an .app-bin. {wanted}.")
    if program_at is None or not (layout.is_whole(content) and layout.is_whole(flash[program_at:])):
        raise ImageError(f"{name} is damaged or cut short. Download it again.")
    # Whatever follows the program is left out, so that it cannot land on the board's files.
    program_size = next(each.size for each in partitions if each.start == program_at)
    program = flash[program_at : program_at + program_size]
    version = layout.micropython_version(program)
    if not version:
        raise ImageError(f"{name} is not MicroPython. {wanted}.")
    boot_loader = flash[layout.CHIPS[header.chip].boot_loader_at : TABLE_AT]
    return Image(
        name, header.chip, version, header.flash_size, boot_loader, partitions, program_at, program
    )


def check_suits(image: Image, board: str) -> None:
    profile = catalog.profile(board)
    if image.chip != profile["chip"]:
        raise click.ClickException(
            f"{image.name} is for an {image.chip.upper()}, but {board} has an "
            f"{profile['chip'].upper()}. Nothing was changed."
        )
    if image.version < OLDEST_MICROPYTHON:
        raise click.ClickException(
            f"{image.name} is MicroPython {dotted(image.version)}, and Punto needs "
            f"{dotted(OLDEST_MICROPYTHON)} or later. Nothing was changed."
        )
    uses_those_pins = any(pin in _OCTAL_PSRAM_PINS for pin in profile["pins"].values())
    if b"Octal-SPIRAM" in image.program and uses_those_pins:
        raise click.ClickException(
            f"{image.name} is an Octal-SPIRAM build, which takes GPIO33 to 37 from the panel of "
            f"{board}. Use the plain build. Nothing was changed."
        )


def check_fits(image: Image, flash_size: int) -> None:
    """Before 1.26, the plain image for an S3 needed 8 MB, and the Feather has only 4."""
    if image.flash_size > flash_size:
        advice = " Use MicroPython 1.26 or later, or a FLASH_4M build." * (image.chip == "esp32s3")
        raise click.ClickException(
            f"{image.name} needs {image.flash_size // MEGABYTE} MB of flash, and this board has "
            f"{flash_size // MEGABYTE} MB.{advice} Nothing was changed."
        )


def table_keeping(image: Image, files: Partition, flash_size: int) -> list[Partition]:
    """The image's partitions, changed if need be so that these files still open.

    littlefs refuses to mount in a partition that is not the size that it was made in. Before 1.26
    the stock images gave it a fixed size, and since then they give it all the rest of the flash.
    """
    usual = layout.files_partition(image.partitions, flash_size)
    if usual.size == files.size:
        return image.partitions
    return [each for each in image.partitions if each != usual] + [usual._replace(size=files.size)]


def steps(image: Image, partitions: list[Partition]) -> list[Writes]:
    """What to write, in order.

    The program's first sector is erased first and written last. So after a run that was cut short
    the chip plainly has no program, and is not taken for a board that is merely busy.
    """
    at, program = image.program_at, image.program
    first = [
        (at, BLANK * SECTOR),
        (layout.CHIPS[image.chip].boot_loader_at, image.boot_loader),
        (TABLE_AT, layout.write_table(partitions)),
    ]
    middle = [
        [(at + offset, program[offset : offset + _PIECE_BYTES])]
        for offset in range(SECTOR, len(program), _PIECE_BYTES)
    ]
    return [first, *middle, [(at, program[:SECTOR])]]
