"""The loader in an ESP32's ROM, which esptool talks to over the serial port.

esptool soon sends it a better loader to run, which it calls the stub. This cannot run that code,
but from then on it answers as the stub does.
"""

import hashlib
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from operator import xor
from typing import NamedTuple

from sim.flash_layout import CHIPS
from sim.virtual_board.whole_flash import WholeFlash

# How a SYNC request starts. It is the first thing that esptool sends.
SYNC_REQUEST = b"\xc0\x00\x08\x24\x00\x00\x00\x00\x00\x07\x07\x12\x20"

_END, _ESCAPE = b"\xc0", b"\xdb"  # Packets are framed with SLIP.
_PACKET = struct.Struct("<BBHI")  # Direction, command, length, and a checksum or a result.
_BLOCK_HEADER_BYTES = 16
_CHECKSUM_SEED = 0xEF
_SYNC_REPLIES = 8
_ROM_SYNC_VALUE = 0x20120707  # The stub gives 0, which is how esptool tells them apart.
_INVALID_MESSAGE, _BAD_CHECKSUM = 0x05, 0x07

_CHIP_MAGIC_REGISTER = 0x40001000
_START_SPI_COMMAND = 1 << 18
_READ_FLASH_ID = 0x9F
_FLASH_MAKER_AND_TYPE = 0x40EF  # A Winbond chip. The next byte is the size, as a power of two.


class _Registers(NamedTuple):
    chip_magic: int
    spi_start: int  # The registers through which esptool sends commands to the flash chip.
    spi_command: int
    spi_result: int


_REGISTERS = {
    "esp32": _Registers(0x00F01D83, 0x3FF42000, 0x3FF42024, 0x3FF42080),
    "esp32s2": _Registers(0x000007C6, 0x3F402000, 0x3F402020, 0x3F402058),
    "esp32s3": _Registers(0x00000009, 0x60002000, 0x60002020, 0x60002058),
    "esp32c3": _Registers(0x1B31506F, 0x60002000, 0x60002020, 0x60002058),
}
# All other registers read as 0 until they are written.
_PRESET_REGISTERS = {
    "esp32": {0x3FF40014: 40_000_000 // 115_200},  # The UART's divider tells the crystal's speed.
    "esp32c3": {0x60008850: 4 << 18},  # The chip's revision. MicroPython refuses an early C3.
}


class _RefusedError(Exception):
    """Its argument is the loader's code for the reason."""


class SerialLoader:
    """One session, from the reset that starts the loader to the reset that ends it."""

    def __init__(self, chip: str, flash: WholeFlash, send: Callable[[bytes], None]) -> None:
        self._chip = chip
        self._flash = flash
        self._send = send
        self._addresses = _REGISTERS[chip]
        self._registers = {_CHIP_MAGIC_REGISTER: self._addresses.chip_magic}
        self._registers |= _PRESET_REGISTERS.get(chip, {})
        self._heard = b""
        self._is_stub = False
        self._command = self._checksum = 0
        self._write_at = self._write_end = 0
        self._inflater = zlib.decompressobj()

    def hear(self, data: bytes) -> None:
        *frames, self._heard = (self._heard + data).split(_END)
        for frame in frames:
            packet = frame.replace(b"\xdb\xdc", _END).replace(b"\xdb\xdd", _ESCAPE)
            with suppress(struct.error):  # Noise, or esptool's receipt for data that it has read.
                direction, self._command, length, self._checksum = _PACKET.unpack_from(packet)
                if direction == 0 and length == len(packet) - _PACKET.size:
                    self._obey(packet[_PACKET.size :])

    def _obey(self, body: bytes) -> None:
        commands: dict[int, Callable[[bytes], None]] = {
            0x02: self._begin_write,
            0x03: self._write_plain,
            0x04: self._agree,  # The end of a write.
            0x05: self._agree,  # The start of a write to RAM.
            0x06: self._start_stub,
            0x07: self._write_to_ram,
            0x08: self._sync,
            0x09: self._write_register,
            0x0A: self._read_register,
            0x0B: self._agree,  # The flash's size.
            0x0D: self._agree,  # The flash's pins.
            0x0F: self._agree,  # A new baud rate.
            0x10: self._begin_write,
            0x11: self._write_compressed,
            0x12: self._agree,  # The end of a compressed write.
            0x13: self._md5,
        }
        if self._chip != "esp32":
            commands[0x14] = self._security_info
        if self._is_stub:
            commands |= {0xD0: self._erase_all, 0xD1: self._erase_region, 0xD2: self._read_flash}
        try:
            commands[self._command](body)
        except _RefusedError as refusal:
            self._reply(error=refusal.args[0])
        except (KeyError, struct.error, zlib.error):
            self._reply(error=_INVALID_MESSAGE)

    def _reply(self, data: bytes = b"", value: int = 0, error: int = 0) -> None:
        data += bytes([bool(error), error]).ljust(2 if self._is_stub else 4, b"\0")
        self._send_frame(_PACKET.pack(1, self._command, len(data), value) + data)

    def _send_frame(self, packet: bytes) -> None:
        self._send(_END + packet.replace(_ESCAPE, b"\xdb\xdd").replace(_END, b"\xdb\xdc") + _END)

    def _agree(self, _body: bytes) -> None:
        self._reply()

    def _sync(self, _body: bytes) -> None:
        for _ in range(_SYNC_REPLIES):
            self._reply(value=0 if self._is_stub else _ROM_SYNC_VALUE)

    def _security_info(self, _body: bytes) -> None:
        """No security feature is on. The chips that came after the S2 also give their number."""
        identity = (
            b"" if self._chip == "esp32s2" else struct.pack("<II", CHIPS[self._chip].number, 0)
        )
        self._reply(bytes(12) + identity)

    def _read_register(self, body: bytes) -> None:
        self._reply(value=self._registers.get(struct.unpack("<I", body)[0], 0))

    def _write_register(self, body: bytes) -> None:
        registers, addresses = self._registers, self._addresses
        for address, value, mask, _delay in struct.iter_unpack("<IIII", body):
            registers[address] = registers.get(address, 0) & ~mask | value & mask
        if registers.pop(addresses.spi_start, 0) & _START_SPI_COMMAND:
            is_id = registers.get(addresses.spi_command, 0) & 0xFF == _READ_FLASH_ID
            flash_id = (self._flash.size.bit_length() - 1) << 16 | _FLASH_MAKER_AND_TYPE
            registers[addresses.spi_result] = flash_id if is_id else 0
        self._reply()

    def _write_to_ram(self, body: bytes) -> None:
        self._block_in(body)
        self._reply()

    def _start_stub(self, _body: bytes) -> None:
        self._reply()
        self._is_stub = True
        self._send_frame(b"OHAI")

    def _erase_all(self, _body: bytes) -> None:
        self._flash.erase(0, self._flash.size)
        self._reply()

    def _erase_region(self, body: bytes) -> None:
        self._flash.erase(*self._within_flash(*struct.unpack("<II", body)))
        self._reply()

    def _begin_write(self, body: bytes) -> None:
        length, _blocks, _block_size, start = struct.unpack_from("<IIII", body)
        self._within_flash(start, length)
        self._flash.erase(start, length)
        self._write_at, self._write_end = start, start + length
        self._inflater = zlib.decompressobj()
        self._reply()

    def _write_plain(self, body: bytes) -> None:
        self._write(self._block_in(body))

    def _write_compressed(self, body: bytes) -> None:
        self._write(self._inflater.decompress(self._block_in(body), self._flash.size))

    def _write(self, data: bytes) -> None:
        data = data[: self._write_end - self._write_at]  # The last block is padded.
        self._flash.write(self._write_at, data)
        self._write_at += len(data)
        self._reply()

    def _md5(self, body: bytes) -> None:
        content = self._flash.read(*self._within_flash(*struct.unpack_from("<II", body)))
        md5 = hashlib.md5(content, usedforsecurity=False)
        self._reply(md5.digest() if self._is_stub else md5.hexdigest().encode())

    def _read_flash(self, body: bytes) -> None:
        start, length, frame_size = struct.unpack_from("<III", body)
        if not frame_size:
            raise _RefusedError(_INVALID_MESSAGE)
        content = self._flash.read(*self._within_flash(start, length))
        self._reply()
        for at in range(0, length, frame_size):
            self._send_frame(content[at : at + frame_size])
        self._send_frame(hashlib.md5(content, usedforsecurity=False).digest())

    def _block_in(self, body: bytes) -> bytes:
        block = body[_BLOCK_HEADER_BYTES:]
        if reduce(xor, block, _CHECKSUM_SEED) != self._checksum:
            raise _RefusedError(_BAD_CHECKSUM)
        return block

    def _within_flash(self, start: int, length: int) -> tuple[int, int]:
        if start + length > self._flash.size:
            raise _RefusedError(_INVALID_MESSAGE)
        return start, length
