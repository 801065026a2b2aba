"""Plays a batch of the firmware's pin and SPI writes into the models, in their order.

Each write begins with four bytes, little-endian. The lowest two bits are 0 to set a pin low, 1 to
set it high, or 2 to write to the bus. The rest is the pin's number, or how many bytes follow.
"""

import struct

from sim.hardware.assembly import Hardware

_HEADING = struct.Struct("<I")
_SPI_WRITE = 2


def replay(hardware: Hardware, batch: bytes) -> None:
    position = 0
    while position < len(batch):
        (heading,) = _HEADING.unpack_from(batch, position)
        position += _HEADING.size
        number, kind = heading >> 2, heading & 3
        if kind == _SPI_WRITE:
            hardware.spi.write(batch[position : position + number])
            position += number
        else:
            hardware.pins.write(number, kind)
